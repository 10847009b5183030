rowferry_sources(rowferry_core
    Files.cpp
    Limits.cpp
    OpenSource.cpp)

add_subdirectory(input)
add_subdirectory(layout)
add_subdirectory(text)
add_subdirectory(export)
