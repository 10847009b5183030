#pragma once

#include "core/model/Record.h"

namespace rowferry {

// A cell that owns its text.
struct StoredCell
{
    Cell::Kind kind = Cell::Kind::Null;
    QByteArray text;

    bool operator==(const StoredCell&) const = default;
};

struct RejectedRow
{
    qint64 id = 0; // Given by the store. Ascends in file order.
    int fileIndex = 0;
    qint64 line = 0;
    Problem problem;
    QList<StoredCell> cells; // As read.
    QByteArray rawText; // Of a ragged or broken line.
    bool flawed = false; // The reader refused it, so it stays rejected until it is edited.
    std::optional<QList<StoredCell>> editedCells;

    const QList<StoredCell>& currentCells() const { return editedCells ? *editedCells : cells; }
};

// The whole sentence: Line 5, Net price: "call us" is not a number. Enter one, such as 12.50.
QString describe(const Problem& problem, qint64 line, const QStringList& fileColumns);

} // namespace rowferry
