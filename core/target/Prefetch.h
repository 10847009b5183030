#pragma once

// Rows sorted by key lie all over memory, and waiting for them can take longer than writing them. Unless they are
// inlined, GCC takes these for functions without effect.

#include "core/target/TableSteps.h"

namespace rowferry {

inline constexpr size_t rowsPrefetched = 8;

// Fetches the value of a row far ahead, and the text of a nearer one, whose value has arrived by now.
[[gnu::always_inline]] inline void prefetchSlot(Row far, Row near, int slot)
{
    __builtin_prefetch(far + slot);
    if (const Value& value = near[slot]; value.hasBytes()) {
        __builtin_prefetch(value.text().data());
        __builtin_prefetch(value.text().data() + value.text().size());
    }
}

// To be called for each row in turn.
[[gnu::always_inline]] inline void prefetchAfter(size_t index, Rows rows, std::span<const Field> fields)
{
    if (index + 2 * rowsPrefetched >= rows.size())
        return;
    for (const Field field : fields)
        prefetchSlot(rows[index + 2 * rowsPrefetched], rows[index + rowsPrefetched], field.slot);
}

} // namespace rowferry
