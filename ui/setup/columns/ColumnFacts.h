#pragma once

#include "core/engine/preview/Preview.h"

namespace rowferry {

// All that a preview says about one column of the table. It points into the preview.
struct ColumnFacts
{
    ColumnFacts(const Preview& preview, int columnIndex);

    QStringList sources() const; // The names of the file's columns.
    bool isMapped() const; // To the file or a fixed value.
    QString before(qsizetype recordIndex) const;
    QString after(qsizetype recordIndex) const;
    QString beforeAndAfter(qsizetype recordIndex) const; // 21,5 → 21.50

    // Records with different values, those that change first.
    QList<qsizetype> exampleRecords(qsizetype maxCount) const;
    QList<qsizetype> failingRecords() const;
    QString problemSummary() const; // "2 problems in the first 1,000 rows"
    bool seemsToNeedLookup() const; // It wants ids, and most of what it gets is none.

    const Preview& preview;
    const Column& column;
    const PlannedColumn* planned = nullptr;
    QList<CellOutcome> cells; // For each record of the sample, if planned.
    bool isKey = false;
    const LookupOffer* lookupOffer = nullptr;
    const Question* question = nullptr;
    QString suggestedSource;
};

// NULL and empty text in a form that tells them apart.
QString outcomeText(const CellOutcome& cell);

QString lookupLabel(const Lookup& lookup); // "Look up by name in product_categories"

} // namespace rowferry
