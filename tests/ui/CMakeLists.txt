# Not rowferry_test(): Qt Test's header differs once widgets are linked, so the shared precompiled one will not do.
add_executable(tst_ui)
rowferry_sources(tst_ui
    HistoryWindowTest.cpp
    ImportWindowTest.cpp
    RejectsWindowTest.cpp
    TestWindow.cpp)
target_link_libraries(tst_ui PRIVATE rowferry_test_support rowferry_ui)
target_compile_definitions(tst_ui PRIVATE ROWFERRY_SAMPLES="${PROJECT_SOURCE_DIR}/resources/samples")
target_precompile_headers(tst_ui PRIVATE ${ROWFERRY_COMMON_HEADERS}
    <QApplication> <QClipboard> <QComboBox> <QLabel> <QLineEdit> <QMainWindow> <QPushButton> <QTableView> <QTest>)
add_test(NAME ui COMMAND tst_ui)
