find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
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

# Not compressed, so that a program reads only the messages that it shows.
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent -nounfinished)
qt_add_resources(rowferry_core translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues} OPTIONS --no-compress)

add_subdirectory(model)
add_subdirectory(values)
add_subdirectory(source)
add_subdirectory(mapping)
add_subdirectory(target)
add_subdirectory(history)
add_subdirectory(engine)
