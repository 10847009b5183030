# What `cmake --install` puts in place, and the Debian package made of it.

set(programs rowferry rowferry-cli)
set(data ${CMAKE_INSTALL_DATADIR})
set(docs ${data}/doc/rowferry)
install(TARGETS ${programs})
install(DIRECTORY ../docs ../resources/samples DESTINATION ${docs})
if(NOT UNIX OR APPLE)
    return()
endif()

set(maintainer "Rowferry maintainers <maintainers@users.noreply.rowferry.example>")
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
string(TIMESTAMP today "%Y-%m-%d" UTC)

foreach(program IN LISTS programs)
    add_custom_command(OUTPUT ${program}.1.gz
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/man-page.sh $<TARGET_FILE:${program}> ${PROJECT_VERSION} ${today} >${program}.1
        COMMAND gzip -9nf ${program}.1
        DEPENDS ${program} man-page.sh)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
configure_file(changelog.in changelog @ONLY)
add_custom_command(OUTPUT changelog.gz NEWS.gz
    COMMAND gzip -9nc changelog >changelog.gz
    COMMAND gzip -9nc ${PROJECT_SOURCE_DIR}/CHANGELOG.md >NEWS.gz
    DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/changelog ../CHANGELOG.md)
add_custom_target(installable ALL DEPENDS rowferry.1.gz rowferry-cli.1.gz changelog.gz NEWS.gz)

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz ${CMAKE_CURRENT_BINARY_DIR}/NEWS.gz DESTINATION ${docs})
install(FILES ../LICENSE DESTINATION ${docs} RENAME copyright)
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME rowferry-cli)
install(FILES rowferry.desktop DESTINATION ${data}/applications)
install(FILES app.rowferry.Rowferry.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ../resources/icons/rowferry.svg DESTINATION ${data}/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME rowferry)
set(CPACK_PACKAGE_CONTACT ${maintainer})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Rowferry loads CSV, Excel, JSON and XML files into SQLite, PostgreSQL,
MariaDB, MySQL and ODBC databases. It accounts for every row, keeps rejected
rows with their reasons, and resumes after a crash.

This package holds the desktop program and its command line, rowferry-cli.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads at run time, which dpkg-shlibdeps cannot see. The X11 plug-in comes with libqt6gui6.
set(loaded libqt6sql6-odbc libqt6sql6-psql libqt6sql6-sqlite libqt6svg6 qt6-qpa-plugins qt6-translations-l10n tzdata)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, gnome-keyring | kwalletmanager")
include(CPack)
