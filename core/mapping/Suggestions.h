#pragma once

// What the window proposes for a plan. None of it applies until the user accepts it.

#include "core/model/Plan.h"

namespace rowferry {

struct SuggestedSource
{
    QString column; // Of the table.
    QString source; // Of the file.

    bool operator==(const SuggestedSource&) const = default;
};

// Pairs the table's unfilled columns with the unused file columns whose names come close, each at most once.
QList<SuggestedSource> suggestSources(const Plan& plan);

// The column by which people would name a row of `parent`, which a foreign key references by `idColumn`.
std::optional<QString> suggestMatchColumn(const Table& parent, const QString& idColumn);

} // namespace rowferry
