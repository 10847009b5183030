// These queries also run over ODBC, so they select only text and numbers, and one row for each member of a list.

#include "core/target/postgresql/PostgresDialect.h"

#include "core/model/Text.h"
#include "core/target/postgresql/PostgresTypes.h"

namespace rowferry {
namespace {

// A query that starts with this can use `target.oid`, and `family.oid` for the table with its partitions.
constexpr QStringView withTarget = uR"(
    WITH RECURSIVE target AS (SELECT CAST(CAST(CAST(? AS text) AS regclass) AS oid) AS oid),
    family AS (SELECT oid FROM target UNION SELECT inhrelid FROM pg_inherits JOIN family ON inhparent = family.oid))";

constexpr QStringView columnsSql = uR"(,
    resolved (number, type, modifier, not_null, has_default) AS (
        SELECT attnum, atttypid, atttypmod, attnotnull, false FROM pg_attribute, target
        WHERE attrelid = target.oid AND attnum > 0 AND NOT attisdropped
        UNION ALL
        SELECT number, typbasetype, greatest(modifier, typtypmod), not_null OR typnotnull,
               has_default OR typdefault IS NOT NULL
        FROM resolved JOIN pg_type ON oid = type AND typtype = 'd')
    SELECT attname, format_type(atttypid, atttypmod), format_type(y.oid, -1), typname, modifier, not_null, has_default,
           pg_get_expr(adbin, adrelid), CAST(attidentity AS text), attgenerated <> '',
           (SELECT CAST(CAST(collnamespace AS regnamespace) AS text) || '.' || quote_ident(collname)
            FROM pg_collation WHERE oid = attcollation AND NOT collisdeterministic),
           scale(CAST(CAST(0 AS money) AS numeric)), typtype = 'e', enumlabel
    FROM target, resolved JOIN pg_type y ON y.oid = type AND typtype <> 'd'
    JOIN pg_attribute ON attnum = number
    LEFT JOIN pg_attrdef ON adrelid = attrelid AND adnum = attnum
    LEFT JOIN pg_enum ON enumtypid = y.oid
    WHERE attrelid = target.oid ORDER BY number, enumsortorder)";

// An index that only one partition has is in force, but is no key of the whole table.
constexpr QStringView uniqueKeysSql = uR"(
    SELECT relname, position, attname, indisprimary AND indrelid = target.oid,
           indisunique AND indisvalid AND indpred IS NULL AND indexprs IS NULL AND indrelid = target.oid
    FROM target, family JOIN pg_index ON indrelid = family.oid JOIN pg_class c ON c.oid = indexrelid
    CROSS JOIN generate_series(0, indnkeyatts - 1) AS position
    LEFT JOIN pg_attribute ON attrelid = indrelid AND attnum = indkey[position]
    WHERE (indisunique OR indisexclusion) AND (indrelid = target.oid OR NOT relispartition)
    ORDER BY 4 DESC, c.oid, position)";

// Each partition at either end has a copy of the constraint. Those at the far end are left out.
constexpr QStringView foreignKeysSql = uR"(
    SELECT f.conname, position, f.confdeltype IN ('c', 'n', 'd'),
           nullif(cs.nspname, current_schema()), c.relname, ca.attname,
           nullif(ps.nspname, current_schema()), p.relname, pa.attname
    FROM target, pg_constraint f LEFT JOIN pg_constraint original ON original.oid = f.conparentid
    JOIN pg_class c ON c.oid = f.conrelid JOIN pg_namespace cs ON cs.oid = c.relnamespace
    JOIN pg_class p ON p.oid = f.confrelid JOIN pg_namespace ps ON ps.oid = p.relnamespace
    CROSS JOIN generate_subscripts(f.conkey, 1) AS position
    JOIN pg_attribute ca ON ca.attrelid = c.oid AND ca.attnum = f.conkey[position]
    JOIN pg_attribute pa ON pa.attrelid = p.oid AND pa.attnum = f.confkey[position]
    WHERE f.contype = 'f' AND target.oid IN (c.oid, p.oid)
      AND (original.oid IS NULL OR target.oid NOT IN (original.conrelid, original.confrelid))
    ORDER BY f.oid, position)";

