#include "core/target/postgresql/PostgresSteps.h"

#include "core/model/Text.h"
#include "core/target/postgresql/CopyEncoder.h"

#include <charconv>

namespace rowferry {
namespace {

constexpr size_t rowsInCopy = size_t{1} << 20;
constexpr size_t rowsInArrays = size_t{1} << 16;
constexpr size_t bytesInArrays = size_t{8} << 20;
constexpr int handleOffsetBits = 16;

struct Setting
{
    QString statement() const { return u"SET LOCAL %1 TO %2"_s.arg(name, value); }

    QStringView name;
    QStringView value;
};

// The planner prices each ctid as a page read at random, and would rather scan the table.
constexpr Setting cheapHandles{u"random_page_cost", u"0.01"};

// Without statistics the planner may take a large table for an empty one, and scan the given rows for each of its own.
// Any plan without nested loops takes about linear time.
constexpr Setting noNestedLoops{u"enable_nestloop", u"off"};

// "(block,offset)" as one number, so that handles sort in the order of the table's pages.
Value handleOf(std::string_view ctid)
{
    qint64 block = 0;
    qint64 offset = 0;
    const char* const end = ctid.data() + ctid.size();
    std::from_chars(std::from_chars(ctid.data() + 1, end, block).ptr + 1, end, offset);
    return Value::ofInteger(block << handleOffsetBits | offset);
}

std::string ctidArray(std::span<const Value> handles)
{
    constexpr qint32 tidType = 27;
    WireBuffer buffer;
    for (const qint32 head : {1, 0, tidType, static_cast<qint32>(handles.size()), 1})
        buffer.appendBigEndian(head);
    for (const Value& handle : handles) {
        buffer.appendBigEndian(qint32{6});
        buffer.appendBigEndian(static_cast<quint32>(handle.integer() >> handleOffsetBits));
        buffer.appendBigEndian(static_cast<quint16>(handle.integer()));
    }
    return buffer.take();
}

std::string_view textAt(const PGresult* result, int row, int column)
{
    return {PQgetvalue(result, row, column), static_cast<size_t>(PQgetlength(result, row, column))};
}

} // namespace

PostgresSteps::PostgresSteps(SqlDatabase& database, PostgresLink& link, const Table& table)
    : PortableSteps(database, table)
    , m_link(link)
{
    // COPY skips rules, and refuses views and row-level security. A ctid is unique only within one partition.
    const QString sql = uR"(
        SELECT relkind <> 'v' AND NOT relhasrules AND NOT row_security_active(c.oid),
               relkind = 'r' AND NOT relhasrules AND NOT relhassubclass AND has_table_privilege(c.oid, 'SELECT'), attname
        FROM pg_class c LEFT JOIN pg_index ON indrelid = c.oid AND indisvalid AND indpred IS NULL
        LEFT JOIN pg_attribute ON attrelid = c.oid AND attnum = indkey[0]
        WHERE c.oid = to_regclass(?))"_s;
    for (const QVariantList& row : database.select(sql, {m_quotedTable})) {
        m_takesCopy = row[0].toBool();
        m_hasHandles = row[1].toBool();
        m_leadingColumns.append(row[2].toString());
    }
}

StepResult PostgresSteps::insert(const Fields& fields, Rows rows, std::vector<qint64>* newIds)
{
    if (!omittedId(fields))
        newIds = nullptr;
    const bool hasMoney = std::ranges::any_of(fields, [&](Field field) { return column(field).baseType == u"money"; });
    if (m_takesCopy && !newIds && !fields.empty() && !hasMoney)
        return copy(fields, rows);
    return insertFromArrays(fields, rows, newIds);
}

StepResult PostgresSteps::copy(const Fields& fields, Rows rows)
{
    CopyEncoder encoder(m_table, fields);
    const QString sql = u"COPY %1 (%2) FROM STDIN (FORMAT %3)"_s.arg(m_quotedTable, quotedColumns(fields).join(u", "),
                                                                     encoder.isBinary() ? u"binary"_s : u"text"_s);
    return write(fields, rows, {rowsInCopy}, [&](Rows part) {
        encoder.start(part);
        return m_link.copy(sql, [&] { return encoder.nextPiece(); });
    });
}

StepResult PostgresSteps::insertFromArrays(const Fields& fields, Rows rows, std::vector<qint64>* newIds)
{
    const QString ending =
        newIds ? u" RETURNING "_s + m_dialect.quoted(m_table.columns[*omittedId(fields)].name) : QString();
    const size_t idsBefore = newIds ? newIds->size() : 0;
    const auto keepIds = [&](const PGresult* result) {
        for (int row = 0; row < PQntuples(result); ++row)
            newIds->push_back(std::strtoll(PQgetvalue(result, row, 0), nullptr, 10));
    };
    StepResult result = write(fields, rows, {rowsInArrays, bytesInArrays}, [&](Rows part) {
        const QString sql = fields.empty()
            ? u"INSERT INTO %1 SELECT FROM generate_series(1, %2)"_s.arg(m_quotedTable, QString::number(part.size()))
            : m_dialect.insertInto(m_table, quotedColumns(fields))
                + u" SELECT %1 FROM %2"_s.arg(givenColumns(std::ssize(fields)).join(u", "), arraySource(fields));
        return m_link.run(sql + ending, arrays(fields, part), keepIds);
    });
    if (newIds)
        newIds->resize(idsBefore + result.done);
    return result;
}

