#include "core/mapping/convert/NumberConverter.h"

#include "core/model/Text.h"
#include "core/values/Boolean.h"

#include <charconv>

namespace rowferry {

namespace {

constexpr int digitsInAnyFloat = std::numeric_limits<float>::digits10;

// Both operands are exact, so the quotient is the nearest double.
double quotientOf(const PlainNumber& plain)
{
    return static_cast<double>(plain.digits) / static_cast<double>(powersOfTen[plain.decimals]);
}

Value rejectTooManyDigits(std::string_view text, Workspace& work)
{
    return work.reject(Tr::tr("Too many digits"),
                       Tr::tr("\"%1\" has more digits than the column can keep. Round it.").arg(excerpt(text)));
}

} // namespace

NumberConverter::NumberConverter(const PlannedColumn& column)
    : m_type(column.type)
    , m_mark(column.mapping.decimalMark)
    , m_markCharacter(m_mark ? characterOf(*m_mark) : '\0')
    , m_maxWholeDigits(m_type.precision ? *m_type.precision - m_type.scale.value_or(0)
                                        : std::numeric_limits<int>::max())
    , m_rounds(column.mapping.hasTransform(Transform::Kind::Round))
{
    if (column.mapping.currency)
        m_currency = column.mapping.currency->toStdString();
}

Value NumberConverter::convert(Cell cell, Workspace& work) const
{
    PlainNumber plain;
    if (parsePlainNumber(cell.text(), plain)
        && (plain.mark == 0 || plain.mark == (isTypedNumber(cell) ? '.' : m_markCharacter))) {
        if (const Value value = fromPlain(plain, cell, work.arena); !value.isAbsent())
            return value;
    }
    return fromAnySpelling(cell, work);
}

Value NumberConverter::fromPlain(const PlainNumber& plain, Cell cell, Arena& arena) const
{
    if (m_type.kind == ColumnType::Kind::Integer) {
        const bool fits = plain.decimals == 0 && plain.digits >= m_type.minimum && plain.digits <= m_type.maximum;
        return fits ? Value::ofInteger(plain.digits) : Value();
    }
    if (plain.digits < m_type.minimum
        || plain.wholeDigits + plain.decimals > (m_type.singlePrecision ? digitsInAnyFloat : digitsInAnyDouble))
        return {};
    if (m_type.kind == ColumnType::Kind::Decimal)
        return decimalFromPlain(plain, cell, arena);
    return Value::ofReal(m_type.singlePrecision ? static_cast<float>(quotientOf(plain)) : quotientOf(plain));
}

Value NumberConverter::decimalFromPlain(const PlainNumber& plain, Cell cell, Arena& arena) const
{
    const int scale = m_type.scale.value_or(plain.decimals);
    if (plain.decimals > scale || plain.wholeDigits > m_maxWholeDigits)
        return {};
    if (m_type.storedAsDouble) {
        const double real = quotientOf(plain);
        const auto integer = static_cast<qint64>(real);
        return static_cast<double>(integer) == real ? Value::ofInteger(integer) : Value::ofReal(real);
    }
    if (plain.decimals == scale && plain.mark != ',')
        return Value::ofText(cell.text());

    const size_t markIndex = (plain.digits < 0 ? 1 : 0) + plain.wholeDigits;
    const size_t size = markIndex + 1 + scale;
    char* text = arena.allocate(size);
    std::fill(std::copy_n(cell.data, cell.size, text), text + size, '0');
    text[markIndex] = '.';
    return Value::ofText({text, size});
}

Value NumberConverter::fromAnySpelling(Cell cell, Workspace& work) const
{
    const std::string_view text = cell.text();
    if (const std::optional<bool> truth = m_type.takesBooleans ? parseBoolean(text) : std::nullopt)
        return Value::ofInteger(*truth ? 1 : 0);

    Number number;
    if (!read(cell, number, work))
        return {};
    const bool isSheetNumber = cell.kind == Cell::Kind::SheetNumber;
    const bool toDouble = m_type.kind == ColumnType::Kind::Float && !m_type.singlePrecision;
    if (isSheetNumber && !toDouble) {
        number.value.roundAsSheetsDo();
        number.spelling.decimals = number.value.decimals();
    }
    if (m_rounds && (m_type.scale || m_type.kind == ColumnType::Kind::Integer))
        number.value.roundToPlace(m_type.scale.value_or(0));
    if (number.spelling.leadingZero)
        ++work.tidying.numbersWithLeadingZeros;

    if (m_type.kind == ColumnType::Kind::Integer)
        return toInteger(number, text, work);
    if (number.value.isNegative() && m_type.minimum == 0)
        return work.reject(Tr::tr("Out of range"), Tr::tr("\"%1\" is negative. Enter 0 or more.").arg(excerpt(text)));
    if (m_type.kind == ColumnType::Kind::Decimal)
        return toDecimal(number, text, work);
    return toDouble ? toReal<double>(number.value, m_rounds || isSheetNumber, text, work)
                    : toReal<float>(number.value, m_rounds, text, work);
}

bool NumberConverter::read(Cell cell, Number& number, Workspace& work) const
{
    const std::string_view text = cell.text();
    const std::optional<DecimalMark> mark = isTypedNumber(cell) ? DecimalMark::Point : m_mark;
    if (!parseNumber(text, mark.value_or(DecimalMark::Point), number)) {
        if (mark || !parseNumber(text, DecimalMark::Comma, number))
            rejectSpelling(text, work);
    } else if (Number other; !mark && number.spelling.dependsOnMark() && parseNumber(text, DecimalMark::Comma, other)) {
        work.reject(Tr::tr("Unclear number"),
                    Tr::tr("\"%1\" could have decimals or thousands. Write it without a thousands separator, or with "
                           "a further 0 after its decimals.")
                        .arg(excerpt(text)));
    }

    const std::string_view currency = number.spelling.currency;
    if (!work.problem && !currency.empty() && m_currency && currency != *m_currency) {
        work.reject(Tr::tr("Another currency"),
                    m_currency->empty()
                        ? Tr::tr("\"%1\" has a currency, unlike the column's first amounts. Enter the number alone.")
                              .arg(excerpt(text))
                        : Tr::tr("\"%1\" is not in %2, as the column's other amounts are. Enter it in %2.")
                              .arg(excerpt(text), toQString(*m_currency)));
    }
    return !work.problem;
}

void NumberConverter::rejectSpelling(std::string_view text, Workspace& work) const
{
    const DecimalMark mark = m_mark.value_or(DecimalMark::Point);
    const bool usesPoint = mark == DecimalMark::Point;
    const bool whole = m_type.kind == ColumnType::Kind::Integer;
    if (Number other; parseNumber(text, opposite(mark), other)) {
        const QString message = usesPoint
            ? Tr::tr("\"%1\" is written unlike the column's other numbers, which have a decimal point. Write it like "
                     "1234.5 or 1,234.5.")
            : Tr::tr("\"%1\" is written unlike the column's other numbers, which have a decimal comma. Write it like "
                     "1234,5 or 1.234,5.");
        work.reject(Tr::tr("Another decimal mark"), message.arg(excerpt(text)));
    } else if (text.ends_with('%')) {
        work.reject(
            Tr::tr("Not a number"),
            Tr::tr("\"%1\" is a percentage. Enter the number to be stored, without the sign.").arg(excerpt(text)));
    } else {
        const QString example = whole ? u"12"_s : usesPoint ? u"12.50"_s : u"12,50"_s;
        work.reject(Tr::tr("Not a number"),
                    Tr::tr("\"%1\" is not a number. Enter one, such as %2.").arg(excerpt(text), example));
    }
}

Value NumberConverter::toInteger(const Number& number, std::string_view text, Workspace& work) const
{
    if (number.value.decimals() > 0) {
        return work.reject(Tr::tr("Not a whole number"),
                           Tr::tr("\"%1\" is not a whole number. Enter one without decimals.").arg(excerpt(text)));
    }
    const std::optional<qint64> integer = number.value.toInteger();
    if (integer && *integer >= m_type.minimum && *integer <= m_type.maximum)
        return Value::ofInteger(*integer);

    constexpr quint64 largestUnsigned = std::numeric_limits<quint64>::max();
    if (m_type.takes64UnsignedBits && number.value.magnitude() <= 20) {
        std::string digits(number.value.textSize(0), '0');
        number.value.write(digits.data(), 0);
        if (quint64 parsed = 0; std::from_chars(digits.data(), digits.data() + digits.size(), parsed).ec == std::errc())
            return Value::ofText(work.arena.keep(digits));
    }
    const QString maximum = QString::number(m_type.takes64UnsignedBits ? largestUnsigned : m_type.maximum);
    return work.reject(Tr::tr("Out of range"),
                       Tr::tr("\"%1\" is out of range. Enter a number from %2 to %3.")
                           .arg(excerpt(text), QString::number(m_type.minimum), maximum));
}

Value NumberConverter::toDecimal(const Number& number, std::string_view text, Workspace& work) const
{
    const Decimal& value = number.value;
    if (m_type.scale && !value.isZero() && value.lastPlace() > *m_type.scale) {
        if (*m_type.scale < 0)
            return rejectTooManyDigits(text, work);
        return work.reject(Tr::tr("Too many decimals"),
                           Tr::tr("\"%1\" has too many decimals. Round it to %Ln decimal(s).", nullptr, *m_type.scale)
                               .arg(excerpt(text)));
    }
    if (!value.isZero() && value.magnitude() > m_maxWholeDigits) {
        return work.reject(Tr::tr("Out of range"),
                           Tr::tr("\"%1\" is too large. The column takes at most %Ln digit(s) before the decimals.",
                                  nullptr, std::max(m_maxWholeDigits, 0))
                               .arg(excerpt(text)));
    }
    if (m_type.storedAsDouble) {
        const std::optional<qint64> integer = value.toInteger();
        return integer ? Value::ofInteger(*integer) : toReal<double>(value, false, text, work);
    }

    const int scale = std::max(m_type.scale.value_or(number.spelling.decimals), 0);
    const size_t size = value.textSize(scale);
    char* written = work.arena.allocate(size);
    value.write(written, scale);
    return Value::ofText({written, size});
}

template <typename Real>
Value NumberConverter::toReal(const Decimal& number, bool nearestWillDo, std::string_view text, Workspace& work) const
{
    if (const std::optional<Real> real = nearestWillDo ? number.toNearest<Real>() : number.toExact<Real>())
        return Value::ofReal(*real);
    if (number.toNearest<Real>())
        return rejectTooManyDigits(text, work);
    return work.reject(Tr::tr("Out of range"),
                       Tr::tr("\"%1\" is too large, or too close to 0, for the column.").arg(excerpt(text)));
}

} // namespace rowferry
