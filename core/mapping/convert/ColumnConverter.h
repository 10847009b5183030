#pragma once

#include "core/mapping/convert/CellCleaner.h"
#include "core/mapping/convert/MomentConverter.h"
#include "core/mapping/convert/NumberConverter.h"
#include "core/mapping/convert/RuleChecker.h"
#include "core/mapping/convert/TextConverter.h"

namespace rowferry {

// The whole way of one column's cells: cleaning, conversion to its type, rules, and what an empty one becomes.
class ColumnConverter
{
public:
    ColumnConverter(const PlannedColumn& column, const Plan& plan, const TimeZone& zone);

    // Fills the column's slot in each pending row, or rejects the row.
    void convert(RowBatch& batch, size_t slot) const;

    // Why a fixed value cannot be stored.
    const std::optional<Problem>& fixedValueProblem() const { return m_fixedProblem; }

private:
    struct BooleanConverter
    {
        Value convert(Cell cell, Workspace& work) const;
    };
    using TypeConverter = std::variant<TextConverter, NumberConverter, MomentConverter, BooleanConverter>;

    static TypeConverter converterFor(const PlannedColumn& column, const ReadOptions& reading, const TimeZone& zone);

    template <typename Converter>
    Value valueOf(std::span<const Cell> record, const Converter& converter, Workspace& work) const;
    Value valueOfEmpty(Cell::Kind kind, Workspace& work) const;

    CellCleaner m_cleaner;
    TypeConverter m_converter;
    RuleChecker m_rules;
    std::optional<int> m_sourceIndex; // The one that a problem points at.

    bool m_isRequired; // By a rule.
    bool m_keepsIfBlank;
    bool m_takesEmptyText;
    bool m_isGeneratedId;
    bool m_refusesNull;

    Arena m_fixedText;
    Value m_fixed;
    std::optional<Problem> m_fixedProblem;
};

} // namespace rowferry