constexpr QStringView traitsSql = uR"(
    SELECT bool_or(relhasrules OR EXISTS (
               SELECT FROM pg_trigger WHERE tgrelid = c.oid AND NOT tgisinternal AND tgenabled <> 'D')),
           bool_or(row_security_active(c.oid) OR relkind = 'v')
    FROM family JOIN pg_class c ON c.oid = family.oid)";

// The sequence that the column owns, or that its default draws on.
constexpr QStringView sequenceSql = uR"(
    SELECT seqrelid, seqincrement, seqmax, has_sequence_privilege(seqrelid, 'UPDATE'),
           has_sequence_privilege(seqrelid, 'USAGE'),
           CASE WHEN has_sequence_privilege(seqrelid, 'USAGE, SELECT') THEN pg_sequence_last_value(seqrelid) END
    FROM target JOIN pg_attribute ON attrelid = target.oid AND attname = CAST(? AS name)
    LEFT JOIN pg_attrdef d ON adrelid = attrelid AND adnum = attnum
    JOIN pg_sequence ON seqincrement > 0 AND seqrelid IN (
        SELECT refobjid FROM pg_depend WHERE classid = CAST('pg_attrdef' AS regclass) AND objid = d.oid
        UNION
        SELECT objid FROM pg_depend WHERE refclassid = CAST('pg_class' AS regclass) AND deptype = 'i'
                                      AND refobjid = attrelid AND refobjsubid = attnum))";

QList<QVariantList> selectAbout(Database& database, const TableName& table, QStringView sql,
                                const QVariantList& more = {})
{
    return database.select(withTarget.toString().append(sql), QVariantList{database.quoted(table)} + more);
}

Column postgresColumn(const QVariantList& row)
{
    const QString typeName = row[3].toString();
    const QString defaultValue = row[7].toString();
    const QString identity = row[8].toString();
    Column column{.name = row[0].toString(),
                  .type = postgresql::typeOf(typeName, row[4].toInt()),
                  .declaredType = row[1].toString(),
                  .nullable = !row[5].toBool(),
                  .computed = row[9].toBool(),
                  .baseType = row[2].toString(),
                  .collation = row[10].toString(),
                  .insertOnly = identity == u"a"};
    if (typeName == u"money")
        column.type = {.kind = ColumnType::Kind::Decimal, .precision = 19, .scale = row[11].toInt()};
    if (row[12].toBool())
        column.type.kind = ColumnType::Kind::Text;
    column.hasDefault =
        defaultValue.isEmpty() ? row[6].toBool() : !column.computed && !defaultValue.startsWith(u"NULL::");
    column.generatedId = column.type.kind == ColumnType::Kind::Integer
        && (!identity.isEmpty() || (defaultValue.startsWith(u"nextval(") && defaultValue.endsWith(u"::regclass)")));
    column.comparesExactly = column.collation.isEmpty() && postgresql::comparesExactly(typeName, column.type);
    return column;
}

void readPostgresColumns(Database& database, Table& table)
{
    for (const QVariantList& row : selectAbout(database, table.name, columnsSql)) {
        if (table.columns.isEmpty() || table.columns.last().name != row[0].toString())
            table.columns.append(postgresColumn(row));
        if (row[12].toBool())
            table.columns.last().type.members.append(row[13].toString());
    }
}

void readPostgresUniqueKeys(Database& database, Table& table)
{
    for (const QVariantList& row : selectAbout(database, table.name, uniqueKeysSql)) {
        if (row[1].toInt() == 0)
            table.uniqueKeys.append({.name = row[0].toString(), .primary = row[3].toBool(), .plain = row[4].toBool()});
        UniqueKey& key = table.uniqueKeys.last();
        key.columnIndexes.append(table.columnIndex(row[2].toString()).value_or(-1));
    }
    widenUnplainKeys(table);
}

