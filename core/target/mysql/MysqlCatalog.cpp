// information_schema shows an account only what it has privileges on, and some of its tables stay empty for one with
// privileges on single tables. Where something cannot be seen, the answer here is the one that is safe to act on.

#include "core/model/Text.h"
#include "core/target/mysql/MysqlDialect.h"
#include "core/target/mysql/MysqlTypes.h"

#include <QRegularExpression>

namespace rowferry {
namespace {

class MysqlCatalog
{
public:
    MysqlCatalog(Database& database, const MysqlDialect& dialect, const TableName& name)
        : m_database(database)
        , m_dialect(dialect)
        , m_ownSchema(dialect.ownSchema(database))
        , m_fullName{name.schema.isEmpty() ? m_ownSchema : name.schema, name.name}
        , m_table{.name = name}
    {
    }

    Table read()
    {
        readColumns();
        readUniqueKeys();
        readForeignKeys();
        m_table.hasTriggers = mayHaveTriggers();
        m_table.canRollBack =
            !ask(uR"(SELECT 1 FROM information_schema.TABLES JOIN information_schema.ENGINES USING (ENGINE)
            WHERE TABLE_SCHEMA = ? AND TABLE_NAME = ? AND TRANSACTIONS = 'YES')"_s)
                 .isEmpty();
        return m_table;
    }

private:
    QList<QVariantList> ask(const QString& sql) { return m_database.select(sql, m_fullName); }

    TableName nameOfTable(const QVariant& schema, const QVariant& name) const
    {
        return {schema.toString() == m_ownSchema ? QString() : schema.toString(), name.toString()};
    }

    void readColumns()
    {
        for (const QVariantList& row : ask(uR"(
                SELECT COLUMN_NAME, COLUMN_TYPE, COLLATION_NAME, IS_NULLABLE, COLUMN_DEFAULT, EXTRA
                FROM information_schema.COLUMNS WHERE TABLE_SCHEMA = ? AND TABLE_NAME = ? ORDER BY ORDINAL_POSITION)"_s)) {
            Column column = mysqlColumn(row[1].toString(), row[2].toString());
            const QString extra = row[5].toString().toLower();
            column.name = row[0].toString();
            column.nullable = row[3].toString() == "YES"_L1;
            column.hasDefault = !row[4].isNull() && !(m_dialect.server().isMariadb && row[4].toString() == "NULL"_L1);
            column.generatedId = extra.contains("auto_increment"_L1);
            column.computed = extra.contains(" generated"_L1);
            column.changesOnUpdate = extra.contains("on update"_L1);
            m_table.columns.append(column);
        }
    }

    void readUniqueKeys()
    {
        QList<UniqueKey>& keys = m_table.uniqueKeys;
        for (const QVariantList& row : ask(uR"(
                SELECT INDEX_NAME, COLUMN_NAME, SUB_PART FROM information_schema.STATISTICS
                WHERE TABLE_SCHEMA = ? AND TABLE_NAME = ? AND NON_UNIQUE = 0
                ORDER BY INDEX_NAME <> 'PRIMARY', INDEX_NAME, SEQ_IN_INDEX)"_s)) {
            const QString name = row[0].toString();
            if (keys.isEmpty() || keys.last().name != name)
                keys.append({.name = name, .primary = name == "PRIMARY"_L1});
            UniqueKey& key = keys.last();
            const std::optional<int> index = m_table.columnIndex(row[1].toString());
            key.plain = key.plain && index && !m_table.columns[*index].computed && row[2].isNull();
            if (index)
                key.columnIndexes.append(*index);
        }
        widenUnplainKeys(m_table);
    }

    void readForeignKeys()
    {
        m_table.foreignKeys = foreignKeysWhere(u"TABLE_SCHEMA = ? AND TABLE_NAME = ?"_s);
        // This opens every table that it is not told to leave out.
        m_table.referencedBy = foreignKeysWhere(uR"(REFERENCED_TABLE_SCHEMA = ? AND REFERENCED_TABLE_NAME = ?
            AND TABLE_SCHEMA NOT IN ('information_schema', 'mysql', 'performance_schema', 'sys'))"_s);
    }

