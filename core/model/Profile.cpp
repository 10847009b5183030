#include "core/model/Profile.h"

namespace rowferry {

const ColumnMapping* Profile::findMapping(const QString& column) const
{
    const auto found = std::ranges::find(columns, column, &ColumnMapping::column);
    return found == columns.end() ? nullptr : &*found;
}

ColumnMapping& Profile::mapping(const QString& column)
{
    const auto found = std::ranges::find(columns, column, &ColumnMapping::column);
    return found == columns.end() ? columns.emplace_back(ColumnMapping{.column = column}) : *found;
}

} // namespace rowferry
