rowferry_test(target
    ConnectionTest.cpp
    InterruptionTest.cpp
    MysqlTest.cpp
    PostgresTest.cpp
    SqliteTest.cpp
    StepsTest.cpp
    Workbench.cpp)
