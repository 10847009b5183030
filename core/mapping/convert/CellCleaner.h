#pragma once

#include "core/mapping/convert/Pattern.h"
#include "core/mapping/convert/Workspace.h"
#include "core/model/Plan.h"
#include "core/values/Characters.h"
#include "core/values/DatePattern.h"

#include <unordered_map>

namespace rowferry {

// A workbook's number as a spreadsheet shows it, without the noise of its last binary digits. Other cells are kept.
Cell asShownInSheet(Cell cell, Arena& arena);

// Makes one column's cell from a record: trims, recognises NULL, joins, and applies the value table and the transforms.
// The survey and the conversion both look at its result, so they cannot disagree.
class CellCleaner
{
public:
    CellCleaner(const PlannedColumn& column, const Profile& profile);

    Cell clean(std::span<const Cell> record, Workspace& work) const
    {
        return m_onlyTrims ? trim(record[m_sourceIndexes.front()], work) : cleanFully(record, work);
    }

private:
    struct Step
    {
        Transform transform;
        Cell argument;
        std::string_view replacement;
        std::optional<Pattern> pattern;
        std::optional<DatePattern> datePattern;
    };

    Cell trim(Cell cell, Workspace& work) const
    {
        const std::string_view text = trimmed(cell.text());
        if (text.size() == cell.size || !(cell.kind == Cell::Kind::Quoted ? m_trimsQuoted : m_trimsBare))
            return cell;
        ++work.tidying.trimmedValues;
        return Cell::of(text.empty() ? Cell::Kind::Null : cell.kind, text);
    }

    Cell typedByUser(const QString& text);
    Cell cleanFully(std::span<const Cell> record, Workspace& work) const;
    Cell read(Cell cell, Workspace& work) const;
    Cell join(std::span<const Cell> record, Workspace& work) const;
    Cell substitute(Cell cell, Workspace& work) const;
    Cell apply(const Step& step, Cell cell, Workspace& work) const;
    Cell truncate(Cell cell) const;
    Cell readDate(const Step& step, Cell cell, Workspace& work) const;

    Arena m_texts;
    ColumnType m_type;
    std::vector<int> m_sourceIndexes;
    Cell m_fixed;
    std::string m_joiner;
    std::vector<std::string> m_nullTexts;
    std::unordered_map<std::string, Cell> m_valueTable; // By case-folded text.
    std::vector<Step> m_steps;
    int m_firstTwoDigitYear;
    bool m_trimsQuoted;
    bool m_trimsBare;
    bool m_defaultFillsAbsent;
    bool m_onlyTrims = false;
};

} // namespace rowferry
