rowferry_sources(rowferry_core
    SourceFile.cpp
    TextInput.cpp
    Unpacking.cpp)
