#pragma once

#include "core/source/Source.h"

namespace rowferry::test {

inline constexpr QLatin1StringView readingsDiffer("\x01THE READINGS DIFFER. ");

// What a file reads as, on one line: "id|name; 2:1|<Ana>; 3:2|~; 4!Damaged line". The columns come first, and then each
// record after its line. Quoted text stands in <>, NULL is ~ and an absent field is -. A flawed record shows its
// reason. A Failure comes last, as "FAILED: message".
//
// Reading in small chunks, and from the start of each of them, must give the same; otherwise the result starts with
// `readingsDiffer`. A very long table is cut short.
QString tableOf(const QString& fileName, const QByteArray& content, const ReadOptions& options = {});

} // namespace rowferry::test
