rowferry_sources(rowferry_core
    CellBlock.cpp
    ExportRejects.cpp
    Job.cpp
    JobQueue.cpp
    JobQueue.h
    LoadOrder.cpp
    LookupNames.cpp
    RejectEditor.cpp
    Repeat.cpp
    UndoKey.cpp)

add_subdirectory(plan)
add_subdirectory(run)
add_subdirectory(undo)
add_subdirectory(preview)
