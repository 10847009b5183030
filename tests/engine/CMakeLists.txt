rowferry_test(engine
    ChunkPipelineTest.cpp)
