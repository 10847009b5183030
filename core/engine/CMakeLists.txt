rowferry_sources(rowferry_core
    ExportRejects.cpp
    Job.cpp
    JobQueue.cpp
    JobQueue.h
    LoadOrder.cpp
    UndoKey.cpp)

add_subdirectory(plan)
add_subdirectory(run)
add_subdirectory(undo)
