rowferry_test(formats
    JsonTest.cpp
    Tables.cpp
    WorkbookTest.cpp
    XlsTest.cpp
    XmlTest.cpp)
