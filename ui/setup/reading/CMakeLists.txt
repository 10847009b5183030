rowferry_sources(rowferry_ui
    ReadingBar.cpp
    SettingBox.cpp
    WidthRuler.cpp
)
