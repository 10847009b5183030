#pragma once

// Turns scanned text into cells.

#include "core/source/layout/Layout.h"
#include "core/source/text/TextChunker.h"

namespace rowferry {

struct TextSlice
{
    std::shared_ptr<const void> owner;
    std::string_view text; // Whole records.
    qint64 firstLine = 1;
    size_t recordCount = 0; // With blank rows.
};

RecordBatch parseTextRecords(const TextTable& table, const TextSlice& slice);

// The first rows of a file, of any length, for detection. Blank rows are left out.
struct TextSample
{
    struct Origin
    {
        std::string_view text;
        bool isBroken = false; // Its cells are then split without regard to quotes.
    };

    std::vector<SampleRow> rows;
    std::vector<Origin> origins; // One for each row.
    Arena arena;
};

struct SampleRequest
{
    std::string_view text; // Read up to its last line end.
    bool moreFollows = false;
    qint64 firstLine = 1;
    size_t rowCount = 200;
    qint64 countedFromLine = 0; // Earlier rows come on top of `rowCount`.
};

// With widths, the text is fixed-width.
TextSample sampleText(const SampleRequest& request, const TextDialect& dialect, const QList<int>& widths = {});

} // namespace rowferry
