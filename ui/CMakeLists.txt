find_package(Qt6 REQUIRED COMPONENTS DBus)

add_library(rowferry_ui STATIC)
set_target_properties(rowferry_ui PROPERTIES AUTOMOC ON UNITY_BUILD ON)
target_link_libraries(rowferry_ui PUBLIC rowferry_core Qt6::Widgets PRIVATE Qt6::DBus)
# Nothing here is hot, and widget code is slow to compile: hence little optimising, and one translation unit a folder.
target_compile_options(rowferry_ui PRIVATE $<$<CONFIG:Release>:-O1>)
target_precompile_headers(rowferry_ui PRIVATE ${ROWFERRY_COMMON_HEADERS}
    <QAbstractTableModel> <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QClipboard> <QComboBox> <QDialog>
    <QDialogButtonBox> <QFileDialog> <QFormLayout> <QHeaderView> <QKeyEvent> <QLabel> <QLineEdit> <QListWidget> <QMenu>
    <QMessageBox> <QPainter> <QPointer> <QPushButton> <QScrollArea> <QSettings> <QSpinBox> <QSplitter> <QStackedWidget>
    <QStyledItemDelegate> <QTabWidget> <QTableView> <QTimer> <QToolButton>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(rowferry_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

add_subdirectory(common)
add_subdirectory(imports)
add_subdirectory(rejects)
add_subdirectory(result)
add_subdirectory(window)
add_subdirectory(setup)
