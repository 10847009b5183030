// The commands that work on the history, and write no rows.

#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "core/engine/ExportRejects.h"
#include "core/engine/Job.h"
#include "core/history/ResultText.h"
#include "core/history/Retention.h"

#include <QJsonArray>

namespace rowferry::cli {
namespace {

constexpr int mostDaysToKeep = 36'500;

void printHistory(const History& history, const QList<ImportRecord>& records)
{
    QList<QStringList> rows{{Tr::tr("ID"), Tr::tr("Time"), Tr::tr("Status"), Tr::tr("Read"), Tr::tr("Rejected"),
                             Tr::tr("Table"), Tr::tr("File")}};
    for (const ImportRecord& record : records) {
        const Counts counts = Report(history, record).counts();
        const QString status = statusText(record.status);
        rows.append({record.id, record.importTime.toLocalTime().toString(u"yyyy-MM-dd HH:mm"),
                     record.dryRun ? Tr::tr("%1 (trial run)").arg(status) : status, countText(counts.read()),
                     countText(counts[Outcome::Rejected]), tablesText(record), filesText(record)});
    }
    if (records.isEmpty())
        print(Tr::tr("There are no imports in the history."));
    else
        printTable(rows);
    if (const std::optional<int> days = daysToKeepImports())
        print(Tr::tr("Finished imports are forgotten after %Ln day(s).", nullptr, *days));
}

} // namespace

Exit runHistory(const Arguments& arguments)
{
    if (const std::optional<qint64> days = arguments.number("keep-days", 0, mostDaysToKeep))
        setDaysToKeepImports(*days == 0 ? std::nullopt : std::optional<int>(*days));

    const History history;
    const QList<ImportRecord> records = history.list();
    if (!arguments.has("json")) {
        printHistory(history, records);
        return Exit::Done;
    }
    QJsonArray entries;
    for (const ImportRecord& record : records)
        entries.append(Report(history, record).json());
    printJson(entries);
    return Exit::Done;
}

Exit runStatus(const Arguments& arguments)
{
    const History history;
    const Report report(history, requireImport(history, arguments.operands().first()));
    if (arguments.has("json"))
        printJson(report.json());
    else
        report.printText();
    return Exit::Done;
}

Exit runRejects(const Arguments& arguments)
{
    const std::optional<QString> path = arguments.name("out");
    if (!path)
        throw wrongCall(Tr::tr("Say where to save the rejected rows with --out FILE."));
    const History history;
    const ImportRecord record = requireImport(history, arguments.operands().first());
    const RejectStore::List list = arguments.has("undo") ? RejectStore::List::Undo : RejectStore::List::Import;
    const RejectExport saved = exportRejects(history, record, {*path, !arguments.has("original"), list});

    if (arguments.has("json")) {
        printJson(QJsonObject{{u"id"_s, record.id},
                              {u"rejected"_s, saved.rowCount},
                              {u"saved"_s, QJsonArray::fromStringList(saved.paths)}});
    } else {
        print(Tr::tr("Rejected rows saved in %1: %2").arg(saved.paths.join(", "_L1), countText(saved.rowCount)));
    }
    return Exit::Done;
}

Exit runForget(const Arguments& arguments)
{
    const ImportId id = arguments.operands().first().toLower();
    forgetImport(History(), id); // Not looked up first, so that a damaged record can be forgotten too.
    if (arguments.has("json"))
        printJson(QJsonObject{{u"id"_s, id}, {u"forgotten"_s, true}});
    else
        print(Tr::tr("Import %1 is forgotten. Its table is untouched.").arg(id));
    return Exit::Done;
}

} // namespace rowferry::cli
