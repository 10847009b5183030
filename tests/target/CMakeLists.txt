rowferry_test(target
    ConnectionTest.cpp
    MysqlTest.cpp)
