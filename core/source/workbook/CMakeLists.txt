rowferry_sources(rowferry_core
    NumberStyle.cpp
    OpenWorkbook.cpp
    SheetRow.cpp
    SheetSource.cpp
    Workbook.cpp
    ZipPackage.cpp)

add_subdirectory(ods)
add_subdirectory(xls)
add_subdirectory(xlsx)
