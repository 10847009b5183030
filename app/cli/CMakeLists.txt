add_executable(rowferry-cli)
rowferry_sources(rowferry-cli
    Arguments.cpp
    Commands.cpp
    HistoryCommands.cpp
    InspectCommand.cpp
    JobCommands.cpp
    JobWatcher.cpp
    Options.cpp
    ProfileOptions.cpp
    Report.cpp
    Terminal.cpp
    main.cpp)
target_link_libraries(rowferry-cli PRIVATE rowferry_startup)

# Its files are small and include much the same, so they compile several times faster as one.
set_target_properties(rowferry-cli PROPERTIES UNITY_BUILD ON)
