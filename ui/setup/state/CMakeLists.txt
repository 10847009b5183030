rowferry_sources(rowferry_ui
    DatabaseLink.cpp
    ImportDraft.cpp
    Previewer.cpp
    Setup.cpp
)
