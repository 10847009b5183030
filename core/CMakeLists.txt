find_package(Qt6Keychain REQUIRED)

pkg_check_modules(Readers REQUIRED IMPORTED_TARGET expat libarchive libhwy libisal libzip simdjson)
pkg_check_modules(Drivers REQUIRED IMPORTED_TARGET libmariadb libpq odbc sqlite3)
pkg_check_modules(Utilities REQUIRED IMPORTED_TARGET libxxhash re2 xlsxwriter)

add_library(rowferry_core STATIC)
set_target_properties(rowferry_core PROPERTIES AUTOMOC ON)
target_include_directories(rowferry_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(rowferry_core
    PUBLIC Qt6::Core Qt6::Concurrent
    PRIVATE Qt6::Sql Qt6Keychain::Qt6Keychain PkgConfig::Readers PkgConfig::Drivers PkgConfig::Utilities)
target_precompile_headers(rowferry_core PRIVATE ${ROWFERRY_COMMON_HEADERS} <QSqlDatabase> <QSqlError> <QSqlQuery>)

add_subdirectory(model)
add_subdirectory(values)
add_subdirectory(source)
add_subdirectory(mapping)
add_subdirectory(target)
add_subdirectory(history)
add_subdirectory(engine)
