#pragma once

#include "core/history/History.h"

namespace rowferry {

// A value that a trial run would change. An empty optional is NULL.
struct TrialChange
{
    int fileIndex = 0;
    qint64 line = 0;
    QString key;
    QString column;
    std::optional<QString> before;
    std::optional<QString> after;
};

inline constexpr qint64 trialChangeRowLimit = 10'000;

void saveTrialChanges(const History& history, const ImportId& id, const QList<TrialChange>& changes);
QList<TrialChange> loadTrialChanges(const History& history, const ImportId& id);

} // namespace rowferry
