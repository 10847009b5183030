#include "core/target/postgresql/PostgresDialect.h"

#include "core/model/Text.h"
#include "core/target/postgresql/PostgresTypes.h"

#include <QLocale>
#include <QRegularExpression>

namespace rowferry {
namespace {

using Cause = DatabaseError::Cause;

// Both lists go by the start of the SQLSTATE, and the first match counts.
constexpr std::pair<QStringView, Refusal::Kind> refusingStates[] = {
    {u"23505", Refusal::Kind::Duplicate},
    {u"23503", Refusal::Kind::MissingParent},
    {u"23001", Refusal::Kind::StillReferenced},
    {u"23502", Refusal::Kind::NotNull},
    {u"23", Refusal::Kind::Check},
    {u"44", Refusal::Kind::Check},
    {u"22", Refusal::Kind::BadValue},
    {u"54000", Refusal::Kind::BadValue},
    {u"428C9", Refusal::Kind::BadValue},
    {u"P0", Refusal::Kind::Trigger},
};

constexpr std::pair<QStringView, Cause> failingStates[] = {
    {u"08P01", Cause::Other},    {u"08", Cause::LostLink},       {u"57P", Cause::LostLink},
    {u"25P03", Cause::LostLink}, {u"40", Cause::Deadlock},       {u"55P03", Cause::Locked},
    {u"57014", Cause::TimedOut}, {u"42501", Cause::NoPrivilege}, {u"25006", Cause::ReadOnly},
    {u"53100", Cause::DiskFull}, {u"58030", Cause::Damaged},     {u"XX001", Cause::Damaged},
    {u"XX002", Cause::Damaged},
};

// libpq gives no SQLSTATE for a failed connection.
constexpr std::pair<QStringView, Cause> connectingMessages[] = {
    {u"password authentication failed|no password supplied|role \".*\" does not exist", Cause::WrongPassword},
    {u"database \".*\" does not exist", Cause::NoSuchDatabase},
    {u"permission denied for|pg_hba\\.conf|not permitted to log in|authentication failed", Cause::NoPrivilege},
    {u"does not support SSL|SSL error|certificate", Cause::TlsFailed},
    {u"Is the server running|timeout expired|could not translate host|the database system is|too many|"
     u"connection slots|closed the connection|SSL SYSCALL|could not (receive|send) data",
     Cause::NoAnswer},
    {u"no connection to the server|terminating connection", Cause::LostLink},
};

std::optional<Refusal::Kind> refusalOfState(const QString& state, const QString& message)
{
    for (const auto& [start, kind] : refusingStates) {
        if (state.startsWith(start))
            return message.contains(u"is still referenced") ? Refusal::Kind::StillReferenced : kind;
    }
    if (state == u"42501" && message.contains(u"row-level security policy"))
        return Refusal::Kind::Check;
    // ODBC does not pass on where an error was raised, but PostgreSQL has no class of its own with these initials.
    static const QRegularExpression inventedState(u"^[689A-EGJ-OQRT-WYZ]"_s);
    if ((message.contains(u" at RAISE") && !state.startsWith(u"40")) || state.contains(inventedState))
        return Refusal::Kind::Trigger;

    // Types such as tsquery, ltree, hstore and geometry refuse a value as if it were bad SQL, or an internal error.
    static const QRegularExpression aboutValue(u"^(?!.*syntax error at (or near|end of input)(?!.*jsonpath))"
                                               ".*((syntax|parse) error|unexpected end of string)"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    if ((state == u"42601" || state == u"XX000") && message.contains(aboutValue))
        return Refusal::Kind::BadValue;
    return std::nullopt;
}

QString quotedAfter(const QString& word, const QString& message)
{
    const QString start = word + u" \""_s;
    return message.section(u'\n', 0, 0).section(start, 1).section(u'"', 0, 0);
}

} // namespace

DatabaseLimits PostgresDialect::limits() const
{
    return {.maxDecimalPrecision = 1000,
            .maxDecimalScale = 1000,
            .reservedColumnNames = {u"tableoid"_s, u"xmin"_s, u"cmin"_s, u"xmax"_s, u"cmax"_s, u"ctid"_s}};
}

DatabaseError PostgresDialect::classify(const QString& code, const QString& message) const
{
    static const QRegularExpression decoration(uR"(^ERROR:\s+|\n(CONTEXT|LINE \d+):[\s\S]*|\s*\(\w{5}\)\s*$)"_s);
    DatabaseError error{.message = QString(message).remove(decoration).trimmed(), .code = code};

    if (const std::optional<Refusal::Kind> refusal = refusalOfState(code, message)) {
        error.cause = Cause::RefusedData;
        error.refusal = *refusal;
        error.constraint = quotedAfter(u"constraint"_s, message);
        if (refusal == Refusal::Kind::NotNull)
            error.columnNames = {quotedAfter(u"column"_s, message)};
        return error;
    }
    for (const auto& [start, cause] : failingStates) {
        if (code.startsWith(start)) {
            error.cause = cause;
            return error;
        }
    }
    for (const auto& [pattern, cause] : connectingMessages) {
        if (code.isEmpty() && message.contains(QRegularExpression(pattern.toString()))) {
            error.cause = cause;
            break;
        }
    }
    return error;
}

Column PostgresDialect::designColumn(const ColumnType& wanted) const
{
    return postgresql::columnFor(wanted);
}

QString PostgresDialect::beginStatement() const
{
    return u"BEGIN ISOLATION LEVEL READ COMMITTED; SET CONSTRAINTS ALL IMMEDIATE"_s;
}

QString PostgresDialect::insertInto(const Table& table, const QStringList& quotedColumns) const
{
    return Dialect::insertInto(table, quotedColumns)
        + (quotedColumns.isEmpty() ? u""_s : u" OVERRIDING SYSTEM VALUE"_s);
}

// A table that is being filled has no statistics, or wrong ones. LIMIT leaves the planner one choice: probe the index.
QString PostgresDialect::selectByJoin(const Join& join, const QString& selectList) const
{
    if (!join.keyIsUnique)
        return Dialect::selectByJoin(join, selectList);
    return u"SELECT found.* FROM %1 CROSS JOIN LATERAL (SELECT %2 FROM %3 t WHERE %4 LIMIT 2) AS found"_s.arg(
        join.source, selectList, join.table, join.condition);
}

QString PostgresDialect::insertedParameter(const Column& column) const
{
    return typed(column, u"?"_s);
}

// The session's time zone stays as the user has it, since defaults and triggers depend on it.
QString PostgresDialect::typed(const Column& column, const QString& value) const
{
    if (column.type.zoned)
        return u"(CAST(%1 AS timestamp) AT TIME ZONE 'UTC')"_s.arg(value);
    if (column.baseType == u"money") // As text it would be read by the server's locale.
        return u"CAST(CAST(%1 AS numeric) AS money)"_s.arg(value);
    return u"CAST(%1 AS %2)"_s.arg(value, column.baseType);
}

QString PostgresDialect::readable(const Column& column, const QString& value) const
{
    if (column.type.zoned)
        return u"CAST(%1 AT TIME ZONE 'UTC' AS text)"_s.arg(value);
    if (column.baseType == u"money")
        return u"CAST(CAST(%1 AS numeric) AS text)"_s.arg(value);
    return u"CAST(%1 AS text)"_s.arg(value);
}

QString PostgresDialect::comparable(const Column& column, const QString& value) const
{
    // No function gives a collation's sort key, but this hashes it.
    if (!column.collation.isEmpty()) {
        return u"hashtextextended(%1 COLLATE %2, 1) || ' ' || hashtextextended(%1 COLLATE %2, 2)"_s.arg(
            readable(column, value), column.collation);
    }
    if (column.baseType.endsWith(u"citext"))
        return u"lower(%1)"_s.arg(readable(column, value));
    if (column.baseType == u"numeric")
        return readable(column, u"trim_scale(%1)"_s.arg(value));
    if (column.baseType == u"interval")
        return readable(column, u"justify_interval(%1)"_s.arg(value));
    return readable(column, value);
}

// All as text, since a number would reach the server as a literal of some other type.
QVariant PostgresDialect::bound(const Column& column, const Value& value) const
{
    if (value.kind() == Value::Kind::Integer)
        return QString::number(value.integer());
    if (value.kind() == Value::Kind::Real)
        return QString::number(value.real(), 'g', QLocale::FloatingPointShortest);
    return Dialect::bound(column, value);
}

} // namespace rowferry
