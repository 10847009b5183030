// The given rows reach the server as a VALUES table of plain numbers and utf8mb4 text. They are assigned as they are,
// so that strict mode refuses what does not fit, and are converted to a column's type only to be compared with it.

#include "core/target/mysql/MysqlDialect.h"

#include "core/model/Text.h"
#include "core/target/mysql/MysqlTypes.h"

namespace rowferry {
namespace {

QString inCollationOf(const Column& column, const QString& text)
{
    const QString characterSet = column.collation.section(u'_', 0, 0);
    QString converted = u"CONVERT(%1 USING %2)"_s.arg(text, characterSet);
    // A character that the column cannot hold becomes a question mark, which must not match a real one.
    if (characterSet != "utf8mb4"_L1) {
        converted =
            u"IF(CAST(CONVERT(%1 USING utf8mb4) AS BINARY) = CAST(%2 AS BINARY), %1, NULL)"_s.arg(converted, text);
    }
    return converted + u" COLLATE "_s + column.collation;
}

// A given value as something that compares as the column does, and can be looked up in its index.
QString asKeyOf(const Column& column, const QString& value)
{
    if (!column.collation.isEmpty())
        return inCollationOf(column, value);
    return column.baseType.isEmpty() ? value : u"CAST(%1 AS %2)"_s.arg(value, column.baseType);
}

// The same bytes for equal values, whether stored or made by asKeyOf().
QString keyBytesOf(const Column& column, const QString& value)
{
    if (column.collation.isEmpty())
        return column.baseType.isEmpty() ? u"(%1 + 0)"_s.arg(value) : asKeyOf(column, value);
    if (!padsWithSpaces(column.collation))
        return u"WEIGHT_STRING(CONCAT(%1))"_s.arg(value); // An enum by itself would be weighed by its number.
    // Other characters can weigh as much as a space.
    const QString space =
        u"CONVERT(' ' USING %1) COLLATE %2"_s.arg(column.collation.section(u'_', 0, 0), column.collation);
    return u"TRIM(TRAILING WEIGHT_STRING(%1) FROM WEIGHT_STRING(RTRIM(%2)))"_s.arg(space, value);
}

} // namespace

MysqlDialect::MysqlDialect(MysqlServer server)
    : m_server(std::move(server))
{
}

QString MysqlDialect::rowKeyword() const
{
    return m_server.isMariadb ? QString() : u"ROW"_s;
}

Dialect::Traits MysqlDialect::traits() const
{
    // Escaping can double a text.
    return {.maxStatementBytes = std::min(Traits().maxStatementBytes, m_server.longestStatement / 3),
            .canRollBackSchemaChanges = false,
            .hasInsertReturning = m_server.isMariadbSince(10, 5)};
}

DatabaseLimits MysqlDialect::limits() const
{
    return {.maxNameBytes = 64,
            .maxColumns = 1017,
            .maxDecimalPrecision = 65,
            .maxDecimalScale = 30,
            .namesAreBasicPlane = true};
}

QString MysqlDialect::quoted(const QString& identifier) const
{
    return u'`' + QString(identifier).replace(u'`', u"``"_s) + u'`';
}

Column MysqlDialect::designColumn(const ColumnType& wanted) const
{
    return mysqlColumn(mysqlDeclaration(wanted), m_server.newTableCollation);
}

QString MysqlDialect::createTableOptions() const
{
    return u"ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE "_s + m_server.newTableCollation;
}

QString MysqlDialect::insertInto(const Table& table, const QStringList& quotedColumns) const
{
    return quotedColumns.isEmpty() ? u"INSERT INTO %1 () VALUES ()"_s.arg(quotedTable(table.name))
                                   : Dialect::insertInto(table, quotedColumns);
}

QString MysqlDialect::inlineTable(const QStringList& names, const QStringList& rows) const
{
    const QString values = u"VALUES %1(%2)"_s.arg(rowKeyword(), rows.join(u"),"_s + rowKeyword() + u'('));
    return m_server.isMariadb ? u"(WITH given (%1) AS (%2) SELECT * FROM given) k"_s.arg(names.join(u", "), values)
                              : u"(%2) k (%1)"_s.arg(names.join(u", "), values);
}

QString MysqlDialect::joinedTables(const Join& join) const
{
    QStringList conditions;
    QStringList storedBytes;
    QStringList givenBytes;
    const QStringList givenNames = givenColumns(join.key.size());
    for (qsizetype index = 0; index < join.key.size(); ++index) {
        const Column& column = join.key[index];
        const QString stored = u"t."_s + quoted(column.name);
        const QString given = asKeyOf(column, u"k."_s + givenNames[index]);
        conditions.append(stored + u" = "_s + given);
        storedBytes.append(keyBytesOf(column, stored));
        givenBytes.append(keyBytesOf(column, given));
    }
    const QString condition = conditions.join(u" AND ");
    if (join.keyIsUnique && std::ranges::all_of(join.key, fitsInIndex))
        return u"%1 STRAIGHT_JOIN %2 t ON %3"_s.arg(join.source, join.table, condition);

    // With no index on the key, MariaDB would compare every stored row with every given one. It does index a derived
    // table by a short column, such as a hash of the key; the LIMIT keeps that table from being merged away. Where the
    // key has an index after all, the server is free to use it.
    const auto hash = [](const QStringList& parts) { return u"CRC32(CONCAT(%1))"_s.arg(parts.join(u", ")); };
    return u"(SELECT k.*, %1 AS hash FROM %2 LIMIT 18446744073709551615) k JOIN %3 t ON k.hash = %4 AND %5"_s.arg(
        hash(givenBytes), join.source, join.table, hash(storedBytes), condition);
}

QString MysqlDialect::selectByJoin(const Join& join, const QString& selectList) const
{
    return u"SELECT %1 FROM %2"_s.arg(selectList, joinedTables(join));
}

QString MysqlDialect::updateByJoin(const Join& join, const QList<Assignment>& assignments) const
{
    QList<Assignment> qualified = assignments;
    for (Assignment& assignment : qualified)
        assignment.column.prepend(u"t.");
    return u"UPDATE %1 SET %2"_s.arg(joinedTables(join), setClause(qualified));
}

QString MysqlDialect::deleteByJoin(const Join& join) const
{
    return u"DELETE t FROM "_s + joinedTables(join);
}

QString MysqlDialect::readable(const Column& column, const QString& value) const
{
    // A FLOAT is printed with six digits only, and a BIT as bytes.
    if (column.type.singlePrecision)
        return u"(%1 + 0e0)"_s.arg(value);
    if (column.declaredType.startsWith("bit"_L1))
        return u"(%1 + 0)"_s.arg(value);
    if (column.declaredType.endsWith("zerofill"_L1))
        return asKeyOf(column, value);
    // A text that is no UUID or address casts to NULL.
    if (column.type.kind == ColumnType::Kind::Other && !column.baseType.isEmpty() && column.baseType != "BINARY"_L1)
        return u"COALESCE(CAST(%1 AS CHAR), CAST(%2 AS CHAR))"_s.arg(asKeyOf(column, value), value);
    return value;
}

QString MysqlDialect::comparable(const Column& column, const QString& value) const
{
    return keyBytesOf(column, asKeyOf(column, value));
}

Value MysqlDialect::fetched(const Column& column, const QVariant& variant, Arena& arena) const
{
    if (variant.typeId() == QMetaType::QByteArray && !variant.isNull())
        return valueOfBytes(toView(variant.toByteArray()), arena);
    return Dialect::fetched(column, variant, arena);
}

Value valueOfBytes(std::string_view bytes, Arena& arena)
{
    const bool isText = QByteArrayView(bytes).isValidUtf8();
    return Value::ofText(arena.keep(bytes), isText ? Value::Kind::Text : Value::Kind::Blob);
}

} // namespace rowferry
