rowferry_test(history
    HistoryTest.cpp
    JobQueueTest.cpp
    ProfileTest.cpp
    RejectStoreTest.cpp)
