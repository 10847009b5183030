#include "core/model/Profile.h"

namespace rowferry {

bool ColumnMapping::hasTransform(Transform::Kind kind) const
{
    return std::ranges::find(transforms, kind, &Transform::kind) != transforms.end();
}

bool ColumnMapping::hasRule(Rule::Kind kind) const
{
    return std::ranges::find(rules, kind, &Rule::kind) != rules.end();
}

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
