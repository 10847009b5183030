#include "ui/result/ImportText.h"

#include "core/history/ResultText.h"
#include "core/mapping/Spelling.h"
#include "core/model/Text.h"
#include "ui/common/Widgets.h"
#include "ui/imports/ImportEntry.h"
#include "ui/setup/destination/ModeBar.h"

namespace rowferry {
namespace {

// Digit by digit, since a sum may have more of them than a double holds.
QString sumInLocale(const QString& sum)
{
    const QLocale locale;
    QString whole = sum.section(u'.', 0, 0);
    const QString fraction = sum.section(u'.', 1);
    for (qsizetype at = whole.size() - 3; at > 0 && whole[at - 1].isDigit() && !sum.contains(u'e'); at -= 3)
        whole.insert(at, locale.groupSeparator());
    return fraction.isEmpty() ? whole : whole + locale.decimalPoint() + fraction;
}

QString mappingInWords(const ColumnMapping& mapping)
{
    QStringList parts{mapping.fixedValue ? Tr::tr("Always \"%1\"").arg(*mapping.fixedValue)
                                         : mapping.sources.join(" + "_L1)};
    if (!mapping.valueTable.isEmpty())
        parts.append(Tr::tr("with a value table"));
    for (const Transform& transform : mapping.transforms)
        parts.append(spell(transform));
    for (const Rule& rule : mapping.rules)
        parts.append(spell(rule));
    if (mapping.lookup)
        parts.append(Tr::tr("looked up by %1 in %2").arg(mapping.lookup->matchColumn, mapping.lookup->table));
    if (mapping.lookup && mapping.lookup->createMissing)
        parts.append(Tr::tr("missing ones added"));
    if (mapping.keepIfBlank)
        parts.append(Tr::tr("kept where the cell is blank"));
    return parts.join(", "_L1);
}

QList<QStringList> fileSettings(const FileRecord& file)
{
    const Profile profile = file.settled.value_or(file.profile);
    const ReadOptions& reading = profile.reading;
    const QString delimiter = reading.delimiter.value_or(QString());
    QList<QStringList> rows{
        {Tr::tr("File"), file.path},
        {Tr::tr("Profile"), file.profile.name},
        {file.createsTable ? Tr::tr("New table") : Tr::tr("Table"), file.table.isEmpty() ? profile.table : file.table},
        {Tr::tr("Mode"), modeLabel(profile.mode)},
        {Tr::tr("Match on"), needsKey(profile.mode) ? profile.key.join(", "_L1) : QString()},
        {Tr::tr("All or nothing"), profile.atomic ? Tr::tr("Yes") : QString()},
        {Tr::tr("Most rejected rows"), profile.maxRejects ? countText(*profile.maxRejects) : QString()},
    };
    for (const RowFilter& filter : profile.filters)
        rows.append({Tr::tr("Only rows where"), Tr::tr("%1 is \"%2\"").arg(filter.source, filter.text)});
    for (const ColumnMapping& mapping : profile.columns) {
        if (mapping.fixedValue || !mapping.sources.isEmpty())
            rows.append({Tr::tr("Column %1").arg(mapping.column), mappingInWords(mapping)});
    }
    rows.append({
        {Tr::tr("Format"), reading.format ? nameOf(*reading.format).toUpper() : QString()},
        {Tr::tr("Encoding"), reading.encoding.value_or(QString())},
        {Tr::tr("Delimiter"), delimiter == u'\t' ? Tr::tr("Tab") : delimiter},
        {Tr::tr("Sheet"), reading.sheet.value_or(QString())},
        {Tr::tr("Record list"), reading.records.value_or(QString())},
        {Tr::tr("Header line"), reading.headerRow > 0 ? QString::number(*reading.headerRow) : QString()},
        {Tr::tr("Time zone"), reading.timeZone},
    });
    rows.removeIf([](const QStringList& row) { return row.last().isEmpty(); });
    return rows;
}

} // namespace

QString headingText(const ImportEntry& entry)
{
    const ImportRecord& record = entry.record;
    if (entry.isBusy()) {
        if (entry.job == Job::Kind::Undo || record.undoCounts)
            return Tr::tr("Undoing the import");
        if (entry.job == Job::Kind::Retry)
            return Tr::tr("Retrying rejected rows");
        return record.dryRun ? Tr::tr("Trial run") : Tr::tr("Importing");
    }
    if (record.status != Status::Completed)
        return record.dryRun ? Tr::tr("Trial run not finished: nothing was saved") : statusText(record.status);
    if (record.dryRun)
        return Tr::tr("Trial run: nothing was saved");
    const int rejected = pluralCount(record.counts()[Outcome::Rejected]);
    return rejected == 0 ? statusText(record.status) : Tr::tr("Completed, with %Ln rejected row(s)", nullptr, rejected);
}

QString circumstancesText(const ImportEntry& entry)
{
    const ImportRecord& record = entry.record;
    return Tr::tr("%1 into %2 on %3, %4", "the file, table, database and time")
        .arg(filesText(record), tablesText(record), entry.databaseText(),
             QLocale().toString(record.importTime.toLocalTime(), QLocale::ShortFormat));
}

QString savedText(const ImportRecord& record)
{
    const Counts counts = record.counts();
    const qint64 saved = counts[Outcome::Inserted] + counts[Outcome::Updated] + counts[Outcome::Deleted];
    return saved == 0 || record.dryRun ? Tr::tr("Nothing was saved.")
                                       : Tr::tr("%Ln row(s) saved.", nullptr, pluralCount(saved));
}

QString undoForecastText(const ImportRecord& record)
{
    const Counts counts = record.counts();
    QStringList sentences;
    if (const int added = pluralCount(counts[Outcome::Inserted]))
        sentences.append(Tr::tr("%Ln added row(s) will be removed.", nullptr, added));
    if (const int updated = pluralCount(counts[Outcome::Updated]))
        sentences.append(Tr::tr("%Ln updated row(s) will get the old values back.", nullptr, updated));
    if (const int deleted = pluralCount(counts[Outcome::Deleted]))
        sentences.append(Tr::tr("%Ln deleted row(s) will be put back.", nullptr, deleted));
    if (std::ranges::any_of(record.files, [](const FileRecord& file) { return file.profile.mode == Mode::Replace; }))
        sentences.append(Tr::tr("The rows that were replaced will be put back."));
    sentences.append(Tr::tr("Rows that anyone has edited since will be left alone and listed."));
    return sentences.join(u'\n');
}

QString undoCountsText(const Counts& counts)
{
    return Tr::tr("Rows undone: %1 removed, %2 changed back, %3 put back. Left alone: %4.")
        .arg(countText(counts[Outcome::Deleted]), countText(counts[Outcome::Updated]),
             countText(counts[Outcome::Inserted]), countText(counts[Outcome::Rejected]));
}

QString durationText(qint64 seconds)
{
    const qint64 minutes = (seconds + 30) / 60;
    if (seconds < 100)
        return Tr::tr("%1 s").arg(seconds);
    return minutes < 60 ? Tr::tr("%1 min").arg(minutes) : Tr::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

QList<ColumnTotal> totalsInWords(const ImportRecord& record)
{
    QList<ColumnTotal> totals;
    for (const FileRecord& file : record.files) {
        const QString prefix = record.files.size() > 1 ? file.displayName + ": "_L1 : QString();
        for (const ColumnTotal& total : file.totals)
            totals.append({prefix + total.column, sumInLocale(total.sum)});
    }
    return totals;
}

QString resultAsText(const ImportEntry& entry)
{
    const ImportRecord& record = entry.record;
    QStringList lines{headingText(entry), circumstancesText(entry), countsText(record.counts())};
    if (record.files.size() > 1) {
        for (const FileRecord& file : record.files)
            lines.append(file.displayName + ": "_L1 + countsText(file.counts));
    }
    if (record.undoCounts)
        lines.append(undoCountsText(*record.undoCounts));
    for (const ColumnTotal& total : totalsInWords(record))
        lines.append(Tr::tr("Total of %1: %2").arg(total.column, total.sum));
    lines.append(record.notes);
    if (const std::optional<Failure> failure = entry.failure())
        lines.append(failure->message);
    return lines.join(u'\n');
}

TextTable::Content filesTable(const ImportRecord& record)
{
    TextTable::Content table{.headers = {Tr::tr("File"), Tr::tr("Table"), Tr::tr("Read")}, .numberColumns = {2}};
    for (const Outcome outcome : countedOutcomes) {
        table.numberColumns.append(table.headers.size());
        table.headers.append(outcomeText(outcome));
    }
    for (const FileRecord& file : record.files) {
        QStringList row{file.displayName, file.table, countText(file.counts.read())};
        for (const Outcome outcome : countedOutcomes)
            row.append(countText(file.counts[outcome]));
        table.rows.append(row);
    }
    return table;
}

TextTable::Content settingsTable(const ImportEntry& entry)
{
    TextTable::Content table{{Tr::tr("Setting"), Tr::tr("Value")}, {{Tr::tr("Database"), entry.record.databaseUrl}}};
    for (const FileRecord& file : entry.record.files)
        table.rows.append(fileSettings(file));
    table.rows.append({Tr::tr("Id for the command line"), entry.record.id});
    return table;
}

TextTable::Content changesTable(const ImportRecord& record, const QList<TrialChange>& changes)
{
    const bool severalFiles = record.files.size() > 1;
    const QString nothing = Tr::tr("(no value)");
    TextTable::Content table{{Tr::tr("Line"), Tr::tr("Row"), Tr::tr("Column"), Tr::tr("Now"), Tr::tr("Would become")}};
    if (severalFiles)
        table.headers.prepend(Tr::tr("File"));
    for (const TrialChange& change : changes) {
        table.rows.append({QString::number(change.line), change.key, change.column, change.before.value_or(nothing),
                           change.after.value_or(nothing)});
        if (severalFiles)
            table.rows.last().prepend(record.files.value(change.fileIndex).displayName);
    }
    return table;
}

} // namespace rowferry
