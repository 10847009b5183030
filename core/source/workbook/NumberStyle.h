#pragma once

// In Excel's files a date is only a number whose style shows it as one.

#include "core/model/Record.h"

#include <unordered_map>

namespace rowferry {

enum class Epoch { From1900, From1904 };

struct NumberStyle
{
    enum class Kind { Plain, Date, DateAndTime, Time, Duration, ZeroPadded };

    Kind kind = Kind::Plain;
    size_t digitCount = 0; // When zero-padded.

    static NumberStyle ofCode(std::string_view formatCode);
    bool operator==(const NumberStyle&) const = default;
};

// A workbook's cell styles, as far as they change what a number means.
class NumberStyles
{
public:
    Epoch epoch = Epoch::From1900;

    void defineFormat(size_t formatId, std::string_view formatCode); // Before the styles that use it.
    void addStyle(size_t formatId);

    // `number` is as a Cell of kind SheetNumber has it. What is no date in spite of its style stays a number.
    Cell cellOf(std::string_view number, size_t styleIndex, Arena& arena) const
    {
        const bool isPlain = styleIndex >= m_styles.size() || m_styles[styleIndex].kind == NumberStyle::Kind::Plain;
        return isPlain ? Cell::of(Cell::Kind::SheetNumber, number) : styled(number, m_styles[styleIndex], arena);
    }

private:
    Cell styled(std::string_view number, const NumberStyle& style, Arena& arena) const;

    std::unordered_map<size_t, NumberStyle> m_formats;
    std::vector<NumberStyle> m_styles;
};

// Whether the text is a number as XML spells it. Scripts sometimes put other things in a number's cell.
bool isSheetNumber(std::string_view text);

// 1, 0, true or false.
Cell cellOfTruth(std::string_view text);

// For a date or time in ISO form, as .ods and strict .xlsx store it. A duration is like PT12H30M00S.
Cell cellOfIsoMoment(std::string_view text, Arena& arena);

} // namespace rowferry
