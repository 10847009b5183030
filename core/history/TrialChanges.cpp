#include "core/history/TrialChanges.h"

#include "core/model/storage/Files.h"
#include "core/model/storage/Json.h"

#include <QJsonDocument>

namespace rowferry {
namespace {

QString trialChangesPath(const History& history, const ImportId& id)
{
    return history.folderOf(id) + "/changes.json"_L1;
}

} // namespace

template <>
constexpr auto jsonFields<TrialChange> = std::tuple{
    JsonField{"file", &TrialChange::fileIndex}, JsonField{"line", &TrialChange::line},
    JsonField{"key", &TrialChange::key},        JsonField{"column", &TrialChange::column},
    JsonField{"before", &TrialChange::before},  JsonField{"after", &TrialChange::after},
};

void saveTrialChanges(const History& history, const ImportId& id, const QList<TrialChange>& changes)
{
    replaceFile(trialChangesPath(history, id), QJsonDocument(toJson(changes).toArray()).toJson(QJsonDocument::Compact));
}

QList<TrialChange> loadTrialChanges(const History& history, const ImportId& id)
{
    return fromJson<QList<TrialChange>>(JsonNode::parse(readFile(trialChangesPath(history, id)).value_or("[]")));
}

} // namespace rowferry
