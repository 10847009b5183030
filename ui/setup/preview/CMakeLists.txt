rowferry_sources(rowferry_ui
    PreviewModel.cpp
    PreviewPane.cpp
)
