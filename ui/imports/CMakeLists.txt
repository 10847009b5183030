rowferry_sources(rowferry_ui
    HistoryModel.cpp
    HistoryPane.cpp
    ImportEntry.cpp
    Imports.cpp)
