rowferry_sources(rowferry_core
    DatabaseOverview.cpp
    FileSample.cpp
    Preview.cpp
    Recognition.cpp
    SampleOutcome.cpp
)
