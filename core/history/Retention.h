#pragma once

#include "core/history/History.h"

namespace rowferry {

// The user's setting for how long imports stay in the history. Empty, the default, keeps them until they are forgotten.
std::optional<int> daysToKeepImports();
void setDaysToKeepImports(std::optional<int> days);

// The imports that ended longer ago than that. One that could be resumed never expires.
QList<ImportId> expiredImports(const History& history, const QDateTime& now = QDateTime::currentDateTimeUtc());

} // namespace rowferry
