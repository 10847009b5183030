# `./dev fuzz` builds this with clang. Other builds only list it, so that lint reads it.
if(NOT ROWFERRY_FUZZ)
    add_library(rowferry_fuzz_targets OBJECT EXCLUDE_FROM_ALL)
    rowferry_sources(rowferry_fuzz_targets FileTargets.cpp FuzzMain.cpp ValueTarget.cpp)
    target_link_libraries(rowferry_fuzz_targets PRIVATE rowferry_core)
    return()
endif()

# The parsers need no more of core than these folders.
get_target_property(parsers rowferry_core SOURCES)
list(FILTER parsers INCLUDE REGEX "/core/(model|values|source)/")
set_target_properties(rowferry_core PROPERTIES SOURCES "${parsers}" AUTOMOC OFF)
target_compile_options(rowferry_core PRIVATE -fsanitize=fuzzer-no-link)

add_executable(rowferry-fuzz)
rowferry_sources(rowferry-fuzz FileTargets.cpp FuzzMain.cpp ValueTarget.cpp
    ../formats/Tables.cpp ../support/Scratch.cpp ../support/WorkbookBuilder.cpp)
target_link_libraries(rowferry-fuzz PRIVATE rowferry_core)
target_link_options(rowferry-fuzz PRIVATE -fsanitize=fuzzer)
