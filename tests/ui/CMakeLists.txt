rowferry_test(ui
    HistoryWindowTest.cpp
    ImportWindowTest.cpp
    RejectsWindowTest.cpp
    TestWindow.cpp)
target_link_libraries(tst_ui PRIVATE rowferry_ui)
target_compile_definitions(tst_ui PRIVATE ROWFERRY_SAMPLES="${PROJECT_SOURCE_DIR}/resources/samples")

# Qt Test's header differs once widgets are linked, so the shared precompiled one will not do.
set_property(TARGET tst_ui PROPERTY PRECOMPILE_HEADERS_REUSE_FROM)
target_precompile_headers(tst_ui PRIVATE ${ROWFERRY_COMMON_HEADERS}
    <QApplication> <QClipboard> <QComboBox> <QLabel> <QLineEdit> <QMainWindow> <QPushButton> <QTableView> <QTest>)
