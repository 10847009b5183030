rowferry_sources(rowferry_core
    OdsRows.cpp
    OdsWorkbook.cpp)
