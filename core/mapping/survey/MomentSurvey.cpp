#include "core/mapping/survey/MomentSurvey.h"

namespace rowferry {

bool MomentSurvey::addAnySpelling(std::string_view text, qint64 line)
{
    const std::optional<WrittenMoment> moment = parseMoment(text);
    if (!moment)
        return false;

    const bool hasDate = moment->shape != WrittenMoment::Shape::NoDate;
    const Clock clock = moment->clock.value_or(Clock{});
    if (!hasDate || !moment->clock)
        m_parts |= hasDate ? DateAlone : TimeAlone;
    else
        m_parts |= clock.offsetSeconds ? ZonedTimestamp : LocalTimestamp;
    m_hasTwoDigitYears = m_hasTwoDigitYears || moment->twoDigitYear;

    const auto isEdgeYear = [](int year) { return year == 1 || year == 9999; };
    const bool mayLeaveCalendar = clock.offsetSeconds.value_or(0) != 0 && !moment->twoDigitYear
        && isEdgeYear(moment->fields[moment->dependsOnOrder() ? 2 : 0]);
    if (moment->resemblesVersion || clock.nanosecond % 1000 != 0 || (!hasDate && clock.offsetSeconds)
        || mayLeaveCalendar)
        m_unfit.offer(text, line);

    if (moment->dependsOnOrder())
        addOrdered(*moment, text, line);
    else if (hasDate && !moment->dateIn(DateOrder::YearMonthDay, m_firstTwoDigitYear))
        m_unfit.offer(text, line);
    return true;
}

void MomentSurvey::addOrdered(const WrittenMoment& moment, std::string_view text, qint64 line)
{
    const std::array dates{moment.dateIn(DateOrder::DayMonthYear, m_firstTwoDigitYear),
                           moment.dateIn(DateOrder::MonthDayYear, m_firstTwoDigitYear),
                           moment.dateIn(DateOrder::YearMonthDay, m_firstTwoDigitYear)};
    const auto& [dayFirst, monthFirst, yearFirst] = dates;
    if (!dayFirst && !monthFirst && !yearFirst) {
        m_unfit.offer(text, line);
        return;
    }

    m_firstOrdered.offer(text, line);
    m_firstNumbers.add({moment.fields[0], moment.fields[0]});
    m_lastNumbers.add({moment.fields[2], moment.fields[2]});
    for (size_t order = 0; order < dates.size(); ++order) {
        if (!dates[order])
            m_misfits[order].offer(text, line);
    }
    if (!dayFirst || !monthFirst) {
        const DateOrder shown = dayFirst ? DateOrder::DayMonthYear
            : monthFirst                 ? DateOrder::MonthDayYear
                                         : DateOrder::YearMonthDay;
        m_proofs[static_cast<size_t>(shown)].offer(text, line);
    } else if (dayFirst != monthFirst) {
        m_dayOrMonthFirst.offer(text, line);
    }
}

void MomentSurvey::merge(const MomentSurvey& later)
{
    m_parts |= later.m_parts;
    m_hasTwoDigitYears = m_hasTwoDigitYears || later.m_hasTwoDigitYears;
    m_unfit.offer(later.m_unfit);
    m_firstOrdered.offer(later.m_firstOrdered);
    m_dayOrMonthFirst.offer(later.m_dayOrMonthFirst);
    for (size_t order = 0; order < m_proofs.size(); ++order) {
        m_proofs[order].offer(later.m_proofs[order]);
        m_misfits[order].offer(later.m_misfits[order]);
    }
    m_firstNumbers.add(later.m_firstNumbers);
    m_lastNumbers.add(later.m_lastNumbers);
}

// Nearly every 25/06/23 could also be 23 June 2025. That is worth a question only where the last number varies more
// than the first, as days do, or where some date is possible in no other way.
bool MomentSurvey::mayHaveYearFirst() const
{
    return dependsOnOrder() && !misfit(DateOrder::YearMonthDay)
        && (proofOf(DateOrder::YearMonthDay) || m_firstNumbers.size() < m_lastNumbers.size());
}

bool MomentSurvey::showsBothOrders() const
{
    return proofOf(DateOrder::DayMonthYear) && proofOf(DateOrder::MonthDayYear);
}

std::optional<DateOrder> MomentSurvey::order() const
{
    if (showsBothOrders() || mayHaveYearFirst())
        return std::nullopt;
    for (const DateOrder order : {DateOrder::DayMonthYear, DateOrder::MonthDayYear}) {
        if (proofOf(order))
            return order;
    }
    return std::nullopt;
}

bool MomentSurvey::admits(DateOrder order) const
{
    if (order == DateOrder::YearMonthDay)
        return !misfit(order);
    return !proofOf(order == DateOrder::DayMonthYear ? DateOrder::MonthDayYear : DateOrder::DayMonthYear);
}

Example MomentSurvey::ambiguous() const
{
    Example example = m_dayOrMonthFirst;
    if (mayHaveYearFirst()) {
        example.offer(proofOf(DateOrder::DayMonthYear));
        example.offer(m_firstOrdered);
    }
    return example;
}

Example MomentSurvey::unfit(std::optional<DateOrder> order) const
{
    Example example = m_unfit;
    example.offer(order ? misfit(*order) : proofOf(DateOrder::YearMonthDay));
    return example;
}

} // namespace rowferry
