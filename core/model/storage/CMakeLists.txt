rowferry_sources(rowferry_core Files.cpp Json.cpp ProfileJson.cpp)