void readPostgresForeignKeys(Database& database, Table& table)
{
    QList<ForeignKey> keys;
    for (const QVariantList& row : selectAbout(database, table.name, foreignKeysSql)) {
        if (row[1].toInt() == 1) {
            keys.append({.name = row[0].toString(),
                         .child = {row[3].toString(), row[4].toString()},
                         .parent = {row[6].toString(), row[7].toString()},
                         .deleteChangesChildren = row[2].toBool()});
        }
        keys.last().childColumns.append(row[5].toString());
        keys.last().parentColumns.append(row[8].toString());
    }
    addForeignKeys(table, keys);
}

} // namespace

QString PostgresDialect::ownSchema(Database& database) const
{
    return database.select(u"SELECT current_schema()"_s).first().first().toString();
}

QList<TableName> PostgresDialect::tableNames(Database& database) const
{
    // Views count if they take inserts, which is the 8.
    const QString sql = uR"(
        SELECT nullif(nspname, current_schema()), relname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
        WHERE nspname !~ '^pg_' AND nspname <> 'information_schema' AND CASE
            WHEN relkind = 'v' AND c.oid >= 16384 THEN pg_relation_is_updatable(c.oid, true) & 8 <> 0
            ELSE relkind IN ('r', 'p', 'f') END
        ORDER BY 1 NULLS FIRST, 2)"_s;
    QList<TableName> names;
    for (const QVariantList& row : database.select(sql))
        names.append({row[0].toString(), row[1].toString()});
    return names;
}

Table PostgresDialect::describe(Database& database, const TableName& name) const
{
    Table table{.name = name};
    readPostgresColumns(database, table);
    readPostgresUniqueKeys(database, table);
    readPostgresForeignKeys(database, table);
    const QVariantList traits = selectAbout(database, name, traitsSql).first();
    table.hasTriggers = traits[0].toBool();
    table.showsAllRows = !traits[1].toBool();
    return table;
}

bool PostgresDialect::advanceSequence(Database& database, const Table& table, int columnIndex, qint64 id) const
{
    const QList<QVariantList> found = selectAbout(database, table.name, sequenceSql, {table.columns[columnIndex].name});
    if (found.isEmpty())
        return true;
    const QVariantList& sequence = found.first();
    const qint64 oid = sequence[0].toLongLong();
    const qint64 increment = sequence[1].toLongLong();
    const bool maySet = sequence[3].toBool();
    id = std::min(id, sequence[2].toLongLong());
    if (!sequence[5].isNull() && sequence[5].toLongLong() >= id)
        return true;
    if (!maySet && !sequence[4].toBool())
        return false;

    // Drawing a number is the one way to learn where an unused or restarted sequence stands.
    const qint64 drawn = database.select(u"SELECT nextval(%1)"_s.arg(oid)).first().first().toLongLong();
    if (drawn >= id)
        return true;
    if (maySet) {
        database.select(u"SELECT setval(%1, %2)"_s.arg(oid).arg(id));
        return true;
    }
    // An account that may only insert can still use the numbers up.
    constexpr qint64 mostDraws = 10'000'000;
    const qint64 draws = (id - drawn) / increment;
    if (draws <= mostDraws)
        database.select(u"SELECT max(nextval(%1)) FROM generate_series(1, %2)"_s.arg(oid).arg(draws));
    return draws <= mostDraws;
}

QString PostgresDialect::checkExpression(Database& database, const Table& table, const QString& name) const
{
    const QString sql =
        u"SELECT pg_get_expr(conbin, conrelid) FROM pg_constraint WHERE conrelid = to_regclass(?) AND conname = ?"_s;
    return database.select(sql, {quotedTable(table.name), name}).value(0).value(0).toString();
}

} // namespace rowferry
