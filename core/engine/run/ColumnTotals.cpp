#include "core/engine/run/ColumnTotals.h"

#include "core/model/Text.h"

#include <charconv>
#include <cmath>

namespace rowferry {

ColumnTotals::ColumnTotals(const Plan& plan, const QList<ColumnTotal>& soFar)
{
    constexpr int largestScale = 9;
    for (int slot = 0; slot < plan.columns.size() && plan.settled.mode != Mode::Delete; ++slot) {
        const PlannedColumn& planned = plan.columns[slot];
        const Column& column = plan.table.columns[planned.columnIndex];
        const ColumnType::Kind kind = column.type.kind;
        const bool isNumber =
            kind == ColumnType::Kind::Integer || kind == ColumnType::Kind::Decimal || kind == ColumnType::Kind::Float;
        if (!isNumber || planned.origin != PlannedColumn::Origin::File || planned.lookup || column.generatedId)
            continue;

        Sum sum{.column = column.name, .slot = slot, .isFloat = kind == ColumnType::Kind::Float};
        if (column.type.singlePrecision)
            sum.significantDigits = std::numeric_limits<float>::digits10 + 1;
        if (kind == ColumnType::Kind::Decimal) {
            sum.scale = std::clamp(column.type.scale.value_or(largestScale), 0, largestScale);
            sum.showsScale = column.type.scale == sum.scale;
            sum.unit = std::llround(std::pow(10, sum.scale));
        }
        if (const auto earlier = std::ranges::find(soFar, column.name, &ColumnTotal::column); earlier != soFar.end())
            sum.addDigits(earlier->sum.toStdString());
        m_sums.push_back(sum);
    }
}

QList<ColumnTotal> ColumnTotals::totals() const
{
    QList<ColumnTotal> totals;
    for (const Sum& sum : m_sums)
        totals.append({sum.column, sum.text()});
    return totals;
}

void ColumnTotals::Sum::add(const Value& value)
{
    if (value.kind() == Value::Kind::Integer) {
        scaled += static_cast<__int128>(value.integer()) * unit;
    } else if (value.kind() == Value::Kind::Text) {
        addDigits(value.text());
    } else if (value.kind() == Value::Kind::Real) {
        // A decimal that SQLite holds as a double has at most 15 digits, so rounding gives them back.
        const double units = value.real() * static_cast<double>(unit);
        if (!isFloat && showsScale && std::abs(units) < 1e15)
            scaled += static_cast<qint64>(units + std::copysign(0.5, units));
        else
            rest += value.real();
    }
}

void ColumnTotals::Sum::addDigits(std::string_view digits)
{
    constexpr size_t mostCharacters = 20;
    const size_t point = digits.find('.');
    const auto decimals = static_cast<int>(point == std::string_view::npos ? 0 : digits.size() - point - 1);
    if (decimals > scale || digits.size() > mostCharacters) {
        double approximate = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), approximate);
        rest += approximate;
        return;
    }
    __int128 units = 0;
    for (const char digit : digits) {
        if (digit >= '0')
            units = units * 10 + (digit - '0');
    }
    for (int missing = decimals; missing < scale; ++missing)
        units *= 10;
    scaled += digits.starts_with('-') ? -units : units;
}

QString ColumnTotals::Sum::text() const
{
    if (rest != 0) {
        const auto sum = static_cast<double>(rest + static_cast<long double>(scaled) / unit);
        return displayText(Value::ofReal(QString::number(sum, 'g', significantDigits).toDouble()));
    }
    QString digits;
    for (__int128 left = scaled < 0 ? -scaled : scaled; left > 0 || digits.size() <= scale; left /= 10)
        digits.prepend(QChar(u'0' + static_cast<int>(left % 10)));
    QString fraction = digits.last(scale);
    while (!showsScale && fraction.endsWith(u'0'))
        fraction.chop(1);
    return (scaled < 0 ? u"-"_s : QString()) + digits.chopped(scale)
        + (fraction.isEmpty() ? QString() : u'.' + fraction);
}

} // namespace rowferry
