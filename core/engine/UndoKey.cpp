#include "core/engine/UndoKey.h"

#include "core/model/Text.h"

namespace rowferry {
namespace {

bool isWritten(const Plan& plan, int columnIndex)
{
    return std::ranges::find(plan.columns, columnIndex, &PlannedColumn::columnIndex) != plan.columns.end();
}

// What the rows themselves say, and no update changes.
QList<int> keyInRows(const Plan& plan)
{
    QList<int> key;
    for (const int slot : plan.keySlots)
        key.append(plan.columns[slot].columnIndex);
    if (needsKey(plan.settled.mode))
        return key;

    const auto alwaysKnown = [&](int columnIndex) {
        const Column& column = plan.table.columns[columnIndex];
        return isWritten(plan, columnIndex) && (column.generatedId || (!column.nullable && !column.hasDefault));
    };
    for (const UniqueKey& unique : plan.table.uniqueKeys) {
        const auto known = [&](int columnIndex) {
            return alwaysKnown(columnIndex) || (unique.primary && isWritten(plan, columnIndex));
        };
        if (unique.plain && std::ranges::all_of(unique.columnIndexes, known))
            return unique.columnIndexes;
    }
    return {};
}

std::optional<int> unwrittenGeneratedId(const Plan& plan)
{
    for (int index = 0; index < plan.table.columns.size(); ++index) {
        const Column& column = plan.table.columns[index];
        if (column.generatedId && column.type.kind == ColumnType::Kind::Integer && !isWritten(plan, index))
            return index;
    }
    return std::nullopt;
}

// For want of a key that finds every row: undo lists a row that it cannot find, and leaves it alone.
QList<int> lesserKey(const Plan& plan)
{
    const auto areWritten = [&](const QList<int>& columnIndexes) {
        return std::ranges::all_of(columnIndexes, [&](int columnIndex) { return isWritten(plan, columnIndex); });
    };
    for (const UniqueKey& unique : plan.table.uniqueKeys) {
        if (unique.plain && areWritten(unique.columnIndexes))
            return unique.columnIndexes;
    }
    // The old rows of a replaced table could share a value of it, and then not all would come back.
    QList<int> given;
    for (const QString& name : plan.settled.mode == Mode::Insert ? plan.settled.key : QStringList())
        given.append(plan.table.columnIndex(name).value_or(-1));
    return areWritten(given) ? given : QList<int>();
}

} // namespace

QList<int> undoKeyOf(const Plan& plan)
{
    // Learning generated ids costs time, so they serve only where the rows' own key is missing, has no index, or may
    // be rewritten by a trigger.
    const QList<int> own = keyInRows(plan);
    const std::optional<int> id = unwrittenGeneratedId(plan);
    if (id && (!plan.table.isUnique(own) || plan.table.hasTriggers))
        return {*id};
    return own.isEmpty() ? lesserKey(plan) : own;
}

bool undoNeedsNewIds(const Plan& plan)
{
    return std::ranges::any_of(undoKeyOf(plan), [&](int column) { return plan.table.columns[column].generatedId; });
}

std::optional<QString> obstacleToUndo(const Plan& plan)
{
    if (!plan.table.canRollBack)
        return Tr::tr("%1 cannot roll back, so an import into it cannot be undone.").arg(plan.table.name.display());
    if (undoKeyOf(plan).isEmpty())
        return Tr::tr("Undo needs a key to find the rows again, and %1 has none that this import fills.")
            .arg(plan.table.name.display());
    return std::nullopt;
}

} // namespace rowferry
