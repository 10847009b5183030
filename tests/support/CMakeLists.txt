pkg_check_modules(Clients REQUIRED IMPORTED_TARGET libmariadb libpq sqlite3)

add_library(rowferry_test_support STATIC)
rowferry_sources(rowferry_test_support
    CommandLine.cpp
    LinkProxy.cpp
    Scratch.cpp
    TestClient.cpp
    TestDatabase.cpp
    TestMain.cpp
    TestServer.cpp
    WorkbookBuilder.cpp
    XlsBuilder.cpp)
target_link_libraries(rowferry_test_support PUBLIC rowferry_core Qt6::Network Qt6::Sql Qt6::Test)
target_link_libraries(rowferry_test_support PRIVATE PkgConfig::Clients)
target_precompile_headers(rowferry_test_support PRIVATE ${ROWFERRY_COMMON_HEADERS}
    <random> <QProcess> <QTemporaryDir> <QTest>)

# CMake builds an executable with -fPIE unless told, and a header precompiled with -fPIC would then be refused.
target_compile_options(rowferry_test_support PUBLIC -fPIC)

# An object of its own, so that a program with another main() can use the rest.
set_source_files_properties(TestMain.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(ROWFERRY_SANITIZERS STREQUAL thread)
    target_sources(rowferry_test_support INTERFACE ThreadSanitizer.cpp)
    foreach(symbol _ZN11QThreadPool5startEP9QRunnablei _ZN11QThreadPool11waitForDoneEi
            _ZN20QFutureInterfaceBase14reportFinishedEv _ZN20QFutureInterfaceBase15waitForFinishedEv)
        target_link_options(rowferry_test_support INTERFACE LINKER:--wrap=${symbol})
    endforeach()
endif()
