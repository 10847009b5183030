rowferry_sources(rowferry_core
    CsvScanner.cpp
    DialectDetection.cpp
    Marks.cpp
    TextChunker.cpp
    TextRecords.cpp
    TextSource.cpp)

# Marks.cpp includes itself once for each instruction set.
set_source_files_properties(Marks.cpp TARGET_DIRECTORY rowferry_core
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
