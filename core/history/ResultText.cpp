#include "core/history/ResultText.h"

#include "core/model/Text.h"

namespace rowferry {
namespace {

QString countedText(Outcome outcome, qint64 count)
{
    const int n = pluralCount(count);
    const std::array texts{Tr::tr("%Ln added", nullptr, n),     Tr::tr("%Ln updated", nullptr, n),
                           Tr::tr("%Ln unchanged", nullptr, n), Tr::tr("%Ln deleted", nullptr, n),
                           Tr::tr("%Ln skipped", nullptr, n),   Tr::tr("%Ln rejected", nullptr, n)};
    return texts.at(static_cast<size_t>(outcome));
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
    return Tr::tr("%Ln read", nullptr, pluralCount(counts.read())) + " = "_L1 + terms.join(" + "_L1);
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
