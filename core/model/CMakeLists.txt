rowferry_sources(rowferry_core Language.cpp Profile.cpp RejectedRow.cpp Table.cpp Text.cpp TimeStamp.cpp Value.cpp)
add_subdirectory(storage)
