#pragma once

#include "core/source/input/TextInput.h"

namespace rowferry {

// A list in a JSON reply, outside any other list.
struct JsonList
{
    std::string path;
    char firstOfValues = 0; // { or [ if it holds objects or lists; 0 if it is empty.
    size_t bytes = 0;
    QStringList texts; // The values of a short list of strings, which may name the columns of another.

    std::string_view name() const { return std::string_view(path).substr(path.rfind('.') + 1); }
    bool holdsRecords() const { return firstOfValues == '{' || firstOfValues == '['; }
};

struct JsonSurvey
{
    std::vector<JsonList> lists;
    std::string likeliestPath; // Empty if the records are at the top: a list, one object, or a run of objects.
};

// Looks at the first few megabytes for the list of records. Damage ends the search, and is left for reading to report.
JsonSurvey surveyJson(const TextInput& input);

} // namespace rowferry
