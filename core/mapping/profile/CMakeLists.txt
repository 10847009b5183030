rowferry_sources(rowferry_core ProfileFile.cpp ProfileLibrary.cpp ShellCommand.cpp)
