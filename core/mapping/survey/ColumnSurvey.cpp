#include "core/mapping/survey/ColumnSurvey.h"

#include "core/values/Boolean.h"

namespace rowferry {

ColumnSurvey::ColumnSurvey(Aim aim, const ReadOptions& reading)
    : m_aim(aim)
    , m_keepsSpaces(!reading.trim)
    , m_moments(reading.firstTwoDigitYear)
{
}

// No value looks like two things: digits alone are a number, although 1 and 20240131 can be read as more.
bool ColumnSurvey::addAs(Looks looks, Cell cell, qint64 line)
{
    const std::string_view text = cell.text();
    if (looks == Looks::Number)
        return m_numbers.add(cell, line);
    if (looks == Looks::Moment)
        return !std::ranges::all_of(text, isDigit) && m_moments.add(text, line);
    if (looks != Looks::Boolean || isDigit(text.front()) || !parseBoolean(text).has_value())
        return false;
    m_hasClearBoolean = m_hasClearBoolean || !equalsInAnyCase(text, "no");
    return true;
}

void ColumnSurvey::addForType(Cell cell, qint64 line)
{
    const std::string_view text = trimmed(cell.text());
    const bool hasOuterSpaces = m_keepsSpaces && text.size() != cell.size;
    if (!m_keepsSpaces)
        cell = Cell::of(cell.kind, text);
    if (cell.size == 0)
        return;
    if (m_looks != Looks::Empty) {
        if (hasOuterSpaces || !addAs(m_looks, cell, line))
            m_stranger.offer(cell.text(), line);
        return;
    }

    m_first.offer(cell.text(), line);
    m_looks = Looks::Text;
    for (const Looks looks : {Looks::Number, Looks::Moment, Looks::Boolean}) {
        if (m_looks == Looks::Text && !hasOuterSpaces && addAs(looks, cell, line))
            m_looks = looks;
    }
}

[[gnu::flatten]] void ColumnSurvey::add(const RecordBatch& records, std::span<const Outcome> outcomes,
                                        const CellCleaner& cleaner)
{
    Arena arena;
    Workspace work{arena};
    for (size_t row = 0; row < outcomes.size() && !isText(); ++row) {
        if (outcomes[row] != Outcome::Pending)
            continue;
        const Cell cell = cleaner.clean(records.record(row), work);
        if (cell.size == 0)
            work.problem.reset(); // A cell that a step refuses is rejected whatever the type.
        else if (m_aim == Aim::Type)
            addForType(cell, records.lines[row]);
        else if (m_aim == Aim::Numbers)
            m_numbers.add(cell, records.lines[row]);
        else
            m_moments.add(cell.text(), records.lines[row]);
    }
}

void ColumnSurvey::merge(const ColumnSurvey& later)
{
    if (isText())
        return;
    m_numbers.merge(later.m_numbers);
    m_moments.merge(later.m_moments);
    m_hasClearBoolean = m_hasClearBoolean || later.m_hasClearBoolean;
    if (m_looks == Looks::Empty)
        m_looks = later.m_looks;
    m_first.offer(later.m_first);
    m_stranger.offer(later.m_looks == m_looks ? later.m_stranger : later.m_first);
}

} // namespace rowferry
