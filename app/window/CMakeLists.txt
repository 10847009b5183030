add_executable(rowferry)
rowferry_sources(rowferry main.cpp)
target_link_libraries(rowferry PRIVATE rowferry_startup rowferry_ui)
