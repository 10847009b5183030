rowferry_sources(rowferry_core
    ColumnSurvey.cpp
    MomentSurvey.cpp
    NewType.cpp
    NumberSurvey.cpp)
