#pragma once

#include "core/model/Counts.h"
#include "core/model/Value.h"

#include <QStringList>

#include <optional>
#include <span>
#include <vector>

namespace rowferry {

// What all the changes in one block of the undo log share. Columns go by name, since the table may gain some.
struct UndoHeader
{
    QString table;
    int fileIndex = 0;
    QStringList columns; // An image of a row has one value for each.
    QList<int> key; // Positions among the columns.
    QList<int> unchecked; // Those that play no part in telling whether the row was edited.
    QList<int> fileColumns; // For each column, the file's column that fills it, or -1.

    // Where the rows are parents that a lookup added: who looked them up.
    QString childTable;
    QString childColumn;
};

// One change, with no more than it takes to reverse it.
struct UndoEntry
{
    Outcome kind = Outcome::Inserted;
    qint64 line = 0;
    quint64 hashAfter = 0; // Unless deleted.
    const Value* values = nullptr; // The key, and the old value of each column that changed. The others are absent.
};

class UndoBlockWriter
{
public:
    explicit UndoBlockWriter(const UndoHeader& header);

    void add(const UndoEntry& entry);
    bool isEmpty() const { return m_entryCount == 0; }
    bool isFull() const;
    QByteArray take(); // And starts a new block.

private:
    void putNumber(quint64 number);
    void putValue(const Value& value);

    const QByteArray m_header;
    const size_t m_width;
    std::string m_bytes;
    size_t m_entryCount = 0;
};

struct UndoBlock
{
    explicit UndoBlock(QByteArray bytes);

    QByteArray content;
    UndoHeader header;
    std::vector<UndoEntry> entries; // In the order of writing.
    std::vector<Value> values;
};

// Tells whether two images of a row are the same.
class ImageHasher
{
public:
    explicit ImageHasher(const UndoHeader& header);
    quint64 operator()(const Value* image) const;

private:
    std::vector<int> m_positions;
};

} // namespace rowferry
