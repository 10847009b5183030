#include "core/target/sqlite/SqliteDialect.h"

#include "core/model/Text.h"
#include "core/target/sqlite/SqliteTypes.h"

#include <QRegularExpression>

#include <sqlite3.h>

#include <map>

namespace rowferry {
namespace {

QString declaredCollation(sqlite3* handle, const QString& table, const QString& column)
{
    const char* collation = nullptr;
    sqlite3_table_column_metadata(handle, "main", qUtf8Printable(table), qUtf8Printable(column), nullptr, &collation,
                                  nullptr, nullptr, nullptr);
    return QString::fromUtf8(collation ? collation : "BINARY").toUpper();
}

// Returns the primary key's columns.
QList<int> readSqliteColumns(Database& database, Table& table)
{
    const bool strict =
        !database.select(u"SELECT 1 FROM pragma_table_list(?) WHERE strict"_s, {table.name.name}).isEmpty();
    std::map<int, int> primaryByPosition;
    const QString sql = uR"(SELECT name, type, "notnull", dflt_value, pk, hidden FROM pragma_table_xinfo(?)
                            WHERE hidden <> 1)"_s;
    for (const QVariantList& row : database.select(sql, {table.name.name})) {
        // In a STRICT table, ANY is what no type is elsewhere.
        const QString declared = strict && row[1].toString().toUpper() == u"ANY" ? QString() : row[1].toString();
        if (row[4].toInt() > 0)
            primaryByPosition[row[4].toInt()] = static_cast<int>(table.columns.size());
        table.columns.append({.name = row[0].toString(),
                              .type = sqlite::typeOf(declared),
                              .declaredType = declared,
                              .nullable = !row[2].toBool() && row[4].toInt() == 0,
                              .hasDefault = !row[3].isNull() && row[3].toString().toUpper() != u"NULL",
                              .computed = row[5].toBool()});
    }
    QList<int> primary;
    for (const auto& [position, index] : primaryByPosition)
        primary.append(index);
    return primary;
}

// Returns, for each column, the collations that the plain keys give it.
QList<QStringList> readSqliteKeys(Database& database, Table& table)
{
    QList<QStringList> collations(table.columns.size());
    const QString sql = uR"(SELECT name, origin = 'pk', partial FROM pragma_index_list(?) WHERE "unique"
                            ORDER BY 2 DESC, seq DESC)"_s;
    for (const QVariantList& index : database.select(sql, {table.name.name})) {
        UniqueKey key{.name = index[0].toString(), .primary = index[1].toBool(), .plain = !index[2].toBool()};
        const QList<QVariantList> parts =
            database.select(u"SELECT name, upper(coll) FROM pragma_index_xinfo(?) WHERE key"_s, {key.name});
        key.plain = key.plain && std::ranges::none_of(parts, [](const QVariantList& part) { return part[0].isNull(); });
        for (const QVariantList& part : key.plain ? parts : QList<QVariantList>()) {
            key.columnIndexes.append(table.columnIndex(part[0].toString()).value_or(0));
            collations[key.columnIndexes.last()].append(part[1].toString());
        }
        table.uniqueKeys.append(key);
    }
    widenUnplainKeys(table);
    return collations;
}

// Names are spelled as the tables spell them, which a REFERENCES clause need not do.
void readSqliteForeignKeys(Database& database, Table& table)
{
    const QString sql = uR"(
        SELECT child.name, f.id, coalesce(parent.name, f."table"), f."from",
               coalesce((SELECT name FROM pragma_table_xinfo(f."table")
                         WHERE name = f."to" COLLATE NOCASE OR (f."to" IS NULL AND pk = f.seq + 1)), f."to"),
               f.on_delete NOT IN ('NO ACTION', 'RESTRICT'), f.seq
        FROM sqlite_schema AS child JOIN pragma_foreign_key_list(child.name) AS f
        LEFT JOIN sqlite_schema AS parent ON parent.type = 'table' AND parent.name = f."table" COLLATE NOCASE
        WHERE child.type = 'table' AND ? IN (child.name, parent.name)
        ORDER BY child.name, f.id DESC, f.seq)"_s;
    QList<ForeignKey> keys;
    for (const QVariantList& row : database.select(sql, {table.name.name})) {
        if (row[6].toInt() == 0) {
            keys.append({.child = {{}, row[0].toString()},
                         .parent = {{}, row[2].toString()},
                         .deleteChangesChildren = row[5].toBool()});
        }
        keys.last().childColumns.append(row[3].toString());
        keys.last().parentColumns.append(row[4].toString());
    }
    // SQLite lets a key name columns that are not there, and says so itself when the key is needed.
    keys.removeIf([&](const ForeignKey& key) {
        return key.parent == table.name && !std::ranges::all_of(key.parentColumns, [&](const QString& name) {
                   return table.columnIndex(name).has_value();
               });
    });
    addForeignKeys(table, keys);
}

} // namespace

QList<TableName> SqliteDialect::tableNames(Database& database) const
{
    const QString sql = uR"(SELECT name FROM pragma_table_list
                            WHERE schema = 'main' AND type IN ('table', 'virtual') AND name NOT LIKE 'sqlite\_%' ESCAPE '\'
                            ORDER BY name COLLATE NOCASE)"_s;
    QList<TableName> names;
    for (const QVariantList& row : database.select(sql))
        names.append({{}, row[0].toString()});
    return names;
}

Table SqliteDialect::describe(Database& database, const TableName& name) const
{
    Table table{.name = name};
    const QList<int> primary = readSqliteColumns(database, table);
    const QList<QStringList> keyCollations = readSqliteKeys(database, table);
    readSqliteForeignKeys(database, table);

    // A primary key without an index of its own is the rowid.
    if (primary.size() == 1 && std::ranges::none_of(table.uniqueKeys, &UniqueKey::primary)) {
        table.uniqueKeys.prepend({.columnIndexes = primary, .primary = true});
        table.columns[primary.first()].generatedId = true;
    }

    // UNIQUE (email COLLATE NOCASE) says which addresses are the same, and its index serves no other comparison.
    for (int index = 0; index < table.columns.size(); ++index) {
        Column& column = table.columns[index];
        const QString own = declaredCollation(m_handle, name.name, column.name);
        const QString used = keyCollations[index].contains(own) ? own : keyCollations[index].value(0, own);
        if (column.type.kind == ColumnType::Kind::Text && (used != own || used != u"BINARY"))
            column.collation = used;
        column.comparesExactly = column.collation.isEmpty() || used == u"BINARY";
    }

    static const QRegularExpression onConflict(uR"(\bON\s+CONFLICT\b)"_s, QRegularExpression::CaseInsensitiveOption);
    const QString sql = u"SELECT type, sql FROM sqlite_schema WHERE tbl_name = ? COLLATE NOCASE"_s;
    for (const QVariantList& row : database.select(sql, {name.name})) {
        table.hasTriggers |= row[0].toString() == u"trigger";
        table.declaresConflictClause |= row[0].toString() == u"table" && row[1].toString().contains(onConflict);
    }
    return table;
}

} // namespace rowferry
