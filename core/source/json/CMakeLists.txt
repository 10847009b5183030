rowferry_sources(rowferry_core
    JsonCutters.cpp
    JsonRecords.cpp
    JsonSource.cpp
    JsonSurvey.cpp
    JsonWalker.cpp)
