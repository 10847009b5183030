rowferry_sources(rowferry_ui
    DatabaseLink.cpp
    Draft.cpp
    Previewer.cpp
    Setup.cpp
)
