rowferry_sources(rowferry_ui
    ActionButton.cpp
    Background.cpp
    Icons.cpp
    MessageBar.cpp
    Theme.cpp
    Widgets.cpp)
