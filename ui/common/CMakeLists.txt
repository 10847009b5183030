rowferry_sources(rowferry_ui
    Background.cpp
    Icons.cpp
    MessageBar.cpp
    Theme.cpp
    Widgets.cpp)
