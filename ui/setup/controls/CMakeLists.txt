rowferry_sources(rowferry_ui
    Controls.cpp
    GridCell.cpp
    SearchBox.cpp
)
