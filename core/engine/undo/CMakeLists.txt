rowferry_sources(rowferry_core
    BlockUndoer.cpp
    UndoBlock.cpp
    UndoRecorder.cpp)
