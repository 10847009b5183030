#include "core/target/odbc/OdbcDialect.h"

#include "core/model/Text.h"
#include "core/target/odbc/OdbcCalls.h"

#include <QRegularExpression>

namespace rowferry {
namespace {

using odbc::argument;
using odbc::catalogRows;

ColumnType odbcInteger(int bits)
{
    const qint64 maximum = std::numeric_limits<qint64>::max() >> (64 - bits);
    return {.kind = ColumnType::Kind::Integer, .minimum = -maximum - 1, .maximum = maximum};
}

ColumnType typeOfOdbc(int sqlType, int size, int digits)
{
    using Kind = ColumnType::Kind;
    switch (sqlType) {
    case SQL_TINYINT: // Signed in some databases and not in others, so they judge.
    case SQL_SMALLINT:
        return odbcInteger(16);
    case SQL_INTEGER:
        return odbcInteger(32);
    case SQL_BIGINT:
        return odbcInteger(64);
    case SQL_NUMERIC:
    case SQL_DECIMAL:
        return {.kind = Kind::Decimal, .precision = size, .scale = digits};
    case SQL_REAL:
    case SQL_FLOAT:
    case SQL_DOUBLE:
        return {.kind = Kind::Float, .singlePrecision = sqlType == SQL_REAL};
    case SQL_BIT:
        return {.kind = Kind::Boolean};
    case SQL_TYPE_DATE:
        return {.kind = Kind::Date};
    case SQL_TYPE_TIME:
    case SQL_TYPE_TIMESTAMP:
        return {.kind = sqlType == SQL_TYPE_TIME ? Kind::Time : Kind::Timestamp, .scale = std::min(digits, 6)};
    case SQL_CHAR:
    case SQL_WCHAR:
    case SQL_VARCHAR:
    case SQL_WVARCHAR:
        return {.maxCharacters = size > 0 ? std::optional<qint64>(size) : std::nullopt,
                .padded = sqlType == SQL_CHAR || sqlType == SQL_WCHAR,
                .refusesNul = true};
    case SQL_LONGVARCHAR:
    case SQL_WLONGVARCHAR:
        return {.refusesNul = true};
    default:
        return {.kind = Kind::Other, .refusesNul = true};
    }
}

// The first that the driver has is used.
QList<SQLSMALLINT> odbcTypesFor(ColumnType::Kind kind)
{
    using Kind = ColumnType::Kind;
    const QHash<Kind, SQLSMALLINT> types{{Kind::Integer, SQL_BIGINT},
                                         {Kind::Decimal, SQL_NUMERIC},
                                         {Kind::Float, SQL_DOUBLE},
                                         {Kind::Boolean, SQL_BIT},
                                         {Kind::Date, SQL_TYPE_DATE},
                                         {Kind::Time, SQL_TYPE_TIME},
                                         {Kind::Timestamp, SQL_TYPE_TIMESTAMP}};
    return {types.value(kind, SQL_WLONGVARCHAR), SQLSMALLINT(kind == Kind::Float ? SQL_FLOAT : SQL_WLONGVARCHAR),
            SQL_LONGVARCHAR};
}

// The first value of the first of these that the database understands.
QVariant firstAnswer(Database& database, const QStringList& queries)
{
    for (const QString& sql : queries) {
        try {
            return database.select(sql).value(0).value(0);
        } catch (const DatabaseFailure& failure) {
            if (failure.kind == Failure::Kind::Transient)
                throw;
        }
    }
    return {};
}

} // namespace

OdbcDialect::OdbcDialect(void* connectionHandle)
    : m_handle(connectionHandle)
    , m_quote(odbc::textInfo(m_handle, SQL_IDENTIFIER_QUOTE_CHAR))
{
}

void OdbcDialect::learn(Database& database)
{
    m_ownSchema = firstAnswer(database, {u"SELECT CURRENT_SCHEMA"_s, u"SELECT SCHEMA_NAME()"_s}).toString();
    m_ignoresCase = firstAnswer(database, {u"SELECT 1 WHERE 'a' = 'A'"_s}).isValid();
    m_ignoresEndingSpaces = firstAnswer(database, {u"SELECT 1 WHERE 'a' = 'a '"_s}).isValid();
}

Dialect::Traits OdbcDialect::traits() const
{
    SQLUSMALLINT transactions = SQL_TC_NONE;
    SQLGetInfoW(m_handle, SQL_TXN_CAPABLE, &transactions, sizeof transactions, nullptr);
    return {.maxParameters = 1000,
            .canRollBackSchemaChanges = transactions == SQL_TC_ALL,
            .errorsAbortTransaction = true,
            .hasInsertReturning = false,
            .takesDefaultAsValue = false,
            .changesRowsByJoin = false};
}

DatabaseError OdbcDialect::classify(const QString& code, const QString& message) const
{
    return classifyStandard(code, message);
}

DatabaseError OdbcDialect::classifyStandard(const QString& code, const QString& message)
{
    using Cause = DatabaseError::Cause;
    const auto says = [&](const QString& pattern) {
        return message.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    DatabaseError error{.message = message, .code = code};
    if (code.startsWith(u"22") || code.startsWith(u"23") || code == u"44000") {
        error.cause = Cause::RefusedData;
        if (code.startsWith(u"23")) {
            error.refusal = says(u"duplicate|unique"_s)  ? Refusal::Kind::Duplicate
                : says(u"foreign key|reference"_s)       ? Refusal::Kind::MissingParent
                : says(u"\\bnull\\b.*column|not.null"_s) ? Refusal::Kind::NotNull
                                                         : Refusal::Kind::Check;
        }
    } else if (code.startsWith(u"08")) {
        error.cause = Cause::LostLink;
    } else if (code == u"40001") {
        error.cause = Cause::Deadlock;
    } else if (code.startsWith(u"HYT")) {
        error.cause = Cause::TimedOut;
    } else if (says(u"permission|privilege"_s)) {
        error.cause = Cause::NoPrivilege;
    } else if (code.isEmpty() && says(u"unknown database|cannot open database"_s)) {
        error.cause = Cause::NoSuchDatabase;
    } else if (code.isEmpty() && says(u"password|login failed|access denied"_s)) {
        error.cause = Cause::WrongPassword;
    } else if (code.isEmpty() && says(u"timeout|timed out|refused|can't connect"_s)) {
        error.cause = Cause::NoAnswer;
    }
    return error;
}

QString OdbcDialect::quoted(const QString& identifier) const
{
    if (m_quote.trimmed().isEmpty())
        return Dialect::quoted(identifier);
    return m_quote + QString(identifier).replace(m_quote, m_quote + m_quote) + m_quote;
}

TableName OdbcDialect::nameOf(const QString& schema, const QString& name) const
{
    return {schema == m_ownSchema ? QString() : schema, name};
}

QList<TableName> OdbcDialect::tableNames(Database&) const
{
    const auto call = [](SQLHSTMT statement) {
        return SQLTablesW(statement, nullptr, 0, nullptr, 0, nullptr, 0, argument(u"TABLE"_s), SQL_NTS);
    };
    QList<TableName> names;
    for (const QStringList& row : catalogRows(m_handle, call))
        names.append(nameOf(row.value(1), row.value(2)));
    return names;
}

Table OdbcDialect::describe(Database&, const TableName& name) const
{
    Table table{.name = name, .hasTriggers = true}; // ODBC cannot tell.
    const QString schema = name.schema.isEmpty() ? m_ownSchema : name.schema;
    readColumns(table, schema);
    readUniqueKeys(table, schema);
    readForeignKeys(table, schema);
    return table;
}

void OdbcDialect::readColumns(Table& table, const QString& schema) const
{
    const auto call = [&](SQLHSTMT statement) {
        return SQLColumnsW(statement, nullptr, 0, argument(schema), SQL_NTS, argument(table.name.name), SQL_NTS,
                           nullptr, 0);
    };
    for (const QStringList& row : catalogRows(m_handle, call)) {
        if (nameOf(row.value(1), row.value(2)) != table.name) // The names were taken for patterns.
            continue;
        Column column{.name = row.value(3),
                      .type = typeOfOdbc(row.value(4).toInt(), row.value(6).toInt(), row.value(8).toInt()),
                      .declaredType = row.value(5),
                      .nullable = row.value(10).toInt() != SQL_NO_NULLS,
                      .hasDefault = !row.value(12).isEmpty() && !row[12].startsWith(u"NULL")};
        column.generatedId = column.declaredType.endsWith(u" identity") || row.value(12).startsWith(u"nextval(");
        column.baseType = QString(column.declaredType).remove(u" identity"_s);
        column.comparesExactly =
            column.type.kind != ColumnType::Kind::Text || !(m_ignoresCase || m_ignoresEndingSpaces);
        table.columns.append(column);
    }
}

void OdbcDialect::readUniqueKeys(Table& table, const QString& schema) const
{
    const auto primary = [&](SQLHSTMT statement) {
        return SQLPrimaryKeysW(statement, nullptr, 0, argument(schema), SQL_NTS, argument(table.name.name), SQL_NTS);
    };
    for (const QStringList& row : catalogRows(m_handle, primary)) {
        if (table.uniqueKeys.isEmpty())
            table.uniqueKeys.append({.name = row.value(5), .primary = true});
        table.uniqueKeys.last().columnIndexes.append(table.columnIndex(row.value(3)).value_or(0));
    }

    const auto indexes = [&](SQLHSTMT statement) {
        return SQLStatisticsW(statement, nullptr, 0, argument(schema), SQL_NTS, argument(table.name.name), SQL_NTS,
                              SQL_INDEX_UNIQUE, SQL_QUICK);
    };
    const QString primaryName = table.uniqueKeys.value(0).name;
    for (const QStringList& row : catalogRows(m_handle, indexes)) {
        if (row.value(5).isEmpty() || row[5] == primaryName)
            continue;
        if (table.uniqueKeys.isEmpty() || table.uniqueKeys.last().name != row[5])
            table.uniqueKeys.append({.name = row[5]});
        const std::optional<int> index = table.columnIndex(row.value(8));
        table.uniqueKeys.last().columnIndexes.append(index.value_or(0));
        table.uniqueKeys.last().plain &= index && row.value(12).isEmpty();
    }
    widenUnplainKeys(table);
}

void OdbcDialect::readForeignKeys(Table& table, const QString& schema) const
{
    const auto asChild = [&](SQLHSTMT statement) {
        return SQLForeignKeysW(statement, nullptr, 0, nullptr, 0, nullptr, 0, nullptr, 0, argument(schema), SQL_NTS,
                               argument(table.name.name), SQL_NTS);
    };
    const auto asParent = [&](SQLHSTMT statement) {
        return SQLForeignKeysW(statement, nullptr, 0, argument(schema), SQL_NTS, argument(table.name.name), SQL_NTS,
                               nullptr, 0, nullptr, 0, nullptr, 0);
    };
    const auto keysIn = [&](const QList<QStringList>& rows) {
        QList<ForeignKey> keys;
        for (const QStringList& row : rows) {
            const int onDelete = row.value(10).toInt();
            const ForeignKey key{.name = row.value(11),
                                 .child = nameOf(row.value(5), row.value(6)),
                                 .parent = nameOf(row.value(1), row.value(2)),
                                 .deleteChangesChildren = onDelete != SQL_NO_ACTION && onDelete != SQL_RESTRICT};
            auto found = std::ranges::find_if(keys, [&](const ForeignKey& other) {
                return other.name == key.name && other.child == key.child && other.parent == key.parent;
            });
            ForeignKey& kept = found == keys.end() ? keys.emplace_back(key) : *found;
            kept.childColumns.append(row.value(7));
            kept.parentColumns.append(row.value(3));
        }
        return keys;
    };
    table.foreignKeys = keysIn(catalogRows(m_handle, asChild));
    table.referencedBy = keysIn(catalogRows(m_handle, asParent));
}

Column OdbcDialect::designColumn(const ColumnType& wanted) const
{
    for (const SQLSMALLINT sqlType : odbcTypesFor(wanted.kind)) {
        const QStringList row =
            catalogRows(m_handle, [&](SQLHSTMT statement) { return SQLGetTypeInfoW(statement, sqlType); }).value(0);
        if (row.isEmpty())
            continue;
        const int precision = wanted.precision.value_or(limits().maxDecimalPrecision);
        Column column{.type = typeOfOdbc(sqlType, precision, wanted.scale.value_or(sqlType == SQL_NUMERIC ? 0 : 6)),
                      .declaredType = row[0],
                      .baseType = row[0]};
        if (sqlType == SQL_NUMERIC)
            column.declaredType += u"(%1,%2)"_s.arg(precision).arg(*column.type.scale);
        return column;
    }
    throw Failure(Failure::Kind::NeedsDecision,
                  Tr::tr("This ODBC driver names no column types. Create the table first."));
}

QString OdbcDialect::anyRow(const TableName& table) const
{
    return u"SELECT 1 WHERE EXISTS (SELECT 1 FROM %1)"_s.arg(quotedTable(table));
}

QString OdbcDialect::typed(const Column& column, const QString& value) const
{
    const ColumnType& type = column.type;
    if (type.kind == ColumnType::Kind::Decimal)
        return u"CAST(%1 AS NUMERIC(%2,%3))"_s.arg(value).arg(type.precision.value_or(0)).arg(type.scale.value_or(0));
    return type.kind == ColumnType::Kind::Text ? value : u"CAST(%1 AS %2)"_s.arg(value, column.baseType);
}

// Qt would keep only milliseconds.
QString OdbcDialect::readable(const Column& column, const QString& value) const
{
    using Kind = ColumnType::Kind;
    const Kind kind = column.type.kind;
    return kind == Kind::Date || kind == Kind::Time || kind == Kind::Timestamp ? u"CAST(%1 AS VARCHAR(40))"_s.arg(value)
                                                                               : value;
}

QString OdbcDialect::comparable(const Column& column, const QString& value) const
{
    if (column.type.kind != ColumnType::Kind::Text)
        return readable(column, value);
    const QString trimmed = m_ignoresEndingSpaces ? u"RTRIM(%1)"_s.arg(value) : value;
    return m_ignoresCase ? u"LOWER(%1)"_s.arg(trimmed) : trimmed;
}

} // namespace rowferry
