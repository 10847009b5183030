// The steps that only read. Each is one SELECT over the given rows, which a tuned path can answer in its own way.

#include "core/target/PortableSteps.h"

#include "core/model/Text.h"

#include <QRegularExpression>
#include <QSqlQuery>

#include <unordered_map>

namespace rowferry {
namespace {

constexpr size_t rowsInPage = 4096;
constexpr size_t bytesInPage = size_t{4} << 20;

void appendBytesOf(const Value& value, std::string& bytes)
{
    const qint64 head = value.hasBytes() ? std::ssize(value.text()) : value.integer();
    bytes += static_cast<char>(value.kind());
    bytes.append(reinterpret_cast<const char*>(&head), sizeof head);
    if (value.hasBytes())
        bytes += value.text();
}

} // namespace

Matches PortableSteps::fetch(const Fields& key, const std::vector<int>& columnIndexes, Rows rows)
{
    Question question{.inputs = key, .manyAnswers = !isUnique(key)};
    QStringList selected = QStringList{u"k.n"_s} + readColumns(columnIndexes, question.columns);
    const std::optional<Column> handle = handleColumn();
    if (handle) {
        selected.append(u"t."_s + handle->name);
        question.columns.append(*handle);
    }
    question.sql = [&](const QString& source) {
        Dialect::Join join = joinOn(key, source);
        join.handle = handle ? handle->name : QString();
        return selectMatches(join, selected.join(u", "));
    };

    const size_t width = columnIndexes.size();
    Matches matches{.width = width,
                    .counts = std::vector<quint8>(rows.size()),
                    .handles = std::vector(rows.size(), Value::null()),
                    .values = std::vector(rows.size() * width, Value::null())};
    // A key may match millions of rows, so only the text of its first match is kept.
    Arena scratch;
    ask(question, rows, question.manyAnswers ? scratch : matches.arena, [&](size_t index, const Value* values) {
        quint8& count = matches.counts[index];
        if (count == 0) {
            std::transform(values, values + width, matches.values.data() + index * width, [&](const Value& value) {
                const bool inScratch = question.manyAnswers && value.hasBytes();
                return inScratch ? Value::ofText(matches.arena.keep(value.text()), value.kind()) : value;
            });
        }
        matches.handles[index] = handle && count == 0 ? values[width] : Value::null();
        count = count == 0 ? 1 : 2;
        if (scratch.bytes() > bytesInPage)
            scratch = {};
    });
    return matches;
}

QString PortableSteps::selectMatches(const Dialect::Join& join, const QString& selectList) const
{
    return m_dialect.selectByJoin(join, selectList);
}

void PortableSteps::scan(const std::vector<int>& columnIndexes, const std::function<void(const Matches&)>& onPage)
{
    Question question{.manyAnswers = true};
    const QStringList selected = QStringList{u"0"_s} + readColumns(columnIndexes, question.columns);
    question.sql = [&](const QString&) { return u"SELECT %1 FROM %2 t"_s.arg(selected.join(u", "), m_quotedTable); };

    Matches page{.width = columnIndexes.size()};
    askOnce(question, {}, page.arena, [&](size_t, const Value* values) {
        page.counts.push_back(1);
        page.handles.push_back(Value::null());
        page.values.insert(page.values.end(), values, values + page.width);
        if (page.counts.size() >= rowsInPage || page.arena.bytes() >= bytesInPage) {
            onPage(page);
            page = {.width = columnIndexes.size()};
        }
    });
    if (!page.counts.empty())
        onPage(page);
}

std::vector<size_t> PortableSteps::groupKeys(const Fields& key, Rows rows)
{
    Question question{.inputs = key};
    QStringList selected{u"k.n"_s};
    for (size_t index = 0; index < key.size(); ++index) {
        selected.append(m_dialect.comparable(column(key[index]), given(index)));
        question.columns.append(Column());
    }
    question.sql = [&](const QString& source) { return u"SELECT %1 FROM %2"_s.arg(selected.join(u", "), source); };

    Arena arena;
    std::string bytes;
    std::vector<std::string_view> forms(rows.size());
    ask(question, rows, arena, [&](size_t index, const Value* values) {
        bytes.clear();
        for (const Value& value : std::span(values, key.size()))
            appendBytesOf(value, bytes);
        forms[index] = arena.keep(bytes);
    });

    std::unordered_map<std::string_view, size_t> firstWithForm(rows.size());
    std::vector<size_t> firsts(rows.size());
    for (size_t index = 0; index < rows.size(); ++index)
        firsts[index] = forms[index].empty() ? index : firstWithForm.try_emplace(forms[index], index).first->second;
    return firsts;
}

std::vector<Value> PortableSteps::normalise(Field field, Rows rows, Arena& arena)
{
    const auto sql = [&](const QString& source) {
        return u"SELECT k.n, %1 FROM %2"_s.arg(m_dialect.readable(column(field), given(0)), source);
    };
    std::vector<Value> normal(rows.size());
    std::ranges::transform(rows, normal.begin(), [&](Row row) { return row[field.slot]; });
    ask({{field}, sql, {column(field)}}, rows, arena,
        [&](size_t index, const Value* values) { normal[index] = *values; });
    return normal;
}

std::optional<Suspects> PortableSteps::suspectsOf(const QString& check, const Fields& fields, Rows rows)
{
    const QString expression = m_dialect.checkExpression(m_database, m_table, check);
    Suspects suspects;
    QStringList selected{u"k.n AS rowferry_row"_s};
    for (int columnIndex = 0; columnIndex < m_table.columns.size(); ++columnIndex) {
        const QString& name = m_table.columns[columnIndex].name;
        const QRegularExpression word(uR"((?<!\w)%1(?!\w))"_s.arg(QRegularExpression::escape(name)),
                                      QRegularExpression::CaseInsensitiveOption);
        if (!expression.contains(word) && !expression.contains(m_dialect.quoted(name)))
            continue;
        const auto field = std::ranges::find(fields, columnIndex, &Field::columnIndex);
        if (field == fields.end())
            return std::nullopt;
        selected.append(given(suspects.fields.size()) + u" AS "_s + m_dialect.quoted(name));
        suspects.fields.push_back(*field);
    }
    // A question mark in the expression would pass for a parameter.
    if (suspects.fields.empty() || expression.contains(u'?'))
        return std::nullopt;

    const auto sql = [&](const QString& source) {
        return u"SELECT rowferry_row FROM (SELECT %1 FROM %2) AS t WHERE NOT (%3)"_s.arg(selected.join(u", "), source,
                                                                                         expression);
    };
    Arena arena;
    ask({suspects.fields, sql}, rows, arena, [&](size_t index, const Value*) { suspects.rowIndexes.push_back(index); });
    return suspects;
}

QStringList PortableSteps::readColumns(const std::vector<int>& columnIndexes, QList<Column>& columns) const
{
    QStringList expressions;
    for (const int index : columnIndexes) {
        columns.append(m_table.columns[index]);
        expressions.append(m_dialect.readable(columns.last(), stored(index)));
    }
    return expressions;
}

void PortableSteps::ask(const Question& question, Rows rows, Arena& arena, const Answer& answer)
{
    const Capacity capacity = questionCapacity(question);
    for (size_t offset = 0, count = 0; offset < rows.size(); offset += count) {
        count = rowsThatFit(question.inputs, rows.subspan(offset), capacity);
        askOrHalve(question, rows.subspan(offset, count), offset, arena, answer);
    }
}

void PortableSteps::askOrHalve(const Question& question, Rows part, size_t offset, Arena& arena, const Answer& answer)
{
    const bool guarded = m_dialect.traits().errorsAbortTransaction && m_database.isInTransaction();
    if (guarded)
        m_database.savepoint();
    // A refusal can come after some answers, which must not be counted twice.
    std::vector<bool> answered(part.size());
    bool refused = false;
    try {
        askOnce(question, part, arena, [&](size_t index, const Value* values) {
            answered[index] = true;
            answer(offset + index, values);
        });
    } catch (const DatabaseFailure& failure) {
        if (!failure.blamesData())
            throw;
        refused = true;
    }
    if (guarded)
        m_database.rollbackSavepoint();
    if (!refused || part.size() == 1)
        return;

    const Answer ifNew = [&](size_t index, const Value* values) {
        if (!answered[index - offset])
            answer(index, values);
    };
    const size_t half = part.size() / 2;
    askOrHalve(question, part.first(half), offset, arena, ifNew);
    askOrHalve(question, part.subspan(half), offset + half, arena, ifNew);
}

void PortableSteps::askOnce(const Question& question, Rows part, Arena& arena, const Answer& answer)
{
    const QString sql = question.sql(part.empty() ? QString() : source(question.inputs, part.size()));
    QSqlQuery& query = run(sql, question.inputs, part);
    std::vector<Value> values(question.columns.size());
    while (m_database.nextRow(query)) {
        const size_t rowIndex = query.value(0).toULongLong(); // First, since ODBC reads columns in order.
        for (int index = 0; index < question.columns.size(); ++index)
            values[index] = m_dialect.fetched(question.columns[index], query.value(index + 1), arena);
        answer(rowIndex, values.data());
    }
    query.finish();
}

} // namespace rowferry
