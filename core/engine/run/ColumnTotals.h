#pragma once

#include "core/history/ImportRecord.h"
#include "core/model/Plan.h"
#include "core/model/Value.h"

namespace rowferry {

// The sum of each number column, for the user to check against the spreadsheet.
class ColumnTotals
{
public:
    ColumnTotals(const Plan& plan, const QList<ColumnTotal>& soFar);

    void add(const Value* row)
    {
        for (Sum& sum : m_sums)
            sum.add(row[sum.slot]);
    }

    QList<ColumnTotal> totals() const;

private:
    // Exact as far as the values are, and fit 38 digits.
    struct Sum
    {
        QString column;
        int slot = 0;
        int scale = 0;
        bool showsScale = true;
        bool isFloat = false;
        int significantDigits = 14; // Of a sum that is not exact.
        qint64 unit = 1; // 10 to the power of the scale.
        __int128 scaled = 0;
        long double rest = 0;

        void add(const Value& value);
        void addDigits(std::string_view digits);
        QString text() const;
    };

    std::vector<Sum> m_sums;
};

} // namespace rowferry
