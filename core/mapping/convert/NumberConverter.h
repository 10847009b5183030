#pragma once

#include "core/mapping/convert/Workspace.h"
#include "core/model/Plan.h"
#include "core/values/Number.h"

namespace rowferry {

// Converts cells for an Integer, Decimal or Float column, exactly or not at all.
class NumberConverter
{
public:
    explicit NumberConverter(const PlannedColumn& column);

    Value convert(Cell cell, Workspace& work) const;

private:
    // Absent where the general path has to decide.
    Value fromPlain(const PlainNumber& plain, Cell cell, Arena& arena) const;
    Value decimalFromPlain(const PlainNumber& plain, Cell cell, Arena& arena) const;

    Value fromAnySpelling(Cell cell, Workspace& work) const;
    bool read(Cell cell, Number& number, Workspace& work) const;
    void rejectSpelling(std::string_view text, Workspace& work) const;
    Value toInteger(const Number& number, std::string_view text, Workspace& work) const;
    Value toDecimal(const Number& number, std::string_view text, Workspace& work) const;
    template <typename Real>
    Value toReal(const Decimal& number, bool nearestWillDo, std::string_view text, Workspace& work) const;

    ColumnType m_type;
    std::optional<DecimalMark> m_mark;
    std::optional<std::string> m_currency; // Any is taken when this is empty.
    char m_markCharacter;
    int m_maxWholeDigits;
    bool m_rounds;
};

} // namespace rowferry
