#include "tests/engine/Importing.h"

#include "core/history/RejectStore.h"

#include <QTest>

namespace rowferry::test {

Importing::Importing(Target target)
    : history(scratch.path("history"))
    , database(target)
{
}

ImportRequest Importing::request(const QByteArray& content, Profile profile, const QString& fileName) const
{
    if (profile.table.isEmpty())
        profile.table = "t";
    return {.files = {{scratch.write(fileName, content), profile}}, .database = database.url()};
}

ImportRecord Importing::run(const ImportRequest& request) const
{
    JobControl control;
    return runJob(history, queueImport(history, request), control);
}

ImportRecord Importing::run(Job::Kind kind, const ImportRecord& record, std::optional<std::vector<qint64>> rowIds) const
{
    JobControl control;
    return runJob(history, {.kind = kind, .id = record.id, .rowIds = std::move(rowIds)}, control);
}

QList<RejectedRow> Importing::rejectedRows(const ImportRecord& record, bool leftAloneByUndo) const
{
    RejectStore store(history, record.id, leftAloneByUndo ? RejectStore::List::Undo : RejectStore::List::Import);
    return store.rows(store.ids());
}

QList<qint64> Importing::rejectedLines(const ImportRecord& record) const
{
    QList<qint64> lines;
    for (const RejectedRow& row : rejectedRows(record))
        lines.append(row.line);
    return lines;
}

QString summary(const Counts& counts)
{
    QStringList parts;
    for (const Outcome outcome : countedOutcomes) {
        if (counts[outcome] != 0)
            parts.append(QString("%1 %2").arg(counts[outcome]).arg(nameOf(outcome)));
    }
    return parts.join(", ");
}

QString summary(const ImportRecord& record)
{
    if (record.failure)
        return record.failure->message + ' ' + record.failure->details;
    return summary(record.undoCounts.value_or(record.counts()));
}

void addTargetRows()
{
    QTest::addColumn<Target>("target");
    for (const Target target : {Target::Sqlite, Target::Postgresql, Target::Mariadb})
        QTest::newRow(nameOf(target)) << target;
}

} // namespace rowferry::test
