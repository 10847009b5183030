rowferry_sources(rowferry_core
    InputFile.cpp
    TextInput.cpp
    Unpacking.cpp)
