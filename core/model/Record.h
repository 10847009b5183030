#pragma once

#include "core/model/Arena.h"
#include "core/model/Problem.h"

#include <QStringList>

#include <span>

namespace rowferry {

// One field as the file has it, in UTF-8, with quotes and escapes undone. Nothing is trimmed or interpreted yet.
struct Cell
{
    // Stored with rejected rows: add at the end only.
    enum class Kind : quint8 {
        Absent, // A key or element that this record lacks.
        Null, // A bare empty field, JSON null, an empty element or sheet cell.
        Bare, // Text that may be trimmed.
        Quoted, // A quoted field or JSON string: a text column gets it as it is.
        Number, // A JSON number, digit for digit.
        SheetNumber, // A workbook's binary number, with a decimal point, in digits that give the same double.
        Boolean, // "true" or "false".
        Temporal, // A workbook's date or time: YYYY-MM-DD, HH:MM:SS[.fff], or both with a space between.
    };

    const char* data = nullptr;
    quint32 size = 0;
    Kind kind = Kind::Null;

    static Cell of(Kind kind, std::string_view text = {})
    {
        return {text.data(), static_cast<quint32>(text.size()), kind};
    }
    std::string_view text() const { return {data, size}; }
};

// A record that could not be read as a row of the table.
struct Flaw
{
    size_t recordIndex = 0;
    Problem problem;
    std::vector<Cell> cells; // As many as it has, which may not be the table's width.
    std::string_view rawText; // Set where the cells do not tell the whole story: a ragged or broken line.
    bool ragged = false; // Nothing is wrong but the number of its cells.
};

// The records of one chunk. A flawed record has its place in `cells` too, but what stands there means nothing.
struct RecordBatch
{
    size_t width = 0;
    std::vector<Cell> cells; // Record after record.
    std::vector<qint64> lines; // Where each record starts: the line or sheet row, from 1.
    std::vector<Flaw> flaws; // By recordIndex.
    QStringList unknownColumns; // Fields that are not among the source's columns (JSON and XML).

    std::shared_ptr<const void> bytes; // With the arena, keeps alive all that the cells point into.
    Arena arena;

    size_t size() const { return lines.size(); }
    std::span<const Cell> record(size_t index) const { return {cells.data() + index * width, width}; }
};

// Where reading can start again. Only the source that gave it knows what it means; the default is the first record.
struct SourcePosition
{
    qint64 byteOffset = 0;
    qint64 line = 0;

    bool operator==(const SourcePosition&) const = default;
};

} // namespace rowferry
