rowferry_sources(rowferry_core
    AffinityGuard.cpp
    RowsTable.cpp
    SqliteCatalog.cpp
    SqliteDatabase.cpp
    SqliteDialect.cpp
    SqliteSteps.cpp
    SqliteTypes.cpp)
