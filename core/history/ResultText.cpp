#include "core/history/ResultText.h"

#include "core/model/Text.h"

namespace rowferry {
namespace {

QString countedText(Outcome outcome, qint64 count)
{
    const std::array texts{Tr::tr("%1 added"),   Tr::tr("%1 updated"), Tr::tr("%1 unchanged"),
                           Tr::tr("%1 deleted"), Tr::tr("%1 skipped"), Tr::tr("%1 rejected")};
    return texts.at(static_cast<size_t>(outcome)).arg(countText(count));
}

QString firstAndMore(const ImportRecord& record, QString (*nameOfFile)(const FileRecord&))
{
    QStringList names;
    for (const FileRecord& file : record.files)
        names.append(nameOfFile(file));
    names.removeDuplicates();
    if (names.size() <= 1)
        return names.value(0);
    return Tr::tr("%1 and %2 more").arg(names.first(), countText(names.size() - 1));
}

} // namespace

QString statusText(Status status)
{
    const std::array texts{Tr::tr("Waiting"),   Tr::tr("Running"), Tr::tr("Paused"),    Tr::tr("Interrupted"),
                           Tr::tr("Cancelled"), Tr::tr("Failed"),  Tr::tr("Completed"), Tr::tr("Undone")};
    return texts.at(static_cast<size_t>(status));
}

QString outcomeText(Outcome outcome)
{
    const std::array texts{Tr::tr("Added"),   Tr::tr("Updated"), Tr::tr("Unchanged"),
                           Tr::tr("Deleted"), Tr::tr("Skipped"), Tr::tr("Rejected")};
    return texts.at(static_cast<size_t>(outcome));
}

QString countsText(const Counts& counts)
{
    QStringList terms;
    for (const Outcome outcome : countedOutcomes) {
        if (counts[outcome] != 0 || (outcome != Outcome::Deleted && outcome != Outcome::Skipped))
            terms.append(countedText(outcome, counts[outcome]));
    }
    return Tr::tr("%1 read = %2").arg(countText(counts.read()), terms.join(" + "_L1));
}

QString tableOf(const FileRecord& file)
{
    return file.table.isEmpty() ? file.profile.table : file.table;
}

QString filesText(const ImportRecord& record)
{
    return firstAndMore(record, [](const FileRecord& file) { return file.displayName; });
}

QString tablesText(const ImportRecord& record)
{
    return firstAndMore(record, tableOf);
}

} // namespace rowferry