    QList<ForeignKey> foreignKeysWhere(const QString& condition)
    {
        QList<ForeignKey> keys;
        for (const QVariantList& row : ask(uR"(
                SELECT CONSTRAINT_NAME, TABLE_SCHEMA, TABLE_NAME, COLUMN_NAME,
                    REFERENCED_TABLE_SCHEMA, REFERENCED_TABLE_NAME, REFERENCED_COLUMN_NAME, ORDINAL_POSITION
                FROM information_schema.KEY_COLUMN_USAGE WHERE REFERENCED_TABLE_NAME IS NOT NULL AND %1
                ORDER BY TABLE_SCHEMA, TABLE_NAME, CONSTRAINT_NAME, ORDINAL_POSITION)"_s.arg(condition))) {
            const ForeignKey key{
                .name = row[0].toString(), .child = nameOfTable(row[1], row[2]), .parent = nameOfTable(row[4], row[5])};
            if (keys.isEmpty() || keys.last().name != key.name || keys.last().child != key.child)
                keys.append(key);
            keys.last().childColumns.append(row[3].toString());
            keys.last().parentColumns.append(row[6].toString());
        }
        for (ForeignKey& key : keys)
            key.deleteChangesChildren = deleteMayChangeChildren(key);
        return keys;
    }

    // REFERENTIAL_CONSTRAINTS would need a privilege on the whole database.
    bool deleteMayChangeChildren(const ForeignKey& key)
    {
        try {
            const QString definition =
                m_database.select(u"SHOW CREATE TABLE "_s + m_dialect.quotedTable(key.child))[0][1].toString();
            const QString clause = definition.section(u"CONSTRAINT %1 FOREIGN KEY"_s.arg(m_dialect.quoted(key.name)), 1)
                                       .section(u'\n', 0, 0);
            return clause.isEmpty() || clause.contains("ON DELETE CASCADE"_L1) || clause.contains("ON DELETE SET"_L1);
        } catch (const DatabaseFailure& failure) {
            if (failure.error.cause != DatabaseError::Cause::NoPrivilege)
                throw;
            return true;
        }
    }

    bool mayHaveTriggers()
    {
        if (!ask(u"SELECT 1 FROM information_schema.TRIGGERS WHERE EVENT_OBJECT_SCHEMA = ? AND EVENT_OBJECT_TABLE = ?"_s)
                 .isEmpty())
            return true;
        if (m_dialect.server().isMariadb)
            return false;
        // MySQL shows triggers only to an account that may make them.
        const QString schema = QRegularExpression::escape(m_dialect.quoted(m_fullName[0].toString()));
        const QRegularExpression revealing(uR"(\b(ALL PRIVILEGES|TRIGGER)\b.* ON (\*|%1)\.\* )"_s.arg(schema));
        return std::ranges::none_of(m_database.select(u"SHOW GRANTS"_s),
                                    [&](const QVariantList& row) { return row[0].toString().contains(revealing); });
    }

    Database& m_database;
    const MysqlDialect& m_dialect;
    const QString m_ownSchema;
    const QVariantList m_fullName;
    Table m_table;
};

} // namespace

QString MysqlDialect::ownSchema(Database& database) const
{
    return database.select(u"SELECT DATABASE()"_s)[0][0].toString();
}

QList<TableName> MysqlDialect::tableNames(Database& database) const
{
    QList<TableName> names;
    for (const QVariantList& row : database.select(uR"(
            SELECT IF(CAST(TABLE_SCHEMA AS BINARY) = CAST(DATABASE() AS BINARY), '', TABLE_SCHEMA), TABLE_NAME
            FROM information_schema.TABLES
            WHERE TABLE_SCHEMA NOT IN ('information_schema', 'mysql', 'performance_schema', 'sys')
                AND TABLE_TYPE IN ('BASE TABLE', 'SYSTEM VERSIONED')
            ORDER BY 1, 2)"_s)) {
        names.append({row[0].toString(), row[1].toString()});
    }
    return names;
}

Table MysqlDialect::describe(Database& database, const TableName& name) const
{
    return MysqlCatalog(database, *this, name).read();
}

QString MysqlDialect::checkExpression(Database& database, const Table& table, const QString& name) const
{
    // MySQL's names are unique in a schema. MariaDB's are so only in a table, and its errors say TABLE.COLUMN for a
    // column's own check.
    QString sql =
        u"SELECT CHECK_CLAUSE FROM information_schema.CHECK_CONSTRAINTS WHERE CONSTRAINT_SCHEMA = ? AND CONSTRAINT_NAME = ?"_s;
    QVariantList parameters{table.name.schema.isEmpty() ? ownSchema(database) : table.name.schema,
                            name.section(u'.', -1)};
    if (m_server.isMariadbSince(10, 3)) {
        sql += u" AND TABLE_NAME = ?"_s;
        parameters.append(table.name.name);
    }
    const QList<QVariantList> rows = database.select(sql, parameters);
    return rows.size() == 1 ? rows.front().front().toString() : QString();
}

} // namespace rowferry
