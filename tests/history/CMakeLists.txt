rowferry_test(history
    HistoryTest.cpp
    RejectStoreTest.cpp)
