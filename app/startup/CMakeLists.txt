add_library(rowferry_startup STATIC)
rowferry_sources(rowferry_startup Startup.cpp)
target_compile_definitions(rowferry_startup PRIVATE ROWFERRY_VERSION="${PROJECT_VERSION}")
target_link_libraries(rowferry_startup PUBLIC rowferry_core)
