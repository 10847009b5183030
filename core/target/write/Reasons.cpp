#include "core/target/write/Reasons.h"

#include "core/model/Text.h"

namespace rowferry {
namespace {

QString quotedValue(const Value& value)
{
    return u'"' + (value.kind() == Value::Kind::Text ? excerpt(value.text()) : displayText(value)) + u'"';
}

// The one that the database names, else the only one that can be meant.
template <typename Constraint>
const Constraint* blamed(const QList<Constraint>& constraints, const Refusal& refusal)
{
    const auto named = std::ranges::find(constraints, refusal.constraint, &Constraint::name);
    if (!refusal.constraint.isEmpty() && named != constraints.end())
        return &*named;
    return constraints.size() == 1 ? &constraints.front() : nullptr;
}

QList<int> toldColumns(const Refusal& refusal)
{
    return {refusal.columnIndexes.begin(), refusal.columnIndexes.end()};
}

QString firstLine(const QString& message)
{
    return message.section(u'\n', 0, 0).left(300).trimmed();
}

} // namespace

Reasons::Reasons(const Plan& plan)
    : m_plan(plan)
    , m_tableName(plan.table.name.name)
{
}

std::optional<int> Reasons::slotOf(int columnIndex) const
{
    const auto found = std::ranges::find(m_plan.columns, columnIndex, &PlannedColumn::columnIndex);
    return found == m_plan.columns.end() ? std::nullopt
                                         : std::optional(static_cast<int>(found - m_plan.columns.begin()));
}

std::optional<int> Reasons::fileColumnOf(int slot) const
{
    const QList<int>& sources = m_plan.columns[slot].sourceIndexes;
    return sources.isEmpty() ? std::nullopt : std::optional(sources.front());
}

QString Reasons::parentName(int slot) const
{
    return m_plan.columns[slot].lookup->parent.name.name;
}

Reasons::Subject Reasons::subject(const QList<int>& columnIndexes, Row row) const
{
    Subject subject;
    QStringList parts;
    for (const int columnIndex : columnIndexes) {
        const std::optional<int> slot = slotOf(columnIndex);
        if (!slot)
            continue;
        const std::optional<int> fileColumn = fileColumnOf(*slot);
        const QString name = fileColumn ? m_plan.fileColumns[*fileColumn] : m_plan.table.columns[columnIndex].name;
        if (m_plan.columns[*slot].lookup) // The slot holds an id by now, which would mean nothing to the reader.
            parts.append(Tr::tr("this %1").arg(name));
        else
            parts.append(name + u' ' + quotedValue(row[*slot]));
        if (!subject.fileColumnIndex)
            subject.fileColumnIndex = fileColumn;
    }
    subject.text = parts.join(", "_L1);
    return subject;
}

Reasons::Subject Reasons::keyOf(Row row) const
{
    QList<int> columnIndexes;
    for (const int slot : m_plan.keySlots)
        columnIndexes.append(m_plan.columns[slot].columnIndex);
    return subject(columnIndexes, row);
}

Problem Reasons::duplicate(const Refusal& refusal, Row row) const
{
    QList<UniqueKey> candidates = m_plan.table.uniqueKeys;
    candidates.removeIf([this](const UniqueKey& unique) {
        return std::ranges::none_of(unique.columnIndexes, [this](int column) { return slotOf(column).has_value(); });
    });
    const UniqueKey* unique = blamed(candidates, refusal);
    const Subject values = subject(unique && unique->plain ? unique->columnIndexes : toldColumns(refusal), row);
    return {Tr::tr("Already there"),
            values.text.isEmpty()
                ? Tr::tr("%1 already has such a row, and allows no second one.").arg(m_tableName)
                : Tr::tr("%1 already has a row with %2, and allows no second one.").arg(m_tableName, values.text),
            values.fileColumnIndex};
}

Problem Reasons::missingParent(const Refusal& refusal, Row row) const
{
    const ForeignKey* foreignKey = blamed(m_plan.table.foreignKeys, refusal);
    const Subject values =
        foreignKey ? subject(columnIndexesOf(m_plan.table, foreignKey->childColumns), row) : Subject();
    return {
        Tr::tr("Not found"),
        values.text.isEmpty()
            ? Tr::tr("This row refers to something that is not in the database. Add that first.")
            : Tr::tr("%1 is not in %2. Correct it, or add it there first.").arg(values.text, foreignKey->parent.name),
        values.fileColumnIndex};
}

Problem Reasons::refused(const Refusal& refusal, Row row) const
{
    const std::optional<int> fileColumn = subject(toldColumns(refusal), row).fileColumnIndex;
    const QString words = firstLine(refusal.databaseMessage);
    switch (refusal.kind) {
    case Refusal::Kind::Duplicate:
        return duplicate(refusal, row);
    case Refusal::Kind::MissingParent:
        return missingParent(refusal, row);
    case Refusal::Kind::StillReferenced:
        return stillReferenced(m_plan.table, refusal);
    case Refusal::Kind::NotNull:
        if (!refusal.columnIndexes.empty())
            return requiredButMissing(refusal.columnIndexes.front());
        return {Tr::tr("Missing value"), Tr::tr("A required value is missing. The database says: %1").arg(words)};
    case Refusal::Kind::Check:
        return {Tr::tr("Breaks a rule of the table"),
                Tr::tr("This row breaks a rule of %1: %2")
                    .arg(m_tableName, refusal.constraint.isEmpty() ? words : refusal.constraint),
                fileColumn};
    case Refusal::Kind::NotAffected:
        return {
            Tr::tr("Not stored"),
            Tr::tr("The database did not store this row: a trigger of %1 dropped it, or someone else kept changing it.")
                .arg(m_tableName)};
    case Refusal::Kind::BadValue:
    case Refusal::Kind::Trigger:
        break;
    }
    return {Tr::tr("Refused by the database"), Tr::tr("The database refused this row: %1").arg(words), fileColumn};
}

Problem Reasons::requiredButMissing(int columnIndex) const
{
    const std::optional<int> slot = slotOf(columnIndex);
    const QString& name = m_plan.table.columns[columnIndex].name;
    return {Tr::tr("Missing value"),
            slot ? Tr::tr("A new row needs a value for %1. Enter one.").arg(name)
                 : Tr::tr("This row is new, and a new row needs %1, which the file does not have.").arg(name),
            slot ? fileColumnOf(*slot) : std::nullopt};
}

Problem Reasons::emptyKey(Row row) const
{
    const auto slot = std::ranges::find_if(m_plan.keySlots, [row](int keySlot) { return row[keySlot].isEmpty(); });
    return {Tr::tr("Missing value"), Tr::tr("Rows are matched on this value, so it cannot be empty. Enter one."),
            fileColumnOf(*slot)};
}

Problem Reasons::noMatch(Row row) const
{
    const Subject key = keyOf(row);
    return {Tr::tr("Nothing to update"), Tr::tr("%1 has no row with %2 to update.").arg(m_tableName, key.text),
            key.fileColumnIndex};
}

Problem Reasons::severalMatches(Row row) const
{
    const Subject key = keyOf(row);
    return {Tr::tr("Several matches"),
            Tr::tr("%1 has several rows with %2, so it is not clear which is meant.").arg(m_tableName, key.text),
            key.fileColumnIndex};
}

Problem Reasons::noParent(int slot, const Value& name) const
{
    return {Tr::tr("Not found"), Tr::tr("%1 is not in %2.").arg(quotedValue(name), parentName(slot)),
            fileColumnOf(slot)};
}

Problem Reasons::severalParents(int slot, const Value& name) const
{
    return {Tr::tr("Several matches"),
            Tr::tr("%1 is in %2 more than once, so it is not clear which is meant.")
                .arg(quotedValue(name), parentName(slot)),
            fileColumnOf(slot)};
}

Problem Reasons::parentRefused(int slot, const Value& name, const Refusal& refusal) const
{
    return {Tr::tr("Could not be added"),
            Tr::tr("%1 could not be added to %2. The database says: %3")
                .arg(quotedValue(name), parentName(slot), firstLine(refusal.databaseMessage)),
            fileColumnOf(slot)};
}

Problem stillReferenced(const Table& table, const Refusal& refusal)
{
    const ForeignKey* foreignKey = blamed(table.referencedBy, refusal);
    return {Tr::tr("Still in use"),
            foreignKey ? Tr::tr("Rows of %1 refer to this row, so it was left alone.").arg(foreignKey->child.name)
                       : Tr::tr("Other rows refer to this row, so it was left alone.")};
}

} // namespace rowferry
