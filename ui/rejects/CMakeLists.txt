rowferry_sources(rowferry_ui
    FindBar.cpp
    RejectsDelegate.cpp
    RejectsExporter.cpp
    RejectsGrid.cpp
    RejectsModel.cpp
    RejectsPane.cpp)
