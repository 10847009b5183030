#pragma once

#include "core/mapping/convert/Pattern.h"
#include "core/mapping/convert/Workspace.h"
#include "core/model/Plan.h"
#include "core/values/Decimal.h"
#include "core/values/Moment.h"

#include <set>
#include <variant>

namespace rowferry {

// The argument of `min` or `max`: a number, or a date or time whose order is clear.
using Bound = std::variant<Decimal, Moment>;

std::optional<Bound> parseBound(const QString& text);
bool canBeCompared(const Bound& bound, const ColumnType& type);

// The rules that one value can pass or fail on its own: all but `unique`.
class RuleChecker
{
public:
    RuleChecker(const PlannedColumn& column, const ReadOptions& reading);

    bool isEmpty() const { return m_checks.empty(); }

    // For a cell that is not empty. `text` is what it was converted from.
    void check(std::string_view text, const Value& value, Workspace& work) const;

private:
    struct Check
    {
        Rule rule;
        std::optional<Bound> bound;
        double realBound = 0;
        qint64 maxCharacters = 0;
        std::optional<Pattern> pattern;
        std::set<std::string, std::less<>> choices;
    };

    Check prepare(const Rule& rule) const;
    void apply(const Check& check, std::string_view text, const Value& value, Workspace& work) const;
    void applyBound(const Check& check, std::string_view text, const Value& value, Workspace& work) const;
    std::partial_ordering compare(const Value& value, const Check& check) const;
    std::partial_ordering compareMoment(std::string_view text, const Moment& bound) const;

    ColumnType m_type;
    ReadOptions m_reading;
    std::vector<Check> m_checks;
};

Value rejectAsEmpty(Workspace& work);

} // namespace rowferry
