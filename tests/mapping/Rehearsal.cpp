#include "tests/mapping/Rehearsal.h"

#include "core/mapping/RowConverter.h"
#include "core/mapping/UniqueRule.h"

namespace rowferry::test {

namespace {

QString rowText(const RowBatch& batch, size_t row)
{
    if (batch.outcomes[row] != Outcome::Pending)
        return batch.outcomes[row] == Outcome::Skipped ? "<skipped>" : '<' + batch.problems.at(row).reason + '>';
    QStringList values;
    for (const Value& value : std::span(batch.row(row), batch.width))
        values.append(value.isAbsent() ? "<absent>" : value.isNull() ? "<null>" : displayText(value));
    return values.join('|');
}

} // namespace

Rehearsal::Rehearsal(const QString& sql, const QByteArray& content, const QString& fileName, Target target)
    : database(target)
    , m_path(m_scratch.write(fileName, content))
{
    profile.create = sql.isEmpty();
    if (fileName.endsWith(".csv"))
        profile.reading.headerRow = 1;
    if (!sql.isEmpty())
        database.execute(sql);
}

std::unique_ptr<Source> Rehearsal::open() const
{
    return openSource(m_path, profile.reading);
}

Plan Rehearsal::plan() const
{
    return makePlan(*open(), profile, *database.open(), options);
}

Plan Rehearsal::answer(const QString& label)
{
    for (const Question::Answer& answer : plan().questions.value(0).answers) {
        if (answer.label == label)
            answer.apply(profile);
    }
    return plan();
}

QStringList Rehearsal::rows(const Plan& plan) const
{
    if (!plan.questions.isEmpty())
        return {questionsOf(plan)};
    const std::unique_ptr<Source> source = open();
    source->addColumns(plan.fileColumns.mid(source->info().columns.size()));
    const RowConverter converter(plan, QDateTime::fromString("2024-05-06T09:08:09.5+02:00", Qt::ISODateWithMs));
    UniqueRule unique(plan);
    QStringList rows;
    const std::unique_ptr<ChunkReader> reader = source->read({}, 4096, {});
    while (const std::optional<Chunk> chunk = reader->next()) {
        RowBatch batch = converter.convert(chunk->parse());
        unique.apply(batch);
        for (size_t row = 0; row < batch.size(); ++row)
            rows.append(rowText(batch, row));
    }
    return rows;
}

QString questionsOf(const Plan& plan)
{
    QStringList texts;
    for (const Question& question : plan.questions)
        texts.append(question.text + ' ' + question.commandLineHint);
    return texts.join('\n');
}

QStringList pairsOf(const Plan& plan)
{
    QStringList pairs;
    for (const PlannedColumn& column : plan.columns)
        pairs.append(plan.table.columns[column.columnIndex].name + '<' + column.mapping.sources.join('+'));
    return pairs;
}

} // namespace rowferry::test
