rowferry_sources(rowferry_core
    OdbcCalls.cpp
    OdbcDatabase.cpp
    OdbcDialect.cpp)
