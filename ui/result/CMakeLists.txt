rowferry_sources(rowferry_ui
    BarChart.cpp
    ImportCommands.cpp
    ImportPage.cpp
    ImportText.cpp
    ProgressPanel.cpp
    SummaryPanel.cpp
    TextTable.cpp)
