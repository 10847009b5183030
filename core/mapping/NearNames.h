#pragma once

#include "core/mapping/ColumnNames.h"

namespace rowferry {

// A name taken apart for comparing with others.
class NameParts
{
public:
    explicit NameParts(const QString& name);

    // From 0, for names that have nothing to do with each other, to 1 for those that match.
    double nearness(const NameParts& other) const;

private:
    QString m_key;
    QString m_stem;
    QStringList m_words;
};

} // namespace rowferry
