#pragma once

#include "core/model/Failure.h"

namespace rowferry {

inline constexpr size_t largestRecordBytes = size_t{64} * 1024 * 1024;
inline constexpr size_t largestColumnCount = 16384;

Failure recordTooLarge(qint64 line);
Failure tooManyColumns();

} // namespace rowferry