StepResult PostgresSteps::update(const Fields& key, const Fields& changed, Rows rows, std::span<const Value> handles)
{
    return change(key, joined(key, changed), rows, handles,
                  [&](const Dialect::Join& join) { return updateSql(key, changed, join); });
}

StepResult PostgresSteps::remove(const Fields& key, Rows rows, std::span<const Value> handles)
{
    return asRemoval(
        change(key, key, rows, handles, [&](const Dialect::Join& join) { return m_dialect.deleteByJoin(join); }));
}

StepResult PostgresSteps::change(const Fields& key, const Fields& fields, Rows rows, std::span<const Value> handles,
                                 const JoinedStatement& statement)
{
    const bool byHandle = m_hasHandles && !handles.empty() && !handles.front().isEmpty();
    Dialect::Join join = joinOn(key, arraySource(fields, byHandle));
    if (byHandle)
        join.condition += u" AND t.ctid = k.handle AND t.ctid = ANY ($%1)"_s.arg(fields.size() + 1);
    const QString sql = statement(join);
    std::vector<Setting> settings;
    if (byHandle)
        settings.push_back(cheapHandles);
    if (!m_table.hasTriggers
        && (byHandle || !hasIndexFor(key))) // A trigger would keep the plans that it makes meanwhile.
        settings.push_back(noNestedLoops);

    StepResult result = write(fields, rows, {rowsInArrays, bytesInArrays}, [&](Rows part) {
        PostgresLink::Parameters parameters = arrays(fields, part);
        if (byHandle)
            parameters.push_back({ctidArray(handles.subspan(part.data() - rows.data(), part.size())), true});
        for (const Setting& setting : settings)
            m_link.defer(setting.statement());
        const qint64 count = m_link.run(sql, parameters);
        for (const Setting& setting : settings)
            m_link.defer(Setting{setting.name, u"DEFAULT"}.statement());
        return count;
    });
    if (!byHandle || !result.refusal || result.refusal->kind != Refusal::Kind::NotAffected)
        return result;

    // Every update moves its row, so a handle may just be stale.
    const size_t offset = result.done;
    result = change(key, fields, rows.subspan(offset), {}, statement);
    result.done += offset;
    return result;
}

std::optional<Column> PostgresSteps::handleColumn() const
{
    return m_hasHandles ? std::optional(Column{.name = u"ctid"_s}) : std::nullopt;
}

// Each statement may cost a scan of the table where the key is not unique, and its answers are not held at once.
PortableSteps::Capacity PostgresSteps::questionCapacity(const Question& question) const
{
    const size_t factor = question.manyAnswers ? 4 : 1;
    return {rowsInArrays * factor, bytesInArrays * factor};
}

void PostgresSteps::askOnce(const Question& question, Rows part, Arena& arena, const Answer& answer)
{
    const int width = static_cast<int>(question.columns.size());
    const int handleIndex = width > 0 && m_hasHandles && question.columns.last().name == u"ctid" ? width - 1 : -1;
    std::vector<Value> values(width);
    const auto onRows = [&](const PGresult* result) {
        for (int row = 0; row < PQntuples(result); ++row) {
            for (int index = 0; index < width; ++index) {
                const std::string_view text = textAt(result, row, index + 1);
                if (PQgetisnull(result, row, index + 1))
                    values[index] = Value::null();
                else if (index == handleIndex)
                    values[index] = handleOf(text);
                else
                    values[index] = storedValue(question.columns[index].type, text, arena);
            }
            answer(std::strtoull(PQgetvalue(result, row, 0), nullptr, 10), values.data());
        }
    };

    const QString sql = question.sql(arraySource(question.inputs));
    if (!question.manyAnswers) {
        m_link.run(sql, arrays(question.inputs, part), onRows);
        return;
    }
    // The savepoint around a question is always rolled back, and the setting with it.
    if (!part.empty() && m_database.isInTransaction() && !hasIndexFor(question.inputs))
        m_link.defer(noNestedLoops.statement());
    m_link.stream(sql, arrays(question.inputs, part), onRows);
}

QString PostgresSteps::arraySource(const Fields& fields, bool withHandles) const
{
    QStringList names = givenColumns(std::ssize(fields));
    QStringList selected{u"position - 1 AS n"_s};
    QStringList lists;
    for (qsizetype index = 0; index < names.size(); ++index) {
        selected.append(m_dialect.typed(column(fields[index]), names[index]) + u" AS "_s + names[index]);
        lists.append(u"CAST($%1 AS text[])"_s.arg(index + 1));
    }
    if (withHandles) {
        lists.append(u"CAST($%1 AS tid[])"_s.arg(names.size() + 1));
        names.append(u"handle"_s);
        selected.append(names.last());
    }
    return u"(SELECT %1 FROM unnest(%2) WITH ORDINALITY AS u (%3, position)) AS k"_s.arg(
        selected.join(u", "), lists.join(u", "), names.join(u", "));
}

PostgresLink::Parameters PostgresSteps::arrays(const Fields& fields, Rows rows)
{
    PostgresLink::Parameters parameters;
    for (const Field field : fields)
        parameters.push_back({textArray(rows, field), true});
    return parameters;
}

bool PostgresSteps::hasIndexFor(const Fields& key) const
{
    return std::ranges::any_of(key, [&](Field field) { return m_leadingColumns.contains(column(field).name); });
}

} // namespace rowferry
