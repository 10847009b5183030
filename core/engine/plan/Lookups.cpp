#include "core/engine/plan/Lookups.h"

#include "core/engine/plan/Steps.h"
#include "core/model/Text.h"
#include "core/model/TimeStamp.h"
#include "core/target/Database.h"

namespace rowferry {

namespace {

std::optional<PlannedLookup> planLookup(Draft& draft, const ColumnMapping& mapping, Database& database)
{
    const Lookup& lookup = *mapping.lookup;
    const auto ask = [&](const QString& text, const QString& hint, QList<Question::Answer> answers = {}) {
        answers.append(draft.editing(mapping.column, Tr::tr("Do not look it up"),
                                     [](ColumnMapping& edited) { edited.lookup.reset(); }));
        draft.ask({text, hint, mapping.column, answers});
        return std::nullopt;
    };
    const QString usage = Tr::tr("Say where to look with --lookup %1=TABLE.MATCH.").arg(mapping.column);

    if (lookup.table.isEmpty())
        return ask(Tr::tr("The lookup for %1 names no table.").arg(mapping.column), usage);
    const std::optional<Table> parent = database.findTable(lookup.table);
    if (!parent)
        return ask(Tr::tr("There is no table \"%1\" to look %2 up in.").arg(lookup.table, mapping.column), usage);
    const QString parentName = parent->name.display();

    QStringList parentColumns;
    for (const Column& column : parent->columns)
        parentColumns.append(column.name);
    const std::optional<int> matchIndex = NameIndex(parentColumns).find(lookup.matchColumn);
    if (!matchIndex) {
        QList<Question::Answer> answers;
        for (const QString& name : likelyNames(lookup.matchColumn, parentColumns)) {
            answers.append(draft.editing(mapping.column, Tr::tr("Use \"%1\"").arg(name), [=](ColumnMapping& edited) {
                edited.lookup = Lookup{lookup.table, name, lookup.createMissing};
            }));
        }
        return ask(Tr::tr("The table %1 has no column \"%2\" to look %3 up by.")
                       .arg(parentName, lookup.matchColumn, mapping.column),
                   usage + u' ' + Tr::tr("Its columns are: %1.").arg(listOf(parentColumns)), answers);
    }

    const ForeignKey* key = foreignKeyOn(draft.plan.table, mapping.column);
    const bool keyLeadsThere = key && key->parent.name.compare(parent->name.name, Qt::CaseInsensitive) == 0;
    const std::optional<int> idIndex = referencedColumn(*parent, keyLeadsThere ? key : nullptr);
    if (!idIndex)
        return ask(Tr::tr("The table %1 has no single id that %2 could store.").arg(parentName, mapping.column), usage);

    const QStringList needed = neededBesidesName(*parent, *matchIndex, *idIndex);
    if (lookup.createMissing && !needed.isEmpty()) {
        const auto onlyLookUp = [lookup](ColumnMapping& edited) {
            edited.lookup = Lookup{lookup.table, lookup.matchColumn};
        };
        return ask(Tr::tr("Missing rows cannot be added to %1, because each would also need: %2.")
                       .arg(parentName, listOf(needed)),
                   Tr::tr("Leave out --create-missing %1, and import that table first.").arg(mapping.column),
                   {draft.editing(mapping.column, Tr::tr("Do not add missing ones"), onlyLookUp)});
    }
    return PlannedLookup{*parent, *matchIndex, *idIndex, lookup.createMissing};
}

} // namespace

const ForeignKey* foreignKeyOn(const Table& table, const QString& column)
{
    const auto found = std::ranges::find_if(table.foreignKeys, [&column](const ForeignKey& key) {
        return key.childColumns.size() == 1 && key.childColumns.first().compare(column, Qt::CaseInsensitive) == 0;
    });
    return found == table.foreignKeys.end() ? nullptr : &*found;
}

std::optional<int> referencedColumn(const Table& parent, const ForeignKey* key)
{
    if (const auto index = key ? parent.columnIndex(key->parentColumns.value(0)) : std::nullopt)
        return index;
    const UniqueKey first = parent.uniqueKeys.value(0);
    return first.primary && first.columnIndexes.size() == 1 ? std::optional(first.columnIndexes.first()) : std::nullopt;
}

QStringList neededBesidesName(const Table& parent, int matchColumnIndex, int idColumnIndex)
{
    QStringList needed;
    for (int index = 0; index < parent.columns.size(); ++index) {
        Column column = parent.columns[index];
        column.nullable = column.nullable && index != idColumnIndex;
        if (index != matchColumnIndex && column.required() && !timeStampOrigin(column))
            needed.append(column.name);
    }
    return needed;
}

void planLookups(Draft& draft, Database& database)
{
    for (PlannedColumn& planned : draft.plan.columns) {
        if (!planned.mapping.lookup)
            continue;
        planned.lookup = planLookup(draft, planned.mapping, database);
        // While the lookup is in question, the preview shows the names.
        planned.type =
            planned.lookup ? planned.lookup->parent.columns[planned.lookup->matchColumnIndex].type : ColumnType();
    }
}

} // namespace rowferry
