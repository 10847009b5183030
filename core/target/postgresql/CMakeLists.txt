rowferry_sources(rowferry_core
    CopyEncoder.cpp
    PostgresCatalog.cpp
    PostgresDatabase.cpp
    PostgresDialect.cpp
    PostgresLink.cpp
    PostgresSteps.cpp
    PostgresTypes.cpp)
