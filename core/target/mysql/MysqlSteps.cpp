#include "core/target/mysql/MysqlSteps.h"

#include "core/model/Text.h"

#include <QScopedValueRollback>

#include <bit>
#include <charconv>

namespace rowferry {
namespace {

constexpr size_t mostRowsInMysqlStatement = 65535;
constexpr size_t mostRowsInList = 10000; // With many more, the planner gives up on the index.
constexpr size_t fewestRowsInArray = 16;
constexpr size_t arrayInsertsKept = 16; // The server limits prepared statements, over all sessions.

// MariaDB does not know how many rows an array holds. It reserves 1, 2, 4... ids as it goes, and those left over are
// lost. So an array that takes ids has 2^n - 1 rows, and a short remainder goes as SQL.
bool usesAllItsIds(size_t rowCount)
{
    return std::has_single_bit(rowCount + 1);
}

size_t withoutGapInIds(size_t rowCount)
{
    constexpr size_t shortRemainder = 1024;
    return rowCount < shortRemainder ? rowCount : std::bit_floor(rowCount + 1) - 1;
}

} // namespace

MysqlSteps::MysqlSteps(SqlDatabase& database, const Table& table, MysqlLink& link)
    : PortableSteps(database, table)
    , m_link(link)
    , m_mysql(static_cast<const MysqlDialect&>(database.dialect()))
{
}

StepResult MysqlSteps::insert(const Fields& fields, Rows rows, std::vector<qint64>* newIds)
{
    const QScopedValueRollback inserting(m_inserting, true);
    const std::optional<int> id = newIds ? omittedId(fields) : std::nullopt;
    // Without RETURNING the ids are counted on from the first, which holds unless a trigger sets them.
    if (id && !m_dialect.traits().hasInsertReturning && m_table.hasTriggers)
        return PortableSteps::insert(fields, rows, newIds);

    Capacity limit = capacity();
    if (!id && omittedId(fields) && ArrayInsert::isSupportedBy(m_link))
        limit.trim = withoutGapInIds;
    const size_t idsBefore = id ? newIds->size() : 0;
    StepResult result = write(fields, rows, limit, [&](Rows part) {
        const Watchdog::Watch running = m_database.watch();
        id ? insertRowsForIds(fields, part, *id, *newIds) : insertRows(fields, part);
        return std::ssize(part);
    });
    if (id)
        newIds->resize(idsBefore + result.done);
    return result;
}

StepResult MysqlSteps::update(const Fields& key, const Fields& changed, Rows rows, std::span<const Value>)
{
    const Fields fields = joined(key, changed);
    const auto sql = [&](const QString& source) { return updateSql(key, changed, joinOn(key, source)); };
    return write(fields, rows, capacity(), [&](Rows part) { return runOver(fields, part, sql); });
}

StepResult MysqlSteps::remove(const Fields& key, Rows rows, std::span<const Value>)
{
    const auto isInteger = [&](Row row) { return row[key.front().slot].kind() == Value::Kind::Integer; };
    if (key.size() == 1 && column(key.front()).type.kind == ColumnType::Kind::Integer && isUnique(key)
        && std::ranges::all_of(rows, isInteger))
        return write(key, rows, {mostRowsInList}, [&](Rows part) { return removeListed(key, part); });
    const auto sql = [&](const QString& source) { return m_dialect.deleteByJoin(joinOn(key, source)); };
    return write(key, rows, capacity(), [&](Rows part) { return runOver(key, part, sql); });
}

// A third quicker than a join, which first gathers the rows in a temporary table.
qint64 MysqlSteps::removeListed(const Fields& key, Rows rows)
{
    m_sql = u"DELETE FROM %1 WHERE %2 IN "_s.arg(m_quotedTable, quotedColumns(key).front()).toStdString();
    for (size_t index = 0; index < rows.size(); ++index) {
        m_sql += index > 0 ? ',' : '(';
        appendValues(key, rows[index]);
    }
    run(m_sql += ')');
    return m_link.matchedRows();
}

// InnoDB stores rows in the order of their primary key. The handle only serves to change them in that order.
std::optional<Column> MysqlSteps::handleColumn() const
{
    const UniqueKey first = m_table.uniqueKeys.value(0);
    if (!first.primary || !first.plain)
        return std::nullopt;
    Column handle = m_table.columns[first.columnIndexes.front()];
    handle.name = m_dialect.quoted(handle.name);
    return handle.type.kind == ColumnType::Kind::Integer ? std::optional(handle) : std::nullopt;
}

// An insert needs no savepoint: a refused statement undoes itself, and no trigger can drop a row.
bool MysqlSteps::writeWhole(Rows part, const Statement& statement)
{
    return m_inserting ? statement(part) == std::ssize(part) : PortableSteps::writeWhole(part, statement);
}

void MysqlSteps::askOnce(const Question& question, Rows part, Arena& arena, const Answer& answer)
{
    const Watchdog::Watch running = m_database.watch();
    runOver(question.inputs, part, question.sql);
    std::vector<Value> values(question.columns.size());
    while (nextRow()) {
        for (size_t index = 0; index < values.size(); ++index) {
            const std::optional<std::string_view> cell = m_link.cell(index + 1);
            if (!cell)
                values[index] = Value::null();
            else if (holdsBytes(m_link.fields()[index + 1]))
                values[index] = valueOfBytes(*cell, arena);
            else
                values[index] = storedValue(question.columns[index].type, *cell, arena);
        }
        answer(integerAt(0), values.data());
    }
}

PortableSteps::Capacity MysqlSteps::capacity() const
{
    return {mostRowsInMysqlStatement, m_dialect.traits().maxStatementBytes};
}

void MysqlSteps::insertRows(const Fields& fields, Rows rows)
{
    if (ArrayInsert* array = arrayInsertOf(fields, rows)) {
        if (const MysqlError error = array->execute(); error.number != 0)
            failToInsert(error, rows.size());
        return;
    }
    startInsert(fields, rows);
    if (!m_link.run(m_sql))
        failToInsert(m_link.error(), rows.size());
}

void MysqlSteps::insertRowsForIds(const Fields& fields, Rows rows, int idColumn, std::vector<qint64>& newIds)
{
    startInsert(fields, rows);
    if (m_dialect.traits().hasInsertReturning) {
        m_sql += " RETURNING " + m_dialect.quoted(m_table.columns[idColumn].name).toStdString();
        if (m_link.run(m_sql)) {
            while (m_link.nextRow())
                newIds.push_back(integerAt(0));
        }
        if (m_link.error().number != 0)
            failToInsert(m_link.error(), rows.size());
        return;
    }
    run(m_sql);
    const qint64 first = m_link.firstNewId();
    run("SELECT @@auto_increment_increment");
    const qint64 step = nextRow() ? integerAt(0) : 1;
    for (qint64 index = 0; index < std::ssize(rows); ++index)
        newIds.push_back(first + index * step);
}

void MysqlSteps::startInsert(const Fields& fields, Rows rows)
{
    m_sql = u"INSERT INTO %1 (%2) VALUES ("_s.arg(m_quotedTable, quotedColumns(fields).join(u", ")).toStdString();
    for (size_t index = 0; index < rows.size(); ++index) {
        m_sql += index > 0 ? "),(" : "";
        appendValues(fields, rows[index]);
    }
    m_sql += ')';
}

// Bound to the rows, or null where a statement with the values in it is the better way.
ArrayInsert* MysqlSteps::arrayInsertOf(const Fields& fields, Rows rows)
{
    if (fields.empty() || rows.size() < fewestRowsInArray || !ArrayInsert::isSupportedBy(m_link))
        return nullptr;
    if (omittedId(fields) && !usesAllItsIds(rows.size()))
        return nullptr;
    auto found = m_arrayInserts.find(fields);
    if (found == m_arrayInserts.end()) {
        if (m_arrayInserts.size() >= arrayInsertsKept)
            m_arrayInserts.clear();
        found = m_arrayInserts.try_emplace(fields, m_link, insertSql(fields).toUtf8()).first;
    }
    return found->second.bind(fields, rows) ? &found->second : nullptr;
}

void MysqlSteps::failToInsert(const MysqlError& error, size_t rowCount)
{
    DatabaseError cause = classified(error);
    // Most messages do not name the row, but MariaDB knows it.
    if (cause.cause == DatabaseError::Cause::RefusedData && rowCount > 1 && !cause.rowIndex
        && m_mysql.server().isMariadbSince(10, 7)
        && m_link.run("GET DIAGNOSTICS CONDITION 1 @rowferry_row = ROW_NUMBER")) {
        run("SELECT COALESCE(@rowferry_row, 0)");
        if (nextRow() && integerAt(0) > 0)
            cause.rowIndex = integerAt(0) - 1;
    }
    m_database.fail(cause);
}

// Runs `sql` with the rows as its source. Returns the rows that it matched.
qint64 MysqlSteps::runOver(const Fields& fields, Rows rows, const SqlOverSource& sql)
{
    // No name can hold a NUL, so that marks the place for the rows.
    const QStringList names = QStringList{u"n"_s} + givenColumns(std::ssize(fields));
    const QList<QByteArray> halves = sql(m_dialect.inlineTable(names, {QChar(u'\0')})).toUtf8().split('\0');
    const std::string betweenRows = ")," + m_mysql.rowKeyword().toStdString() + '(';

    m_sql = toView(halves[0]);
    for (size_t index = 0; index < rows.size(); ++index) {
        if (index > 0)
            m_sql += betweenRows;
        m_link.appendLiteral(Value::ofInteger(static_cast<qint64>(index)), m_sql);
        m_sql += ',';
        appendValues(fields, rows[index]);
    }
    m_sql += toView(halves.value(1));
    run(m_sql);
    return m_link.matchedRows();
}

void MysqlSteps::appendValues(const Fields& fields, Row row)
{
    for (size_t index = 0; index < fields.size(); ++index) {
        if (index > 0)
            m_sql += ',';
        m_link.appendLiteral(row[fields[index].slot], m_sql);
    }
}

void MysqlSteps::run(std::string_view sql)
{
    const Watchdog::Watch running = m_database.watch();
    if (!m_link.run(sql))
        m_database.fail(classified(m_link.error()));
}

bool MysqlSteps::nextRow()
{
    if (m_link.nextRow())
        return true;
    if (m_link.error().number != 0)
        m_database.fail(classified(m_link.error()));
    return false;
}

qint64 MysqlSteps::integerAt(size_t index) const
{
    const std::string_view digits = m_link.cell(index).value_or("");
    qint64 integer = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), integer);
    return integer;
}

DatabaseError MysqlSteps::classified(const MysqlError& error) const
{
    return m_dialect.classify(QString::number(error.number), error.message);
}

} // namespace rowferry
