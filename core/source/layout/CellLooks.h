#pragma once

// What single cells look like, as far as finding the table needs to know.

#include "core/model/Record.h"

namespace rowferry {

enum class CellLook {
    Empty, // Or a placeholder such as n/a.
    Text,
    Number,
    Moment,
    Boolean,
    Address, // Of e-mail or the web.
};

CellLook lookOf(const Cell& cell);

// Whether a column's name would hardly look like this.
inline bool isTyped(CellLook look)
{
    return look != CellLook::Empty && look != CellLook::Text;
}

std::optional<int> wholeNumberIn(const Cell& cell);

// Such as kg, [m/s] or (in thousands).
bool isUnit(const Cell& cell);

// Such as ------, as drawn under a header.
bool isRuling(const Cell& cell);

enum class TotalLabel { None, Exact, WithMoreWords };
TotalLabel totalLabelIn(const Cell& cell);

// Such as Average or Max, which may just as well be a value.
bool namesStatistic(const Cell& cell);

// Such as "Source: the census" or "* estimated".
bool startsLikeNote(const Cell& cell);

bool isSentence(const Cell& cell);

} // namespace rowferry
