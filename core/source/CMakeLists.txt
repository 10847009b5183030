rowferry_sources(rowferry_core
    Files.cpp
    Limits.cpp
    OpenSource.cpp
    UnusedOptions.cpp)

add_subdirectory(input)
add_subdirectory(layout)
add_subdirectory(text)
add_subdirectory(scan)
add_subdirectory(nested)
add_subdirectory(json)
add_subdirectory(xml)
add_subdirectory(workbook)
add_subdirectory(export)
