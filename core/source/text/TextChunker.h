#pragma once

#include "core/source/Source.h"
#include "core/source/input/TextInput.h"
#include "core/source/text/TextDialect.h"

namespace rowferry {

// All that is needed to read the records of a text file, once its layout is known.
struct TextTable
{
    TextInput input;
    TextDialect dialect; // For fixed-width text: without a quote.
    QList<int> widths; // Of fixed-width text.
    size_t width = 0;
    bool padsShortRows = false;
};

// Cuts the text into chunks of whole records, from a position that counts bytes of UTF-8.
std::unique_ptr<ChunkReader> readTextChunks(std::shared_ptr<const TextTable> table, SourcePosition from,
                                            size_t chunkBytes, std::stop_token stop);

} // namespace rowferry
