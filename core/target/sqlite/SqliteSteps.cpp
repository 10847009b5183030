#include "core/target/sqlite/SqliteSteps.h"

#include "core/model/Text.h"
#include "core/target/sqlite/SqliteDatabase.h"
#include "core/target/sqlite/SqliteDialect.h"
#include "core/target/sqlite/SqliteTypes.h"

#include <QScopedValueRollback>

#include <sqlite3.h>

namespace rowferry {
namespace {

// Each statement journals the old pages that it touches, and that journal should stay in memory.
constexpr size_t rowsInInsert = 256;
constexpr size_t statementsKept = 64;

void bindValue(sqlite3_stmt* statement, int position, const Value& value)
{
    const auto size = static_cast<int>(value.text().size());
    switch (value.kind()) {
    case Value::Kind::Integer:
        sqlite3_bind_int64(statement, position, value.integer());
        break;
    case Value::Kind::Real:
        sqlite3_bind_double(statement, position, value.real());
        break;
    case Value::Kind::Text:
        sqlite3_bind_text(statement, position, value.text().data(), size, SQLITE_STATIC);
        break;
    case Value::Kind::Blob:
        sqlite3_bind_blob(statement, position, value.text().data(), size, SQLITE_STATIC);
        break;
    case Value::Kind::Absent:
    case Value::Kind::Null:
        sqlite3_bind_null(statement, position);
        break;
    }
}

void bindRow(sqlite3_stmt* statement, const Fields& fields, Row row)
{
    int position = 0;
    for (const Field field : fields)
        bindValue(statement, ++position, row[field.slot]);
}

Value resultValue(sqlite3_stmt* statement, int index, Arena& arena)
{
    const Value value = viewOf(sqlite3_column_value(statement, index));
    return value.hasBytes() ? Value::ofText(arena.keep(value.text()), value.kind()) : value;
}

} // namespace

void SqliteSteps::Finalizer::operator()(sqlite3_stmt* statement) const
{
    sqlite3_finalize(statement);
}

SqliteSteps::SqliteSteps(SqliteDatabase& database, const Table& table)
    : PortableSteps(database, table)
    , m_sqlite(database)
    , m_handle(database.handle())
    , m_given(m_handle, table.columns.size())
{
    const QVariantList traits = database
                                    .select(uR"(
        SELECT (SELECT type FROM pragma_table_list(?)), (SELECT wr FROM pragma_table_list(?)),
               EXISTS (SELECT 1 FROM sqlite_schema WHERE type = 'table' AND sql LIKE '%DEFERRED%'))"_s,
                                            {table.name.name, table.name.name})
                                    .first();
    const bool ordinary = traits[0].toString() == u"table";
    for (const QString& name : {u"oid"_s, u"_rowid_"_s, u"rowid"_s}) {
        if (ordinary && !traits[1].toBool() && !table.columnIndex(name))
            m_rowid = name;
    }
    // A trigger can leave half of its work behind, and a deferred key is found broken only afterwards.
    m_needsSavepoints = table.hasTriggers || traits[2].toBool() || !ordinary;
}

StepResult SqliteSteps::insert(const Fields& fields, Rows rows, std::vector<qint64>* newIds)
{
    if (!omittedId(fields))
        newIds = nullptr;
    // The caller sends few rows where it expects a refusal, and a refused statement's work is lost.
    const bool expectsRefusal = m_hasRefused && rows.size() < 2 * rowsInInsert;
    if (newIds || fields.empty() || rows.size() == 1 || expectsRefusal || !m_dialect.writesSeveralRows(m_table))
        return insertEach(fields, rows, newIds);

    const QString sql = m_dialect.insertInto(m_table, quotedColumns(fields))
        + u" SELECT %1 FROM %2"_s.arg(givenColumns(std::ssize(fields)).join(u','), m_given.name());
    size_t done = 0;
    while (done < rows.size()) {
        sqlite3_stmt* statement = prepared(sql);
        const StepResult together = write(fields, rows.subspan(done), {rowsInInsert}, [&](Rows part) {
            m_given.show(fields, part);
            return execute(statement);
        });
        done += together.done;
        // Here a row costs little more alone, so the suspects are told apart at once.
        StepResult apart = insertEach(fields, rows.subspan(done, together.suspects), nullptr);
        done += apart.done;
        if (apart.refusal) {
            m_hasRefused = true;
            apart.done = done;
            return apart;
        }
    }
    return {done};
}

