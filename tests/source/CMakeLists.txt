rowferry_test(source
    CsvScannerTest.cpp
    ExportTest.cpp
    InputTest.cpp
    Reading.cpp
    TextLayoutTest.cpp)
target_link_libraries(tst_source PRIVATE archive)
