rowferry_sources(rowferry_ui
    FileList.cpp
    ImportBar.cpp
    QuestionBar.cpp
    SetupPage.cpp
)

add_subdirectory(state)
add_subdirectory(controls)
add_subdirectory(destination)
add_subdirectory(profiles)
add_subdirectory(reading)
add_subdirectory(columns)
add_subdirectory(preview)
