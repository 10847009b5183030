rowferry_sources(rowferry_core
    JsonText.cpp
    NestedSource.cpp
    RecordBuilder.cpp)
