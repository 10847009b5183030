rowferry_test(values
    MomentTest.cpp
    NumberTest.cpp)
