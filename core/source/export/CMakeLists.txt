rowferry_sources(rowferry_core
    ExportRow.cpp
    ExportSource.cpp
    Markers.cpp
    RejectsWriter.cpp)
