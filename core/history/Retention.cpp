#include "core/history/Retention.h"

#include "core/model/Text.h"
#include "core/model/storage/Files.h"

#include <QSettings>

namespace rowferry {
namespace {

constexpr auto keepDaysKey = "history/keepDays"_L1;

} // namespace

std::optional<int> daysToKeepImports()
{
    const int days = QSettings(settingsPath(), QSettings::IniFormat).value(keepDaysKey).toInt();
    return days > 0 ? std::optional(days) : std::nullopt;
}

void setDaysToKeepImports(std::optional<int> days)
{
    makeSettingsFile();
    QSettings settings(settingsPath(), QSettings::IniFormat);
    settings.setValue(keepDaysKey, days.value_or(0));
    settings.sync();
    if (settings.status() != QSettings::NoError)
        throw Failure(Failure::Kind::Fatal, Tr::tr("The settings cannot be saved in %1.").arg(settings.fileName()));
}

QList<ImportId> expiredImports(const History& history, const QDateTime& now)
{
    const std::optional<int> days = daysToKeepImports();
    if (!days)
        return {};
    QList<ImportId> ids;
    for (const ImportRecord& record : history.list()) {
        const bool active = record.status == Status::Queued || record.status == Status::Running;
        const bool finished =
            record.status == Status::Completed || record.status == Status::Undone || (record.dryRun && !active);
        const QDateTime& lastUse = record.endTime.isValid() ? record.endTime : record.importTime;
        if (finished && lastUse.addDays(*days) < now)
            ids.append(record.id);
    }
    return ids;
}

} // namespace rowferry
