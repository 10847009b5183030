rowferry_sources(rowferry_core
    InputWindow.cpp
    RecordCutter.cpp
    XmlStream.cpp
    XmlTags.cpp)
