#pragma once

#include "core/source/Source.h"

namespace rowferry::test {

// One record in a form that is easy to compare: its line, then its cells with | between them. Quoted text stands in <>,
// NULL is ~, and a flawed record has its reason in place of the cells: "3:a|<b>|~" or "4!Too few fields".
QByteArray spellRecord(qint64 line, std::span<const Cell> cells);

QByteArrayList readRecords(const Source& source, size_t chunkBytes = 4096, SourcePosition from = {});
QByteArrayList readRecords(ChunkReader& reader);

} // namespace rowferry::test
