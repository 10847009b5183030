#include "core/engine/plan/Steps.h"
#include "core/mapping/survey/NewType.h"
#include "core/model/Text.h"
#include "core/target/Database.h"
#include "core/values/TimeZone.h"

namespace rowferry {

namespace {

// The mappings that make a column of their own, the last of each name.
QList<ColumnMapping> definedColumns(const Profile& profile)
{
    QList<ColumnMapping> defined;
    QHash<QString, qsizetype> indexByName;
    for (const ColumnMapping& mapping : profile.columns) {
        if (mapping.leftOut || (mapping.sources.isEmpty() && !mapping.fixedValue))
            continue;
        const qsizetype index = indexByName.value(mapping.column, defined.size());
        indexByName.insert(mapping.column, index);
        defined.resize(std::max(defined.size(), index + 1));
        defined[index] = {.column = mapping.column, .sources = mapping.fixedValue ? QStringList() : mapping.sources};
    }
    return defined;
}

// A mapping stands where its source does, or else in place of the header that it is named after.
std::optional<int> placeOf(const ColumnMapping& mapping, const Draft& draft)
{
    if (mapping.sources.size() == 1)
        return draft.fileColumns.find(mapping.sources.first());
    const std::optional<int> namesake = draft.fileColumns.find(mapping.column);
    if (namesake && draft.plan.fileColumns[*namesake].compare(mapping.column, Qt::CaseInsensitive) == 0)
        return namesake;
    return std::nullopt;
}

// In the file's order.
QList<ColumnMapping> wantedColumns(const Draft& draft)
{
    const QList<ColumnMapping> defined = definedColumns(draft.profile);
    if (draft.profile.isSettled)
        return defined;

    const QStringList& headers = draft.plan.fileColumns;
    QList<QList<ColumnMapping>> byPlace(headers.size() + 1);
    std::vector<bool> replaced = draft.ignored;
    for (const ColumnMapping& mapping : defined) {
        const qsizetype place = placeOf(mapping, draft).value_or(headers.size());
        if (place < headers.size())
            replaced[place] = true;
        byPlace[place].append(mapping);
    }

    QList<ColumnMapping> columns;
    for (qsizetype place = 0; place < byPlace.size(); ++place) {
        if (place < headers.size() && !replaced[place])
            columns.append({.column = headers[place], .sources = {headers[place]}});
        columns += byPlace[place];
    }
    return columns;
}

void setColumns(Draft& draft)
{
    draft.plan.table.columns.clear();
    for (const ColumnMapping& mapping : std::as_const(draft.mappings))
        draft.plan.table.columns.append({.name = mapping.column, .type = mapping.newType.value_or(ColumnType())});
}

Table designed(const Draft& draft, const Database& database)
{
    QList<Column> columns;
    for (const PlannedColumn& planned : draft.plan.columns)
        columns.append({.name = planned.mapping.column, .type = *planned.mapping.newType});
    return database.designTable(draft.profile.table, columns);
}

// Where the database has no zoned type, times are stored in the import's zone, which may have hours that repeat.
bool keepZonedTimesAsText(Draft& draft)
{
    if (TimeZone::named(draft.profile.reading.timeZone).value_or(TimeZone()).fixedOffset())
        return false;
    bool changed = false;
    for (PlannedColumn& planned : draft.plan.columns) {
        const bool wasChosen = draft.mappings[planned.columnIndex].newType.has_value();
        if (!wasChosen && planned.mapping.newType->zoned && !draft.columnOf(planned).type.zoned) {
            planned.mapping.newType = ColumnType();
            planned.typeReason = Tr::tr("Text, because the database cannot keep a time's zone");
            changed = true;
        }
    }
    return changed;
}

} // namespace

void mapNewTable(Draft& draft, const DatabaseLimits& limits)
{
    draft.plan.createsTable = true;
    draft.plan.table.name.name = draft.profile.table;
    draft.wantsLateColumns = true;
    draft.mappings = wantedColumns(draft);

    QStringList wantedNames;
    for (const ColumnMapping& mapping : std::as_const(draft.mappings))
        wantedNames.append(mapping.column);
    const QStringList legalNames = legalColumnNames(wantedNames, limits);
    for (qsizetype index = 0; index < legalNames.size(); ++index)
        draft.mappings[index].column = legalNames[index];
    setColumns(draft);

    const NameIndex byWantedName(wantedNames);
    const NameIndex byLegalName(legalNames);
    applyProfile(draft, [&](const QString& name) {
        // Where a mapping and a header want one name, the mapping comes first in meaning, but maybe not in place.
        const QList<int> wanted = byWantedName.matches(name);
        const ColumnMapping* given = draft.profile.findMapping(name);
        const auto own =
            std::ranges::find_if(wanted, [&](int i) { return draft.mappings[i].sources == given->sources; });
        return own != wanted.end() ? *own : wanted.size() == 1 ? wanted.first() : byLegalName.find(name);
    });
    draft.mappings.removeIf(
        [](const ColumnMapping& mapping) { return mapping.sources.isEmpty() && !mapping.fixedValue; });
    setColumns(draft);

    if (draft.mappings.size() > limits.maxColumns) {
        draft.ask({.text = Tr::tr("The new table would have %1 columns, but this database allows %2.")
                               .arg(countText(draft.mappings.size()), countText(limits.maxColumns)),
                   .commandLineHint = Tr::tr("Leave some out with --ignore SOURCE.")});
    }
    if (draft.profile.table.section(u'.', -1).toUtf8().size() > limits.maxNameBytes) {
        draft.ask({.text = Tr::tr("The name \"%1\" is too long for a table of this database.").arg(draft.profile.table),
                   .commandLineHint = Tr::tr("Give a shorter one with --table.")});
    }
}

void chooseNewTypes(Draft& draft, const FileSurvey& survey, const DatabaseLimits& limits)
{
    for (int slot = 0; slot < draft.plan.columns.size(); ++slot) {
        PlannedColumn& planned = draft.plan.columns[slot];
        NewType chosen;
        if (planned.lookup) {
            chosen = {planned.lookup->parent.columns[planned.lookup->idColumnIndex].type,
                      Tr::tr("The type of the ids in %1").arg(planned.lookup->parent.name.display())};
        } else if (planned.mapping.newType) {
            chosen = {*planned.mapping.newType, Tr::tr("As you chose")};
        } else if (const ColumnSurvey* column = survey.ofSlot(slot)) {
            chosen = chooseType(*column, planned.mapping, limits);
        } else {
            chosen.reason = Tr::tr("Text, because the file is read as text");
        }

        planned.mapping.newType = chosen.type;
        planned.typeReason = chosen.reason;
        if (chosen.awaitsConvention && survey.isComplete)
            draft.plan.notes.append(Tr::tr("The new column %1: %2.").arg(planned.mapping.column, chosen.reason));
    }
}

void designNewTable(Draft& draft, const Database& database)
{
    if (draft.plan.columns.isEmpty())
        return;
    draft.plan.table = designed(draft, database);
    if (keepZonedTimesAsText(draft))
        draft.plan.table = designed(draft, database);
    for (PlannedColumn& planned : draft.plan.columns) {
        if (!planned.lookup)
            planned.type = draft.columnOf(planned).type;
    }
}

} // namespace rowferry
