rowferry_test(mapping
    ConversionTest.cpp
    NamesTest.cpp
    PlannerTest.cpp
    Rehearsal.cpp
    SurveyTest.cpp)
