rowferry_sources(rowferry_core
    Connection.cpp
    Database.cpp
    DatabaseError.cpp
    Dialect.cpp
    PortableQuestions.cpp
    PortableSteps.cpp
    SqlDatabase.cpp
    Watchdog.cpp)

add_subdirectory(connections)
add_subdirectory(mysql)
add_subdirectory(odbc)
add_subdirectory(postgresql)
add_subdirectory(sqlite)
add_subdirectory(write)
