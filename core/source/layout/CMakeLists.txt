rowferry_sources(rowferry_core
    CellLooks.cpp
    Footer.cpp
    HeaderSearch.cpp
    Layout.cpp)
