# Not rowferry_test(): Qt Test's header differs once widgets are linked, so the shared precompiled one will not do.
add_library(rowferry_ui_test_support OBJECT)
rowferry_sources(rowferry_ui_test_support TestWindow.cpp)
target_link_libraries(rowferry_ui_test_support PUBLIC rowferry_test_support rowferry_ui)
target_compile_definitions(rowferry_ui_test_support PUBLIC ROWFERRY_SAMPLES="${PROJECT_SOURCE_DIR}/resources/samples")
target_precompile_headers(rowferry_ui_test_support PRIVATE ${ROWFERRY_COMMON_HEADERS} <QMainWindow> <QTest> <QTableView>)

add_executable(tst_ui)
rowferry_sources(tst_ui
    HistoryWindowTest.cpp
    ImportWindowTest.cpp
    MappingWindowTest.cpp
    RejectsWindowTest.cpp
    SetupWindowTest.cpp)
add_test(NAME ui COMMAND tst_ui)

add_executable(bench_window)
rowferry_sources(bench_window WindowBenchmark.cpp)
add_dependencies(bench_window rowferry-cli)

foreach(program tst_ui bench_window)
    target_link_libraries(${program} PRIVATE rowferry_ui_test_support)
    target_precompile_headers(${program} REUSE_FROM rowferry_ui_test_support)
endforeach()
