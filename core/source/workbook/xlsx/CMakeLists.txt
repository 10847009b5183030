rowferry_sources(rowferry_core
    SharedStrings.cpp
    XlsxRows.cpp
    XlsxText.cpp
    XlsxWorkbook.cpp)
