rowferry_sources(rowferry_ui
    Confirmation.cpp
    ConnectionDialog.cpp
    DestinationBar.cpp
    ModeBar.cpp
    OptionsDialog.cpp
)
