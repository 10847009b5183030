#include "app/cli/Report.h"

#include "app/cli/Terminal.h"
#include "core/engine/Job.h"
#include "core/history/RejectStore.h"
#include "core/history/ResultText.h"
#include "core/model/Text.h"

#include <QJsonArray>

namespace rowferry::cli {
namespace {

constexpr int shownRejectedRows = 5;

QJsonObject countsJson(const Counts& counts)
{
    QJsonObject object{{u"read"_s, counts.read()}};
    for (const Outcome outcome : countedOutcomes)
        object.insert(nameOf(outcome), counts[outcome]);
    return object;
}

QString remedyText(Failure::Remedy remedy)
{
    switch (remedy) {
    case Failure::Remedy::ChooseEncoding:
        return Tr::tr("Name it with --encoding, such as --encoding windows-1252.");
    case Failure::Remedy::EnterPassword:
        return Tr::tr("Give the password in the environment variable ROWFERRY_DB_PASSWORD.");
    case Failure::Remedy::ResumeOrForget:
    case Failure::Remedy::None:
        break;
    }
    return {};
}

QString failureText(const Failure& failure)
{
    // The message often ends with the first line of the details.
    const bool repeats = failure.message.endsWith(failure.details.section(u'\n', 0, 0));
    QStringList lines{failure.message, failure.details.section(u'\n', repeats ? 1 : 0), remedyText(failure.remedy)};
    lines.removeAll(QString());
    return lines.isEmpty() ? Tr::tr("Stopped.") : lines.join(u'\n');
}

} // namespace

Report::Report(History history, ImportRecord record, Subject subject)
    : m_history(std::move(history))
    , m_record(std::move(record))
    , m_subject(subject)
    , m_counts(subject == Subject::Undo ? m_record.undoCounts.value_or(Counts()) : m_record.counts())
{
    if (subject == Subject::Undo) {
        m_record.notes.clear(); // They are about the import.
        m_record.total = m_record.status == Status::Undone ? std::optional(m_counts.read()) : std::nullopt;
    } else if (m_record.status == Status::Running) {
        if (const std::optional<LiveCounts> live = m_history.liveCounts(m_record.id)) {
            m_counts = live->counts;
            m_record.total = live->total;
        }
    }
}

Exit Report::exit() const
{
    if (m_record.failure)
        return m_record.failure->kind == Failure::Kind::NeedsDecision ? Exit::NeedsDecision : Exit::Failed;
    if (m_record.status != (m_subject == Subject::Undo ? Status::Undone : Status::Completed))
        return Exit::Failed;
    return m_counts[Outcome::Rejected] > 0 ? Exit::RowsRejected : Exit::Done;
}

QJsonObject Report::json() const
{
    QJsonObject object = countsJson(m_counts);
    object.insert("id"_L1, m_record.id.isEmpty() ? QJsonValue() : m_record.id);
    object.insert("status"_L1, nameOf(m_record.status));
    object.insert("total"_L1, m_record.total ? *m_record.total : QJsonValue());
    object.insert("notes"_L1, QJsonArray::fromStringList(m_record.notes));
    if (m_record.failure)
        object.insert("error"_L1, failureText(*m_record.failure));
    if (m_record.id.isEmpty())
        return object;

    QJsonArray files;
    for (const FileRecord& file : m_record.files) {
        QJsonObject entry = m_subject == Subject::Import ? countsJson(file.counts) : QJsonObject();
        entry.insert("file"_L1, file.displayName);
        entry.insert("table"_L1, tableOf(file));
        files.append(entry);
    }
    object.insert("files"_L1, files);
    object.insert("database"_L1, m_record.database);
    object.insert("dry_run"_L1, m_record.dryRun);
    object.insert("time"_L1, m_record.importTime.toString(Qt::ISODate));
    return object;
}

void Report::printJson() const
{
    cli::printJson(json());
    printFailure();
}

void Report::printText(const QStringList& exportPaths) const
{
    const QString heading = m_record.dryRun ? Tr::tr("Trial run %1, %2 into %3: %4. Nothing was saved.")
                                            : Tr::tr("Import %1, %2 into %3: %4");
    print(heading.arg(m_record.id, filesText(m_record), tablesText(m_record), statusText(m_record.status)));
    print(countsText(m_counts));

    if (m_subject == Subject::Import) {
        for (const FileRecord& file : m_record.files) {
            if (m_record.files.size() > 1)
                print("  "_L1 + Tr::tr("%1 into %2: %3").arg(file.displayName, tableOf(file), countsText(file.counts)));
            for (const ColumnTotal& total : file.totals)
                print((m_record.files.size() > 1 ? u"    "_s : QString())
                      + Tr::tr("Sum of %1: %2").arg(total.column, total.sum));
        }
        if (m_record.undoCounts)
            print(Tr::tr("Undo: %1").arg(countsText(*m_record.undoCounts)));
        for (const QString& note : m_record.notes)
            print(Tr::tr("Note: %1").arg(note));
    }
    printRejectedRows(exportPaths);
    printFailure();

    if (!failedWithNothingSaved(m_record.status, m_counts) && !obstacleTo(Job::Kind::Resume, m_record))
        print(Tr::tr("To go on from there: rowferry-cli resume %1").arg(m_record.id));
}

void Report::printFailure() const
{
    if (m_record.failure)
        printError(failureText(*m_record.failure));
}

void Report::printRejectedRows(const QStringList& exportPaths) const
{
    const bool isUndo = m_subject == Subject::Undo;
    if (m_counts[Outcome::Rejected] == 0)
        return;
    RejectStore store(m_history, m_record.id, isUndo ? RejectStore::List::Undo : RejectStore::List::Import);
    const QList<RejectedRow> rows = store.rowsAfter(0, shownRejectedRows);
    if (rows.isEmpty())
        return;

    print();
    for (const RejectedRow& row : rows) {
        const FileRecord file = m_record.files.value(row.fileIndex);
        const QString reason = describe(row.problem, row.line, file.columns);
        print(m_record.files.size() > 1 ? Tr::tr("%1: %2").arg(file.displayName, reason) : reason);
    }
    if (const qint64 more = m_counts[Outcome::Rejected] - rows.size(); more > 0)
        print(Tr::tr("... and %1 more.").arg(countText(more)));

    if (!exportPaths.isEmpty())
        print(Tr::tr("The rejected rows are in %1.").arg(exportPaths.join(", "_L1)));
    else
        print(Tr::tr("To save the rejected rows: rowferry-cli rejects %1 --out FILE")
                  .arg(isUndo ? m_record.id + " --undo"_L1 : m_record.id));
}

Exit reportFailure(const Failure& failure, bool asJson)
{
    const Report report(History(), {.status = Status::Failed, .failure = failure});
    if (asJson)
        report.printJson();
    else
        report.printFailure();
    return report.exit();
}

ImportRecord requireImport(const History& history, const ImportId& id)
{
    if (std::optional<ImportRecord> record = history.find(id.toLower()))
        return *record;
    throw Failure(Failure::Kind::NeedsDecision,
                  Tr::tr("There is no import \"%1\" in the history. To list them: rowferry-cli history").arg(id));
}

} // namespace rowferry::cli
