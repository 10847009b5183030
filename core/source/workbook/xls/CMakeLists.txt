rowferry_sources(rowferry_core
    Biff.cpp
    CompoundFile.cpp
    XlsRows.cpp
    XlsWorkbook.cpp)
