#include "app/cli/Commands.h"
#include "app/cli/JobWatcher.h"
#include "app/cli/ProfileOptions.h"
#include "app/cli/Terminal.h"
#include "core/engine/plan/Planner.h"
#include "core/mapping/TypeInWords.h"
#include "core/model/storage/Files.h"
#include "core/model/storage/Json.h"

#include <QTemporaryDir>

namespace rowferry::cli {
namespace {

Inspection inspectFile(const QString& path, const ReadOptions& reading)
{
    JobWatcher watcher;
    JobControl& control = watcher.control();
    const auto onProgress = [&](double fraction) { control.setProgress({Progress::Phase::Checking, fraction}); };
    onProgress(0);
    return inspect(*openSource(path, reading), {.stop = control.stopToken(), .onProgress = onProgress});
}

QJsonObject inspectionJson(const Inspection& inspection)
{
    const SourceInfo& info = inspection.info;
    QJsonArray columns;
    for (qsizetype index = 0; index < info.columns.size(); ++index)
        columns.append(
            QJsonObject{{u"name"_s, info.columns[index]}, {u"type"_s, nameOf(inspection.types[index].kind)}});
    return {
        {u"format"_s, toJson(info.settings.format)},
        {u"delimiter"_s, toJson(info.settings.delimiter)},
        {u"quote"_s, toJson(info.settings.quote)},
        {u"header_row"_s, toJson(info.settings.headerRow)},
        {u"sheet"_s, toJson(info.settings.sheet)},
        {u"sheets"_s, toJson(info.sheets)},
        {u"records"_s, toJson(info.settings.records)},
        {u"rows"_s, inspection.recordCount},
        {u"columns"_s, columns},
        {u"notes"_s, toJson(info.notes)},
    };
}

void printInspection(const Inspection& inspection)
{
    const SourceInfo& info = inspection.info;
    QList<QStringList> facts;
    const auto add = [&](const QString& label, const std::optional<QString>& value) {
        if (value && !value->isEmpty())
            facts.append({label, *value == u'\t' ? u"tab"_s : *value});
    };
    add(Tr::tr("Format"), toJson(info.settings.format).toString());
    add(Tr::tr("Delimiter"), info.settings.delimiter);
    add(Tr::tr("Quote"), info.settings.quote);
    add(Tr::tr("Escape"), info.settings.escape);
    if (!info.sheets.isEmpty())
        add(Tr::tr("Sheet"), info.settings.sheet);
    if (info.sheets.size() > 1)
        add(Tr::tr("All sheets"), info.sheets.join(", "_L1));
    if (!info.recordLists.isEmpty())
        add(Tr::tr("Records"), info.settings.records);
    if (const std::optional<int> line = info.settings.headerRow)
        add(Tr::tr("Header"), *line == 0 ? Tr::tr("None") : Tr::tr("Line %1").arg(*line));
    add(Tr::tr("Rows"), countText(inspection.recordCount));
    printTable(facts);

    QList<QStringList> columns{{Tr::tr("Column"), Tr::tr("Type")}};
    for (qsizetype index = 0; index < info.columns.size(); ++index)
        columns.append({info.columns[index], typeInWords(inspection.types[index])});
    print();
    printTable(columns);
    if (!info.notes.isEmpty())
        print();
    for (const QString& note : info.notes)
        print(Tr::tr("Note: %1").arg(note));
}

} // namespace

Exit runInspect(const Arguments& arguments)
{
    const ReadOptions reading = profileFrom(arguments).reading;
    QString path = arguments.operands().first();
    std::optional<QTemporaryDir> folder;
    if (isStream(path)) {
        if (!folder.emplace().isValid())
            throw cannotWrite(QDir::tempPath(), folder->errorString());
        const QString copyPath = folder->filePath(u"input"_s);
        copyStream(std::exchange(path, copyPath), copyPath);
    }

    const Inspection inspection = inspectFile(path, reading);
    if (arguments.has("json"))
        printJson(inspectionJson(inspection));
    else
        printInspection(inspection);
    return Exit::Done;
}

} // namespace rowferry::cli
