# Compiler settings for every target, and the one way to list sources.

add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${ROWFERRY_WERROR}>:-Werror>)
# In a unity build GCC takes each source for a header, and then minds its anonymous namespace.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
add_link_options(LINKER:--as-needed)
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(ROWFERRY_SANITIZERS)
    add_compile_options(-O1 -g1 -fno-omit-frame-pointer -fsanitize=${ROWFERRY_SANITIZERS} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${ROWFERRY_SANITIZERS})
endif()

find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # These settings let ccache work with precompiled headers, and between checkouts.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
endif()

# Adds the current folder's sources to a target. In a unity build, a folder is one translation unit.
function(rowferry_sources target)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    target_sources(${target} PRIVATE ${ARGN})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
endfunction()

set(ROWFERRY_COMMON_HEADERS
    <algorithm> <array> <charconv> <chrono> <functional> <memory> <mutex> <optional> <span> <stop_token> <string>
    <thread> <unordered_map> <vector>
    <QCoreApplication> <QDateTime> <QDir> <QException> <QFile> <QFuture> <QHash> <QJsonArray> <QJsonDocument>
    <QJsonObject> <QLocale> <QSet> <QStringList> <QVariant> <QtConcurrentRun>)

# AUTOMOC would otherwise wait for every library that a target links.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
