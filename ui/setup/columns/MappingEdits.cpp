#include "ui/setup/columns/MappingEdits.h"

#include "core/model/Text.h"

namespace rowferry {
namespace {

// Writes down the sources that were only matched by name, where one of them is about to feed a second column.
// Otherwise that would look like a move, and the first column would lose it.
void pinSources(Profile& profile, const Plan& plan, const std::function<bool(const QString&, const QString&)>& isMeant)
{
    for (const PlannedColumn& planned : plan.columns) {
        const QString& column = plan.table.columns[planned.columnIndex].name;
        if (planned.sourceIndexes.size() != 1)
            continue;
        const QString& source = plan.fileColumns[planned.sourceIndexes.first()];
        if (isMeant(column, source) && profile.mapping(column).sources.isEmpty())
            profile.mapping(column).sources = {source};
    }
}

bool isJoined(const Profile& profile, const QString& fileColumn)
{
    return std::ranges::any_of(profile.columns, [&](const ColumnMapping& mapping) {
        return mapping.sources.size() > 1 && mapping.sources.contains(fileColumn);
    });
}

// A new table gets a column for each of the file's columns that is not told otherwise.
void keepOutOfNewTable(Profile& profile, const Plan& plan, const QStringList& fileColumns)
{
    for (const QString& name : fileColumns) {
        const auto usesIt = [&](const ColumnMapping& mapping) { return mapping.sources.contains(name); };
        if (std::ranges::none_of(profile.columns, usesIt) && plan.fileColumns.contains(name))
            profile.ignoredSources.append(name);
        else if (!profile.findMapping(name) && isJoined(profile, name))
            profile.mapping(name).leftOut = true; // Ignoring it would take it out of the join too.
    }
}

} // namespace

void setColumnSource(Profile& profile, const Plan& plan, const QString& column, const ColumnSource& source)
{
    pinSources(profile, plan, [&](const QString& name, const QString& fileColumn) {
        return name == column || source.fileColumns == QStringList{fileColumn};
    });
    ColumnMapping& mapping = profile.mapping(column);
    const QStringList formerSources = std::exchange(mapping.sources, source.fileColumns);
    mapping.fixedValue = source.fixedValue;
    mapping.leftOut = source.fileColumns.isEmpty() && !source.fixedValue;
    if (mapping.leftOut && plan.createsTable) {
        profile.columns.removeIf([&](const ColumnMapping& other) { return other.column == column; });
        profile.key.removeAll(column);
    } else if (mapping.leftOut) {
        mapping = {.column = column, .leftOut = true};
    }

    for (const QString& name : source.fileColumns)
        profile.ignoredSources.removeAll(name);
    if (plan.createsTable)
        keepOutOfNewTable(profile, plan, formerSources);
}

void renameNewColumn(Profile& profile, const Plan& plan, const QString& column, const QString& newName)
{
    pinSources(profile, plan, [&](const QString& name, const QString&) { return name == column; });
    profile.columns.removeIf([&](const ColumnMapping& mapping) { return mapping.column == newName; });
    profile.mapping(column).column = newName;
    if (isJoined(profile, column) && profile.mapping(newName).sources.size() > 1)
        profile.mapping(column).leftOut = true;
    std::ranges::replace(profile.key, column, newName);
}

void addNewColumn(Profile& profile, const Plan& plan, const QString& wantedName, const ColumnSource& source)
{
    QString name = wantedName;
    for (int number = 2; hasColumnNamed(plan, name); ++number)
        name = u"%1_%2"_s.arg(wantedName, QString::number(number));
    setColumnSource(profile, plan, name, source);
}

bool hasColumnNamed(const Plan& plan, const QString& name)
{
    return std::ranges::any_of(
        plan.table.columns, [&](const Column& column) { return column.name.compare(name, Qt::CaseInsensitive) == 0; });
}

} // namespace rowferry
