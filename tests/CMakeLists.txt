find_package(Qt6 REQUIRED COMPONENTS Network Test)

# Tests are built without optimisation: compiling them takes far longer than running them.
add_compile_options(-O0)
add_compile_options(-UQT_NO_CAST_FROM_ASCII)
set(CMAKE_AUTOMOC ON)

# Qt defines each folder's path for QFINDTESTDATA, which would keep the folders from sharing a precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_subdirectory(support)

# One program for each folder, since starting and linking many costs more than it gives. See support/TestMain.h.
function(rowferry_test name)
    add_executable(tst_${name})
    rowferry_sources(tst_${name} ${ARGN})
    target_link_libraries(tst_${name} PRIVATE rowferry_test_support)
    target_precompile_headers(tst_${name} REUSE_FROM rowferry_test_support)
    add_test(NAME ${name} COMMAND tst_${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()

add_subdirectory(values)
add_subdirectory(source)
add_subdirectory(formats)
add_subdirectory(fuzz)
add_subdirectory(mapping)
add_subdirectory(target)
add_subdirectory(history)
add_subdirectory(engine)
add_subdirectory(cli)
add_subdirectory(recovery)
add_subdirectory(shipping)
add_subdirectory(ui)
add_subdirectory(benchmarks)
