#pragma once

#include "core/mapping/survey/Example.h"
#include "core/values/MomentParser.h"

namespace rowferry {

// The dates and times of a column: which parts they have, and what they say about the order of day and month.
class MomentSurvey
{
public:
    explicit MomentSurvey(int firstTwoDigitYear)
        : m_firstTwoDigitYear(firstTwoDigitYear)
    {
    }

    // False if the text is not written like a date or time.
    bool add(std::string_view text, qint64 line)
    {
        if (isPlainDate(text)) {
            m_parts |= DateAlone;
        } else if (isPlainTimestamp(text)) {
            m_parts |= LocalTimestamp;
        } else {
            return addAnySpelling(text, line);
        }
        return true;
    }
    void merge(const MomentSurvey& later);

    enum Part { DateAlone = 1, TimeAlone = 2, LocalTimestamp = 4, ZonedTimestamp = 8 };
    int parts() const { return m_parts; }
    bool hasTwoDigitYears() const { return m_hasTwoDigitYears; }
    bool dependsOnOrder() const { return static_cast<bool>(m_firstOrdered); }

    // The one order that the column's own dates allow.
    std::optional<DateOrder> order() const;
    // Whether the dates would all make sense in it, but cannot prove it.
    bool admits(DateOrder order) const;
    bool showsBothOrders() const;
    // A date whose meaning is open until the order is known.
    Example ambiguous() const;
    // A date that is one only in this order.
    const Example& proofOf(DateOrder order) const { return m_proofs[static_cast<size_t>(order)]; }
    // A value that no column of dates or times would take, or none in that order.
    Example unfit(std::optional<DateOrder> order) const;

private:
    struct Span
    {
        int lowest = std::numeric_limits<int>::max();
        int highest = 0;

        void add(const Span& other) { *this = {std::min(lowest, other.lowest), std::max(highest, other.highest)}; }
        int size() const { return highest - lowest; }
    };

    bool addAnySpelling(std::string_view text, qint64 line);
    void addOrdered(const WrittenMoment& moment, std::string_view text, qint64 line);
    bool mayHaveYearFirst() const;
    const Example& misfit(DateOrder order) const { return m_misfits[static_cast<size_t>(order)]; }

    int m_firstTwoDigitYear;
    int m_parts = 0;
    bool m_hasTwoDigitYears = false;
    Example m_unfit;
    Example m_firstOrdered;
    Example m_dayOrMonthFirst;
    std::array<Example, 3> m_proofs;
    std::array<Example, 3> m_misfits;
    Span m_firstNumbers;
    Span m_lastNumbers;
};

} // namespace rowferry
