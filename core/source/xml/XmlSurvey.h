#pragma once

#include "core/source/input/TextInput.h"

#include <set>

namespace rowferry {

using NameSet = std::set<std::string, std::less<>>;

// A path is the local names from the root element down, with dots between: catalog.book.
struct XmlSurvey
{
    std::string rootName;
    bool rootIsEmpty = true; // It holds no element and no text.
    std::string doctype;
    std::string recordPath; // Empty if the root element is empty.
    QStringList lists; // The paths that could be the records'.
    QStringList rivals; // Other lists of records, outside the chosen one.
    NameSet namesThatNeedPrefix; // Such as atom:link where there is a link too.
};

// Looks at the first few megabytes for the repeated element that is the record, unless `given` names it or the element
// around it. Damage ends the search, and is left for reading to report.
XmlSurvey surveyXml(const TextInput& input, const std::optional<QString>& given);

// Whether the path is `wanted`, or ends with it.
bool pathMatches(std::string_view path, std::string_view wanted);

} // namespace rowferry
