#pragma once

#include "core/model/Table.h"

#include <QHash>

#include <array>

namespace rowferry {

// A name without case, accents, spaces or punctuation: names match when these are equal.
QString matchKey(const QString& name);

// The names of one file or table, for finding the one that a user, a profile or another table means.
class NameIndex
{
public:
    explicit NameIndex(const QStringList& names);

    // Those spelled exactly so, else those that differ in case alone, else those with the same match key.
    QList<int> matches(const QString& name) const;
    // Empty unless exactly one matches.
    std::optional<int> find(const QString& name) const;

private:
    std::array<QHash<QString, QList<int>>, 3> m_byCloseness;
};

// The candidates that may mean the same as `name`, best first: abbreviations, longer forms, typos and synonyms.
QStringList nearNames(const QString& name, const QStringList& candidates);

// Headers as a new table's column names: as written, but short enough for the database and unique in it.
QStringList legalColumnNames(const QStringList& headers, const DatabaseLimits& limits);

} // namespace rowferry