StepResult SqliteSteps::insertEach(const Fields& fields, Rows rows, std::vector<qint64>* newIds)
{
    if (rows.empty())
        return {};
    sqlite3_stmt* statement = prepared(insertSql(fields));
    const size_t idsBefore = newIds ? newIds->size() : 0;
    StepResult result = write(fields, rows, {}, [&](Rows part) {
        bindRow(statement, fields, part.front());
        const qint64 count = execute(statement);
        if (newIds)
            newIds->push_back(sqlite3_last_insert_rowid(m_handle));
        return count;
    });
    if (newIds)
        newIds->resize(idsBefore + result.done);
    return result;
}

StepResult SqliteSteps::update(const Fields& key, const Fields& changed, Rows rows, std::span<const Value> handles)
{
    const QString start = u"UPDATE%1 %2 SET %3 = ?"_s.arg(SqliteDialect::conflictClause(m_table), m_quotedTable,
                                                          quotedColumns(changed).join(u" = ?, "));
    return changeEach(start, joined(changed, key), key, rows, handles,
                      [&](Rows part) { return PortableSteps::update(key, changed, part, {}); });
}

StepResult SqliteSteps::remove(const Fields& key, Rows rows, std::span<const Value> handles)
{
    return asRemoval(changeEach(u"DELETE FROM "_s + m_quotedTable, key, key, rows, handles,
                                [&](Rows part) { return PortableSteps::remove(key, part, {}); }));
}

// First the index, in the order of the keys, and then the table, in the order of its pages. Going from one to the other
// for each row would jump about in the table, which takes twice as long.
Matches SqliteSteps::fetch(const Fields& key, const std::vector<int>& columnIndexes, Rows rows)
{
    if (m_rowid.isEmpty() || columnIndexes.empty() || column(key.front()).generatedId)
        return PortableSteps::fetch(key, columnIndexes, rows);

    Matches matches = PortableSteps::fetch(key, {}, rows);
    std::vector<std::pair<qint64, size_t>> found;
    for (size_t index = 0; index < rows.size(); ++index) {
        if (matches.counts[index] == 1)
            found.emplace_back(matches.handles[index].integer(), index);
    }
    std::ranges::sort(found);
    std::vector<Value> rowids(found.size());
    std::vector<Row> byRowid(found.size());
    for (size_t position = 0; position < found.size(); ++position) {
        rowids[position] = Value::ofInteger(found[position].first);
        byRowid[position] = &rowids[position];
    }

    Question question{.inputs = {Field()}};
    const QStringList selected = QStringList{u"k.n"_s} + readColumns(columnIndexes, question.columns);
    question.sql = [&](const QString& source) {
        return u"SELECT %1 FROM %2 CROSS JOIN %3 AS t ON t.%4 = %5"_s.arg(selected.join(u", "), source, m_quotedTable,
                                                                          m_rowid, given(0));
    };
    matches.width = columnIndexes.size();
    matches.values.resize(rows.size() * matches.width);
    ask(question, byRowid, matches.arena, [&](size_t position, const Value* values) {
        std::copy_n(values, matches.width, &matches.values[found[position].second * matches.width]);
    });
    return matches;
}

// One statement for each row, which can match no more than one. Rows without a good handle go to `byKey`.
StepResult SqliteSteps::changeEach(const QString& start, const Fields& fields, const Fields& key, Rows rows,
                                   std::span<const Value> handles, const ByKey& byKey)
{
    const bool byHandle = !m_rowid.isEmpty() && !handles.empty() && !handles.front().isEmpty();
    StepResult result;
    if (byHandle || isUnique(key)) {
        const QString handleCondition = byHandle ? u" AND %1 = ?"_s.arg(m_rowid) : QString();
        sqlite3_stmt* statement = prepared(start + u" WHERE "_s + keyCondition(key) + handleCondition);
        result = write(fields, rows, {}, [&](Rows part) {
            bindRow(statement, fields, part.front());
            if (byHandle)
                bindValue(statement, static_cast<int>(fields.size()) + 1, handles[part.data() - rows.data()]);
            return execute(statement);
        });
        if (!byHandle || !result.refusal || result.refusal->kind != Refusal::Kind::NotAffected)
            return result;
    }

    const QScopedValueRollback guarded(m_byKey, true);
    const size_t offset = result.done;
    result = byKey(rows.subspan(offset));
    result.done += offset;
    return result;
}

