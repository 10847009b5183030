rowferry_test(shipping InstallTest.cpp LanguageTest.cpp)
add_dependencies(tst_shipping installable)
set_source_files_properties(InstallTest.cpp PROPERTIES
    COMPILE_DEFINITIONS "INSTALL_COMMAND=\"'${CMAKE_COMMAND}' --install '${PROJECT_BINARY_DIR}'\"")
