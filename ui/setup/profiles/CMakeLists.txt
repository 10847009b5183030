rowferry_sources(rowferry_ui
    ProfileBar.cpp
    ProfileLibraryDialog.cpp
)
