rowferry_sources(rowferry_core
    ExportRejects.cpp
    JobQueue.cpp
    JobQueue.h)

add_subdirectory(plan)
