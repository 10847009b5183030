#pragma once

#include "core/source/nested/RecordBuilder.h"
#include "core/source/xml/XmlSurvey.h"

namespace rowferry {

struct XmlRecordRules
{
    TextInput input;
    std::string doctype; // It may declare entities that the records use.
    NameSet namesThatNeedPrefix;
    NameSet listPaths; // Inside a record: the elements that repeat somewhere in the sample.
};

RecordBatch parseXmlRecords(const XmlRecordRules& rules, const SharedRecords& records, const ColumnsByPath& columns);

NameSet findRepeatedPaths(const XmlRecordRules& rules, const SharedRecords& records);

} // namespace rowferry
