rowferry_sources(rowferry_core
    ColumnNames.cpp
    NearNames.cpp
    RowConverter.cpp
    SeenValues.cpp
    Spelling.cpp
    Suggestions.cpp
    TypeInWords.cpp
    UniqueRule.cpp)

add_subdirectory(convert)
add_subdirectory(profile)
add_subdirectory(survey)
