add_subdirectory(startup)
add_subdirectory(cli)
add_subdirectory(window)
