rowferry_test(engine
    ChunkPipelineTest.cpp
    Importing.cpp
    JobsTest.cpp
    ModesTest.cpp
    OneAtATime.cpp
    RoundTripTest.cpp
    WritingTest.cpp)
