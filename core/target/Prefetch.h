#pragma once

#include "core/target/TableSteps.h"

namespace rowferry {

// Rows sorted by key lie all over memory, and waiting for them can take longer than writing them. Called for each row
// in turn, this fetches the values of a later row, and the text of one whose values have arrived by now.
// Unless it is inlined, GCC takes it for a function without effect.
[[gnu::always_inline]] inline void prefetchAfter(size_t index, Rows rows, std::span<const Field> fields)
{
    constexpr size_t distance = 8;
    if (index + 2 * distance >= rows.size())
        return;
    for (const Field field : fields) {
        __builtin_prefetch(rows[index + 2 * distance] + field.slot);
        if (const Value& value = rows[index + distance][field.slot]; value.hasBytes()) {
            __builtin_prefetch(value.text().data());
            __builtin_prefetch(value.text().data() + value.text().size());
        }
    }
}

} // namespace rowferry
