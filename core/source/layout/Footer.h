#pragma once

#include "core/source/Source.h"

namespace rowferry {

// What the first rows say about how a totals or footnote row would differ from the data.
struct FooterRule
{
    bool applies = false;
    bool firstColumnIsTyped = false; // Numbers or dates, so that words there are a label.
    bool sentenceIsNote = false; // No row of the data is a sentence alone.
    std::vector<std::string> header; // Empty if the file has none.
};

// Makes flaws of the totals and footnotes after the data, and of repeats of the header. To see the end coming, it holds
// back chunks by their certainRecordCount, so that the chunk size makes no difference.
std::unique_ptr<ChunkReader> rejectingFooter(std::unique_ptr<ChunkReader> reader, const FooterRule& rule);

} // namespace rowferry
