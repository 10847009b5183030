rowferry_sources(rowferry_core
    Connection.cpp)

add_subdirectory(connections)
