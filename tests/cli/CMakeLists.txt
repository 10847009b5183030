rowferry_test(cli
    BadCallTest.cpp
    CommandsTest.cpp
    ManualTest.cpp
    OptionsTest.cpp)
add_dependencies(tst_cli rowferry-cli)
set_source_files_properties(ManualTest.cpp PROPERTIES COMPILE_DEFINITIONS PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
