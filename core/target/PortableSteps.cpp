// The steps that write, and what all steps share. Those that read are in PortableQuestions.cpp.

#include "core/target/PortableSteps.h"

#include "core/model/Text.h"
#include "core/target/Prefetch.h"

#include <QSqlQuery>

namespace rowferry {
namespace {

constexpr qsizetype preparedStatementsKept = 32;

QList<int> constraintColumns(const Table& table, const DatabaseError& error)
{
    QStringList names = error.columnNames;
    for (const UniqueKey& key : table.uniqueKeys) {
        if (names.isEmpty() && !key.name.isEmpty() && key.name == error.constraint)
            return key.columnIndexes;
    }
    for (const ForeignKey& key : table.foreignKeys) {
        const bool meant = error.constraint.isEmpty() ? table.foreignKeys.size() == 1 : key.name == error.constraint;
        if (meant && error.refusal == Refusal::Kind::MissingParent)
            names = key.childColumns;
    }
    QList<int> indexes;
    for (const QString& name : names) {
        if (const std::optional<int> index = table.columnIndex(name))
            indexes.append(*index);
    }
    return indexes;
}

} // namespace

PortableSteps::PortableSteps(SqlDatabase& database, Table table)
    : m_database(database)
    , m_dialect(database.dialect())
    , m_table(std::move(table))
    , m_quotedTable(m_dialect.quotedTable(m_table.name))
    , m_prepared(preparedStatementsKept)
{
}

PortableSteps::~PortableSteps() = default;

StepResult PortableSteps::insert(const Fields& fields, Rows rows, std::vector<qint64>* newIds)
{
    return insertWithAbsent(fields, rows, newIds);
}

StepResult PortableSteps::insertWithAbsent(const Fields& fields, Rows rows, std::vector<qint64>* newIds)
{
    const std::optional<int> id = newIds ? omittedId(fields) : std::nullopt;
    const bool returning = id && m_dialect.traits().hasInsertReturning;
    const QString ending = returning ? u" RETURNING "_s + m_dialect.quoted(m_table.columns[*id].name) : QString();
    const size_t idsBefore = id ? newIds->size() : 0;

    const Capacity capacity = fields.empty() || (id && !returning) ? Capacity() : capacityFor(fields);
    StepResult result = write(fields, rows, capacity, [&](Rows part) -> qint64 {
        QSqlQuery& query = run(insertSql(fields, part) + ending, fields, part, Absent::LeftOut);
        if (!returning) {
            if (id)
                newIds->push_back(query.lastInsertId().toLongLong());
            return query.numRowsAffected();
        }
        qint64 count = 0;
        for (; m_database.nextRow(query); ++count)
            newIds->push_back(query.value(0).toLongLong());
        return count;
    });
    if (id)
        newIds->resize(idsBefore + result.done);
    return result;
}

StepResult PortableSteps::update(const Fields& key, const Fields& changed, Rows rows, std::span<const Value>)
{
    if (!m_dialect.traits().changesRowsByJoin) {
        const Fields fields = joined(changed, key);
        const QString sql = u"UPDATE %1 SET %2 = ? WHERE %3"_s.arg(
            m_quotedTable, quotedColumns(changed).join(u" = ?, "), keyCondition(key));
        return write(fields, rows, {}, [&](Rows part) { return run(sql, fields, part).numRowsAffected(); });
    }
    const Fields fields = joined(key, changed);
    return write(fields, rows, capacityFor(fields), [&](Rows part) {
        return run(updateSql(key, changed, joinOn(key, source(fields, part.size()))), fields, part).numRowsAffected();
    });
}

StepResult PortableSteps::remove(const Fields& key, Rows rows, std::span<const Value>)
{
    const bool byJoin = m_dialect.traits().changesRowsByJoin;
    return asRemoval(write(key, rows, byJoin ? capacityFor(key) : Capacity(), [&](Rows part) {
        const QString sql = byJoin ? m_dialect.deleteByJoin(joinOn(key, source(key, part.size())))
                                   : u"DELETE FROM %1 WHERE %2"_s.arg(m_quotedTable, keyCondition(key));
        return run(sql, key, part).numRowsAffected();
    }));
}

StepResult PortableSteps::asRemoval(StepResult result)
{
    if (result.refusal && result.refusal->kind == Refusal::Kind::MissingParent) {
        result.refusal->kind = Refusal::Kind::StillReferenced;
        result.refusal->columnIndexes.clear();
    }
    return result;
}

StepResult PortableSteps::write(const Fields& fields, Rows rows, Capacity capacity, const Statement& statement)
{
    if (!m_table.canRollBack || !m_dialect.writesSeveralRows(m_table))
        capacity.rows = 1;
    StepResult result;
    while (result.done < rows.size()) {
        prefetchAfter(result.done, rows, fields);
        const Rows rest = rows.subspan(result.done);
        const size_t fitting = rowsThatFit(fields, rest, capacity);
        const Rows part = rest.first(capacity.trim ? capacity.trim(fitting) : fitting);
        try {
            if (!writeWhole(part, statement))
                result.refusal = Refusal{.kind = Refusal::Kind::NotAffected};
        } catch (const DatabaseFailure& failure) {
            if (!failure.blamesData())
                throw;
            result.refusal = refusalOf(failure.error);
            if (failure.error.rowIndex && *failure.error.rowIndex < part.size())
                result.hint = result.done + *failure.error.rowIndex;
        }
        if (result.refusal) {
            result.suspects = part.size();
            break;
        }
        result.done += part.size();
    }
    return result;
}

bool PortableSteps::writeWhole(Rows part, const Statement& statement)
{
    // Nothing could be undone, and Aria tables refuse savepoints.
    if (!m_table.canRollBack)
        return statement(part) == std::ssize(part);
    const bool wasSound = !m_database.hasDeferredViolation();
    bool whole = false;
    m_database.savepoint();
    try {
        whole = statement(part) == std::ssize(part);
        if (wasSound && m_database.hasDeferredViolation()) {
            m_database.fail({.cause = DatabaseError::Cause::RefusedData,
                             .message = u"FOREIGN KEY constraint failed"_s,
                             .refusal = Refusal::Kind::MissingParent});
        }
    } catch (const DatabaseFailure& failure) {
        if (failure.blamesData())
            m_database.rollbackSavepoint();
        throw;
    }
    if (whole)
        m_database.releaseSavepoint();
    else
        m_database.rollbackSavepoint();
    return whole;
}

Refusal PortableSteps::refusalOf(const DatabaseError& error) const
{
    const QList<int> columns = constraintColumns(m_table, error);
    return {.kind = error.refusal,
            .databaseMessage = error.message,
            .constraint = error.constraint,
            .columnIndexes = {columns.begin(), columns.end()},
            .endedTransaction = m_database.lostTransaction()};
}

QSqlQuery& PortableSteps::run(const QString& sql, const Fields& fields, Rows rows, Absent absent)
{
    QSqlQuery* query = m_prepared.object(sql);
    if (!query) {
        query = new QSqlQuery(m_database.prepare(sql));
        m_prepared.insert(sql, query);
    }
    QVariantList parameters;
    parameters.reserve(std::ssize(rows) * std::ssize(fields));
    for (const Row row : rows) {
        for (const Field field : fields) {
            if (absent == Absent::AsNull || !row[field.slot].isAbsent())
                parameters.append(m_dialect.bound(column(field), row[field.slot]));
        }
    }
    m_database.run(*query, parameters);
    return *query;
}

PortableSteps::Capacity PortableSteps::capacityFor(const Fields& fields) const
{
    const Dialect::Traits traits = m_dialect.traits();
    return {std::max<size_t>(1, traits.maxParameters / std::max<size_t>(1, fields.size())), traits.maxStatementBytes};
}

size_t PortableSteps::rowsThatFit(const Fields& fields, Rows rows, Capacity capacity)
{
    constexpr size_t bytesPerValue = 16;
    const size_t most = std::min(rows.size(), capacity.rows);
    if (most <= 1 || capacity.bytes == Capacity::anySize)
        return most;
    size_t bytes = 0;
    for (size_t index = 0; index < most; ++index) {
        for (const Field field : fields)
            bytes += bytesPerValue + rows[index][field.slot].text().size();
        if (bytes > capacity.bytes)
            return std::max<size_t>(1, index);
    }
    return most;
}

Fields PortableSteps::joined(Fields first, const Fields& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

QStringList PortableSteps::quotedColumns(const Fields& fields) const
{
    QStringList names;
    for (const Field field : fields)
        names.append(m_dialect.quoted(column(field).name));
    return names;
}

QString PortableSteps::stored(int columnIndex) const
{
    return u"t."_s + m_dialect.quoted(m_table.columns[columnIndex].name);
}

QString PortableSteps::given(size_t fieldIndex)
{
    return u"k.c"_s + QString::number(fieldIndex);
}

bool PortableSteps::isUnique(const Fields& key) const
{
    return m_table.isUnique(columnIndexesOf(key));
}

std::optional<int> PortableSteps::omittedId(const Fields& fields) const
{
    const auto id = std::ranges::find_if(m_table.columns, &Column::generatedId);
    const int index = static_cast<int>(id - m_table.columns.begin());
    if (id == m_table.columns.end() || std::ranges::count(fields, index, &Field::columnIndex) > 0)
        return std::nullopt;
    return index;
}

QString PortableSteps::source(const Fields& fields, size_t rowCount) const
{
    QString parameters;
    for (const Field field : fields)
        parameters += u", "_s + m_dialect.typed(column(field), u"?"_s);
    QStringList rows;
    for (size_t index = 0; index < rowCount; ++index)
        rows.append(QString::number(index) + parameters);
    return m_dialect.inlineTable(QStringList{u"n"_s} + givenColumns(std::ssize(fields)), rows);
}

Dialect::Join PortableSteps::joinOn(const Fields& key, const QString& source) const
{
    Dialect::Join join{.definition = &m_table, .table = m_quotedTable, .source = source, .keyIsUnique = isUnique(key)};
    QStringList conditions;
    for (size_t index = 0; index < key.size(); ++index) {
        const Column& keyColumn = column(key[index]);
        conditions.append(m_dialect.collated(keyColumn, stored(key[index].columnIndex)) + u" = "_s + given(index));
        join.keyColumns.append(m_dialect.collated(keyColumn, m_dialect.quoted(keyColumn.name)));
        join.key.append(keyColumn);
    }
    join.condition = conditions.join(u" AND ");
    return join;
}

QString PortableSteps::updateSql(const Fields& key, const Fields& changed, Dialect::Join join) const
{
    QList<Dialect::Assignment> assignments;
    for (size_t index = 0; index < changed.size(); ++index) {
        const Column& target = column(changed[index]);
        // A column that cannot be assigned must hold the value already.
        if (target.insertOnly && changed.size() > 1)
            join.condition += u" AND "_s + stored(changed[index].columnIndex) + u" = "_s + given(key.size() + index);
        else
            assignments.append({m_dialect.quoted(target.name), given(key.size() + index)});
    }
    return m_dialect.updateByJoin(join, assignments);
}

QString PortableSteps::insertSql(const Fields& fields, Rows rows) const
{
    QString sql = m_dialect.insertInto(m_table, quotedColumns(fields));
    if (fields.empty())
        return sql;
    QStringList parameters;
    for (const Field field : fields)
        parameters.append(m_dialect.insertedParameter(column(field)));
    if (rows.empty())
        return sql + u" VALUES ("_s + parameters.join(u',') + u')';
    const QString byDefault = u"DEFAULT"_s;
    for (size_t rowIndex = 0; rowIndex < rows.size(); ++rowIndex) {
        sql += rowIndex == 0 ? " VALUES ("_L1 : ",("_L1;
        for (qsizetype index = 0; index < parameters.size(); ++index) {
            sql += rows[rowIndex][fields[index].slot].isAbsent() ? byDefault : parameters.at(index);
            sql += index + 1 < parameters.size() ? u',' : u')';
        }
    }
    return sql;
}

QString PortableSteps::keyCondition(const Fields& key) const
{
    QStringList conditions;
    for (const Field field : key)
        conditions.append(m_dialect.collated(column(field), m_dialect.quoted(column(field).name)) + u" = ?"_s);
    return conditions.join(u" AND ");
}

} // namespace rowferry
