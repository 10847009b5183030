#include "core/source/layout/HeaderSearch.h"

#include "core/values/Characters.h"

#include <map>
#include <unordered_set>

namespace rowferry {
namespace {

constexpr size_t mostTitleRows = 100;
constexpr size_t mostDetailRows = 15;
constexpr size_t rowsCompared = 40; // Below a row that may be the header.

bool isYear(const Cell& cell)
{
    const std::optional<int> number = wholeNumberIn(cell);
    return number >= 1900 && number <= 2100;
}

// Such as 2021, 2022, 2023 or 0, 1, 2, which name columns more often than they fill a row.
bool isSeries(std::span<const Cell> cells, std::span<const CellLook> looks)
{
    std::vector<qint64> numbers;
    bool areYears = true;
    for (size_t column = 0; column < looks.size(); ++column) {
        if (!isTyped(looks[column]))
            continue;
        const std::optional<int> number = wholeNumberIn(cells[column]);
        if (!number)
            return false;
        numbers.push_back(*number);
        areYears = areYears && isYear(cells[column]);
    }
    if (numbers.size() < 2)
        return false;
    const qint64 step = numbers[1] - numbers[0];
    const bool isEven =
        std::ranges::adjacent_find(numbers, [step](qint64 a, qint64 b) { return b - a != step; }) == numbers.end();
    if (areYears)
        return numbers.size() > 3
            || (isEven && (numbers.size() == 3 || std::abs(step) == 1 || std::abs(step) == 5 || std::abs(step) == 10));
    const bool followsName = numbers[0] == 1 && numbers.size() > 3 && !isTyped(looks.front());
    return isEven && step == 1 && numbers.size() > 2 && (numbers[0] == 0 || followsName);
}

} // namespace

size_t extentOf(std::span<const Cell> cells)
{
    return static_cast<size_t>(std::find_if_not(cells.rbegin(), cells.rend(), isBlankCell).base() - cells.begin());
}

HeaderSearch::HeaderSearch(std::span<const SampleRow> rows, RowLengths lengths)
    : m_rows(rows.first(std::min(rows.size(), mostTitleRows + rowsCompared)))
    , m_lengths(lengths)
{
    for (const SampleRow& row : m_rows) {
        m_facts.push_back(factsOf(row));
        m_extent = std::max(m_extent, m_facts.back().extent);
    }

    // Titles and notes are single fields, and may well outnumber the rows of a small table.
    std::map<size_t, size_t> votes;
    for (const SampleRow& row : rows)
        votes[row.cells.size()] += row.cells.size() > 1 ? 4 : 1;
    if (rows.size() > 2 && votes.contains(1) && votes[1] + 1 == rows.size())
        votes = {{1, 1}};
    size_t most = 0;
    for (const auto& [length, count] : votes) {
        if (count >= most) {
            most = count;
            m_usualLength = length;
        }
    }
}

HeaderSearch::RowFacts HeaderSearch::factsOf(const SampleRow& row)
{
    RowFacts facts{.extent = extentOf(row.cells)};
    std::unordered_set<std::string_view> texts;
    for (const Cell& cell : std::span(row.cells).first(facts.extent)) {
        facts.looks.push_back(lookOf(cell));
        if (!isBlankCell(cell)) {
            ++facts.filledCount;
            texts.insert(trimmed(cell.text()));
        }
    }
    facts.distinctCount = texts.size();
    return facts;
}

// The look of most of the column's values, or else Text.
CellLook HeaderSearch::columnLook(size_t column, size_t fromRow) const
{
    std::array<size_t, static_cast<size_t>(CellLook::Address) + 1> counts{};
    size_t valueCount = 0;
    for (size_t row = fromRow; row < std::min(m_facts.size(), fromRow + rowsCompared); ++row) {
        if (column < m_facts[row].extent && m_facts[row].looks[column] != CellLook::Empty) {
            ++counts[static_cast<size_t>(m_facts[row].looks[column])];
            ++valueCount;
        }
    }
    if (valueCount == 0)
        return CellLook::Empty;
    const auto* most = std::ranges::max_element(counts);
    return *most * 2 > valueCount ? static_cast<CellLook>(most - counts.begin()) : CellLook::Text;
}

bool HeaderSearch::holdsTypedValues(size_t column, size_t fromRow) const
{
    return isTyped(columnLook(column, fromRow));
}

HeaderSearch::Contrast HeaderSearch::contrastOf(size_t row) const
{
    Contrast contrast;
    size_t yearCount = 0;
    for (size_t column = 0; column < m_extent; ++column) {
        const CellLook below = columnLook(column, row + 1);
        contrast.usedColumnCount += below == CellLook::Empty ? 0 : 1;
        if (!isTyped(below))
            continue;
        ++contrast.typedColumnCount;
        const CellLook look = column < m_facts[row].extent ? m_facts[row].looks[column] : CellLook::Empty;
        if (look == below)
            ++(isYear(m_rows[row].cells[column]) ? yearCount : contrast.valueCount);
        else if (look != CellLook::Empty)
            ++contrast.nameCount;
    }
    if (isSeriesOfNames(row))
        contrast.nameCount += yearCount + std::exchange(contrast.valueCount, 0);
    else if (contrast.nameCount == 0)
        contrast.valueCount += yearCount;
    return contrast;
}

bool HeaderSearch::isSeriesOfNames(size_t row) const
{
    if (!isSeries(m_rows[row].cells, m_facts[row].looks))
        return false;
    if (row + 1 == m_rows.size())
        return std::ranges::any_of(m_rows[row].cells, isYear);
    // Not if the next row is much the same.
    const std::vector<Cell>& next = m_rows[row + 1].cells;
    const auto yearCount = std::ranges::count_if(next, isYear);
    const bool hasOnlyYears = yearCount > 0 && yearCount == std::ranges::count_if(m_facts[row + 1].looks, isTyped);
    return !hasOnlyYears && !isSeries(next, m_facts[row + 1].looks);
}

bool HeaderSearch::isFollowedByGap(size_t row) const
{
    if (row + 1 >= m_rows.size())
        return false;
    qint64 lastLine = m_rows[row].line;
    for (const Cell& cell : m_rows[row].cells)
        lastLine += m_lengths == RowLengths::Meaningful ? std::ranges::count(cell.text(), '\n') : 0;
    return m_rows[row + 1].line > lastLine + 1;
}

bool HeaderSearch::isTooShort(size_t row) const
{
    return m_lengths == RowLengths::Meaningful && m_rows[row].cells.size() < m_usualLength;
}

bool HeaderSearch::fitsTable(size_t row) const
{
    return m_lengths == RowLengths::Arbitrary || (!isTooShort(row) && m_facts[row].extent <= m_usualLength);
}

// A stray cell beside a list does not start a table.
bool HeaderSearch::startsTable(size_t row) const
{
    constexpr ptrdiff_t mostNotes = 8; // Below a small table of figures.
    const auto below = std::span(m_facts).subspan(row + 1, std::min(rowsCompared, m_facts.size() - row - 1));
    const auto wideCount = std::ranges::count_if(below, [](const RowFacts& facts) { return facts.extent > 1; });
    return fitsTable(row)
        && (m_facts[row].extent == 1
            || wideCount * 2 >= std::ssize(below) - (holdsTypedValues(1, row + 1) ? mostNotes : 0));
}

bool HeaderSearch::isTitleAbove(size_t row, size_t header, const Contrast& contrast) const
{
    const RowFacts& facts = m_facts[row];
    if (facts.filledCount > 1 && facts.looks.front() == CellLook::Number && row + 1 < header)
        return false; // It reads as data.

    const std::string_view first = trimmed(m_rows[row].cells.front().text());
    const bool readsAsRemark = first.starts_with("# ") || first.ends_with(':');
    const bool isSetApart = isFollowedByGap(header - 1) && !isFollowedByGap(header);
    const bool isHeaderLast = header + 1 == m_rows.size();
    const size_t nameCount = isHeaderLast ? m_facts[header].distinctCount
                                          : std::min(m_facts[header].distinctCount, contrast.usedColumnCount);

    if (contrast.showsNames()) {
        // Such as "Account, 123" and "Period, May", and then a blank line.
        const bool isInBlockOfDetails = isSetApart && header <= mostDetailRows && facts.filledCount <= 2
            && (facts.filledCount == 1 || std::ranges::any_of(m_facts.front().looks, isTyped)
                || (header > 1 && m_facts[1].looks.front() == CellLook::Text && holdsTypedValues(0, header + 1)));
        return facts.distinctCount < nameCount
            || (contrast.valueCount == 0 && (readsAsRemark || isInBlockOfDetails || !fitsTable(row)));
    }

    // Nothing but words, so that the shapes of the rows are all there is to go by.
    if (isHeaderLast && !isSetApart && !isTooShort(row))
        return false;
    if (facts.filledCount >= nameCount)
        return readsAsRemark && !fitsTable(row);
    const bool isLoneTitle = facts.extent == 1;
    const bool isSparse =
        facts.filledCount * 2 <= nameCount && nameCount > 2 && (facts.extent > facts.filledCount || isTooShort(row));
    return isLoneTitle || isSparse || readsAsRemark || isSetApart;
}

// The lower half of a header in two rows, under group names that leave gaps.
bool HeaderSearch::completesHeader(size_t row) const
{
    const Contrast contrast = contrastOf(row);
    if (!contrast.showsNames() || contrast.valueCount > 0 || isUnitsRow(row) || isTooShort(row))
        return false;
    const std::vector<Cell>& above = m_rows[row - 1].cells;
    for (size_t column = 1; column < m_facts[row].extent; ++column) {
        if (!isBlankCell(m_rows[row].cells[column]) && (column >= above.size() || isBlankCell(above[column])))
            return true;
    }
    return false;
}

// A dash stands for "no unit". Among words alone, or on its own, it is more likely a missing value.
bool HeaderSearch::isDashesOverTypes(size_t row) const
{
    const std::vector<Cell>& cells = m_rows[row].cells;
    bool isOverTypes = false;
    for (size_t column = 0; column < m_facts[row].extent; ++column) {
        if (isBlankCell(cells[column]))
            continue;
        if (trimmed(cells[column].text()) != "-")
            return false;
        isOverTypes = isOverTypes || holdsTypedValues(column, row + 1);
    }
    return isOverTypes && m_facts[row].filledCount > 1;
}

bool HeaderSearch::isUnitsRow(size_t row) const
{
    if (isDashesOverTypes(row))
        return true;
    size_t unitCount = 0;
    size_t otherCount = 0;
    bool hasUnitOverTypes = false;
    for (size_t column = 0; column < m_facts[row].extent; ++column) {
        const CellLook look = m_facts[row].looks[column];
        if (isTyped(look))
            return false;
        if (look == CellLook::Empty)
            continue;
        const bool isAUnit = isUnit(m_rows[row].cells[column]);
        if (column >= m_facts[row - 1].extent || isBlankCell(m_rows[row - 1].cells[column]))
            return false; // A unit has a name above it.
        ++(isAUnit ? unitCount : otherCount);
        hasUnitOverTypes = hasUnitOverTypes || (isAUnit && holdsTypedValues(column, row + 1));
    }
    return hasUnitOverTypes && (unitCount > otherCount || (unitCount >= 2 && unitCount * 2 >= otherCount));
}

// The last row that may be the names and has nothing but titles above it.
std::optional<size_t> HeaderSearch::findHeader() const
{
    size_t header = 0;
    bool hasEvidence = contrastOf(0).showsNames();
    for (size_t row = 1; row < std::min(m_rows.size(), mostTitleRows); ++row) {
        const Contrast contrast = contrastOf(row);
        const bool isAllWords = contrast.typedColumnCount == 0 && std::ranges::none_of(m_facts[row].looks, isTyped);
        const bool mayBeNames =
            contrast.showsNames() || (isAllWords && (!hasEvidence || m_facts[header].filledCount == 1));
        bool isHeader = mayBeNames && startsTable(row) && !isUnitsRow(row);
        for (size_t above = 0; isHeader && above < row; ++above)
            isHeader = isTitleAbove(above, row, contrast);
        if (isHeader) {
            header = row;
            hasEvidence = contrast.showsNames();
        }
    }
    if (header + 1 < m_rows.size() && hasEvidence && completesHeader(header + 1))
        return header + 1;
    if (header == 0 && startsWithData())
        return std::nullopt;
    return header;
}

bool HeaderSearch::startsWithData() const
{
    const size_t first = findDataWithoutHeader();
    if (first + 1 == m_rows.size())
        return first == 0 && std::ranges::any_of(m_facts[first].looks, isTyped) && !isSeriesOfNames(first);
    const Contrast contrast = contrastOf(first);
    return contrast.valueCount > 0 && !contrast.showsNames() && (first == 0 || startsTable(first));
}

size_t HeaderSearch::findDataWithoutHeader() const
{
    size_t row = 0;
    while (row + 1 < m_rows.size() && m_extent > 1 && m_usualLength > 1 && m_facts[row].extent == 1
           && m_facts[row].looks[0] == CellLook::Text && (isTooShort(row) || isFollowedByGap(row)))
        ++row;
    return row;
}

size_t HeaderSearch::findDataBelow(size_t header) const
{
    const auto sameText = [](const Cell& a, const Cell& b) { return a.text() == b.text(); };
    size_t row = header + 1;
    for (bool hasUnits = false; row < m_rows.size(); ++row) {
        const std::vector<Cell>& cells = m_rows[row].cells;
        const bool isRuled =
            std::ranges::all_of(cells, [](const Cell& cell) { return isBlankCell(cell) || isRuling(cell); })
            && std::ranges::any_of(cells, [](const Cell& cell) { return trimmed(cell.text()).size() > 2; });
        const bool isRepeat = std::ranges::equal(cells, m_rows[header].cells, sameText) && contrastOf(row).showsNames();
        if (!isRuled && !isRepeat && (std::exchange(hasUnits, true) || !isUnitsRow(row)))
            break;
    }
    return row;
}

} // namespace rowferry
