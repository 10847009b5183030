#include "core/target/sqlite/SqliteDialect.h"

#include "core/model/Text.h"
#include "core/target/sqlite/SqliteTypes.h"

#include <sqlite3.h>

namespace rowferry {
namespace {

DatabaseError::Cause causeOfResult(int code)
{
    using Cause = DatabaseError::Cause;
    switch (code & 0xFF) {
    case SQLITE_CONSTRAINT:
    case SQLITE_MISMATCH:
    case SQLITE_TOOBIG:
        return Cause::RefusedData;
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
    case SQLITE_PROTOCOL:
    case SQLITE_INTERRUPT: // By the busy handler, unless the watchdog says otherwise.
        return Cause::Locked;
    case SQLITE_READONLY:
    case SQLITE_PERM:
    case SQLITE_CANTOPEN: // Its journal.
        return Cause::ReadOnly;
    case SQLITE_FULL:
        return Cause::DiskFull;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_IOERR:
        return Cause::Damaged;
    default:
        return Cause::Other;
    }
}

Refusal::Kind refusalOfResult(int code)
{
    switch (code) {
    case SQLITE_CONSTRAINT_PRIMARYKEY:
    case SQLITE_CONSTRAINT_UNIQUE:
    case SQLITE_CONSTRAINT_ROWID:
        return Refusal::Kind::Duplicate;
    case SQLITE_CONSTRAINT_FOREIGNKEY:
        return Refusal::Kind::MissingParent;
    case SQLITE_CONSTRAINT_NOTNULL:
        return Refusal::Kind::NotNull;
    case SQLITE_CONSTRAINT_CHECK:
        return Refusal::Kind::Check;
    case SQLITE_CONSTRAINT_TRIGGER:
        return Refusal::Kind::Trigger;
    default:
        return Refusal::Kind::BadValue;
    }
}

// One scan of the table, or its index if it has one. A join would index the whole table anew for each statement.
QString keyIsGiven(const Dialect::Join& join, const QString& givenRows)
{
    return u"(%1) IN (SELECT %2 FROM %3)"_s.arg(join.keyColumns.join(u", "),
                                                givenColumns(join.keyColumns.size()).join(u", "), givenRows);
}

QString withGivenRows(const Dialect::Join& join)
{
    return u"WITH rowferry_given AS MATERIALIZED (SELECT * FROM %1) "_s.arg(join.source);
}

} // namespace

SqliteDialect::SqliteDialect(sqlite3* handle)
    : m_handle(handle)
{
}

DatabaseLimits SqliteDialect::limits() const
{
    return {.maxNameBytes = 1000,
            .maxColumns = sqlite3_limit(m_handle, SQLITE_LIMIT_COLUMN, -1),
            .decimalsAreDoubles = true};
}

DatabaseError SqliteDialect::classify(const QString& code, const QString& message) const
{
    const int result = code.toInt();
    DatabaseError error{causeOfResult(result), message, code, refusalOfResult(result)};

    const int systemError = (result & 0xFF) == SQLITE_IOERR ? sqlite3_system_errno(m_handle) : 0;
    if (systemError == ENOSPC || systemError == EDQUOT || systemError == EFBIG)
        error.cause = DatabaseError::Cause::DiskFull;
    // A function in a check, index or generated column fails with the code of a mistake in the SQL.
    if (result == SQLITE_ERROR && (message.contains(u"JSON") || message == u"integer overflow"))
        error.cause = DatabaseError::Cause::RefusedData;
    // ON DELETE RESTRICT is carried out as a trigger.
    if (error.refusal == Refusal::Kind::Trigger && message == u"FOREIGN KEY constraint failed")
        error.refusal = Refusal::Kind::StillReferenced;

    // "UNIQUE constraint failed: t.a, t.b", or "...: index 'name'".
    const QString subject = message.section(u"failed: "_s, 1);
    if (error.refusal == Refusal::Kind::Check) {
        error.constraint = subject;
    } else if (subject.startsWith(u"index '")) {
        error.constraint = subject.section(u'\'', 1, -2);
    } else if (error.refusal == Refusal::Kind::Duplicate || error.refusal == Refusal::Kind::NotNull) {
        for (const QString& column : subject.split(u", "_s))
            error.columnNames.append(column.section(u'.', 1));
    }
    return error;
}

TableName SqliteDialect::newTableName(const QString& typed) const
{
    const TableName split = Dialect::newTableName(typed);
    return {{}, split.schema == u"main" ? split.name : typed};
}

Column SqliteDialect::designColumn(const ColumnType& wanted) const
{
    const QString declared = sqlite::declarationOf(wanted);
    return {.type = sqlite::typeOf(declared), .declaredType = declared};
}

// OR ABORT overrides the table's own ON CONFLICT clauses, which would drop or replace rows unseen. It also overrides an
// INSERT OR IGNORE inside a trigger, so a table with triggers gets it only if it has such a clause.
QString SqliteDialect::conflictClause(const Table& table)
{
    return table.hasTriggers && !table.declaresConflictClause ? QString() : u" OR ABORT"_s;
}

QString SqliteDialect::insertInto(const Table& table, const QStringList& quotedColumns) const
{
    return Dialect::insertInto(table, quotedColumns).insert(u"INSERT"_s.size(), conflictClause(table));
}

QString SqliteDialect::inlineTable(const QStringList& names, const QStringList& rows) const
{
    QStringList columns;
    for (const QString& name : names)
        columns.append(u"column%1 AS %2"_s.arg(columns.size() + 1).arg(name));
    return u"(SELECT %1 FROM (VALUES (%2))) AS k"_s.arg(columns.join(u", "), rows.join(u"), ("));
}

// CROSS JOIN fixes the order of the loops, and LIMIT keeps a subquery from being merged into them.
QString SqliteDialect::selectByJoin(const Join& join, const QString& selectList) const
{
    if (join.keyIsUnique)
        return u"SELECT %1 FROM %2 CROSS JOIN %3 AS t ON %4"_s.arg(selectList, join.source, join.table, join.condition);
    const QString columns = join.handle.isEmpty() ? u"*"_s : u"%1 AS %1, *"_s.arg(join.handle);
    return withGivenRows(join)
        + u"SELECT %1 FROM rowferry_given AS k CROSS JOIN (SELECT %2 FROM %3 WHERE %4 LIMIT -1) AS t ON %5"_s.arg(
            selectList, columns, join.table, keyIsGiven(join, u"rowferry_given"_s), join.condition);
}

QString SqliteDialect::updateByJoin(const Join& join, const QList<Assignment>& assignments) const
{
    const QString start = u"UPDATE%1 %2 AS t SET "_s.arg(conflictClause(*join.definition), join.table);
    if (join.keyIsUnique)
        return start + u"%1 FROM %2 WHERE %3"_s.arg(setClause(assignments), join.source, join.condition);
    QStringList columns;
    QStringList values;
    for (const Assignment& assignment : assignments) {
        columns.append(assignment.column);
        values.append(assignment.value);
    }
    return withGivenRows(join) + start
        + u"(%1) = (SELECT %2 FROM rowferry_given AS k WHERE %3) WHERE %4"_s.arg(
            columns.join(u", "), values.join(u", "), join.condition, keyIsGiven(join, u"rowferry_given"_s));
}

QString SqliteDialect::deleteByJoin(const Join& join) const
{
    return u"DELETE FROM %1 WHERE %2"_s.arg(join.table, keyIsGiven(join, join.source));
}

QString SqliteDialect::collated(const Column& column, const QString& value) const
{
    return column.collation.isEmpty() ? value : value + u" COLLATE "_s + quoted(column.collation);
}

QString SqliteDialect::comparable(const Column& column, const QString& value) const
{
    if (column.collation == u"NOCASE")
        return u"lower(%1)"_s.arg(value);
    return column.collation == u"RTRIM" ? u"rtrim(%1, ' ')"_s.arg(value) : value;
}

// Qt binds UTF-16, and SQLite takes either of these characters at its start for a byte-order mark.
QVariant SqliteDialect::bound(const Column& column, const Value& value) const
{
    const QVariant variant = Dialect::bound(column, value);
    const bool marked =
        value.kind() == Value::Kind::Text && (value.text().starts_with("\uFEFF") || value.text().starts_with("\uFFFE"));
    return marked ? QString(QChar::ByteOrderMark + variant.toString()) : variant;
}

// Any column can hold any kind of value, and undo must get it back as it was.
Value SqliteDialect::fetched(const Column&, const QVariant& variant, Arena& arena) const
{
    if (variant.typeId() == QMetaType::Double)
        return Value::ofReal(variant.toDouble());
    if (variant.typeId() == QMetaType::LongLong)
        return Value::ofInteger(variant.toLongLong());
    return Dialect::fetched(Column(), variant, arena);
}

} // namespace rowferry
