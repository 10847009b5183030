rowferry_sources(rowferry_core
    XmlCutter.cpp
    XmlElementTree.cpp
    XmlRecords.cpp
    XmlSource.cpp
    XmlSurvey.cpp)