// A statement for one row undoes itself. One for several may not: a STRICT table keeps the rows before a wrong type.
bool SqliteSteps::writeWhole(Rows part, const Statement& statement)
{
    if (m_needsSavepoints || m_byKey || part.size() > 1)
        return PortableSteps::writeWhole(part, statement);
    return statement(part) == 1;
}

std::optional<Column> SqliteSteps::handleColumn() const
{
    return m_rowid.isEmpty() ? std::nullopt : std::optional(Column{.name = m_rowid});
}

// With no index on the key, the table is scanned once, and each of its rows looked for among the given ones.
QString SqliteSteps::selectMatches(const Dialect::Join& join, const QString& selectList) const
{
    const QString sql = uR"(
        SELECT 1 FROM pragma_index_list(?) AS list JOIN pragma_index_info(list.name) AS part
        WHERE NOT list.partial AND part.seqno < %1 AND part.name IN (%2) GROUP BY list.name HAVING count(*) = %1)"_s;
    const qsizetype size = join.key.size();
    QVariantList names{m_table.name.name};
    for (const Column& column : join.key)
        names.append(column.name);
    if (join.keyIsUnique || std::ranges::any_of(join.key, sqlite::turnsTextIntoNumbers)
        || !m_database.select(sql.arg(size).arg(QStringList(size, u"?"_s).join(u',')), names).isEmpty())
        return PortableSteps::selectMatches(join, selectList);
    return u"SELECT %1 FROM %2 AS t CROSS JOIN %3 ON %4"_s.arg(selectList, join.table, join.source, join.condition);
}

PortableSteps::Capacity SqliteSteps::questionCapacity(const Question&) const
{
    return {.rows = size_t{1} << 20};
}

void SqliteSteps::askOnce(const Question& question, Rows part, Arena& arena, const Answer& answer)
{
    const QStringList columns = QStringList{u"rowid AS n"_s} + givenColumns(std::ssize(question.inputs));
    sqlite3_stmt* statement =
        prepared(question.sql(u"(SELECT %1 FROM %2) AS k"_s.arg(columns.join(u", "), m_given.name())));
    const auto reset = qScopeGuard([&] { sqlite3_reset(statement); });
    m_given.show(question.inputs, part);

    std::vector<Value> values(question.columns.size());
    const Watchdog::Watch running = m_database.watch();
    while (step(statement)) {
        for (int index = 0; index < question.columns.size(); ++index)
            values[index] = resultValue(statement, index + 1, arena);
        answer(static_cast<size_t>(sqlite3_column_int64(statement, 0)), values.data());
    }
}

sqlite3_stmt* SqliteSteps::prepared(const QString& sql)
{
    if (const auto found = m_statements.find(sql); found != m_statements.end())
        return found->second.get();
    if (m_statements.size() >= statementsKept)
        m_statements.clear();
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v3(m_handle, qUtf8Printable(sql), -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr)
        != SQLITE_OK)
        m_sqlite.failWithLastError();
    m_statements[sql].reset(statement);
    return statement;
}

bool SqliteSteps::step(sqlite3_stmt* statement)
{
    const int result = sqlite3_step(statement);
    if (result != SQLITE_ROW && result != SQLITE_DONE)
        m_sqlite.failWithLastError();
    return result == SQLITE_ROW;
}

qint64 SqliteSteps::execute(sqlite3_stmt* statement)
{
    const Watchdog::Watch running = m_database.watch();
    const auto reset = qScopeGuard([&] { sqlite3_reset(statement); });
    step(statement);
    return sqlite3_changes(m_handle);
}

} // namespace rowferry
