// Values come in the forms that Value.h lists, or as the server printed them: undo also writes back infinity, NaN and
// dates before Christ.

#include "core/target/postgresql/CopyEncoder.h"

#include "core/target/Prefetch.h"
#include "core/values/Characters.h"

#include <bit>
#include <charconv>
#include <chrono>

namespace rowferry {
namespace {

using namespace std::string_view_literals;

constexpr size_t bytesInPiece = 64 * 1024;
constexpr qint64 microsecondsInDay = 86'400'000'000;

using PrintedNumber = std::array<char, 32>;

std::string_view printedForm(const Value& value, PrintedNumber& buffer)
{
    char* const start = buffer.data();
    if (value.kind() == Value::Kind::Integer)
        return {start, std::to_chars(start, start + buffer.size(), value.integer()).ptr};
    if (value.kind() == Value::Kind::Real)
        return {start, std::to_chars(start, start + buffer.size(), value.real()).ptr};
    return value.text();
}

// Takes the digits at the start, and the character after them.
int takeNumber(std::string_view& text)
{
    int number = 0;
    size_t size = 0;
    for (; size < text.size() && isDigit(text[size]); ++size)
        number = number * 10 + (text[size] - '0');
    text.remove_prefix(std::min(size + 1, text.size()));
    return number;
}

qint64 takeDaysSince2000(std::string_view& text)
{
    using namespace std::chrono;
    constexpr qint64 daysIn400Years = 146097; // std::chrono has fewer years than PostgreSQL.
    const bool beforeChrist = text.ends_with("BC");
    const int writtenYear = takeNumber(text);
    const int wholeYear = beforeChrist ? 1 - writtenYear : writtenYear;
    const month monthOfYear(takeNumber(text));
    const day dayOfMonth(takeNumber(text));
    const sys_days date = year(wholeYear % 400) / monthOfYear / dayOfMonth;
    return (date - sys_days(2000y / January / 1)).count() + wholeYear / 400 * daysIn400Years;
}

qint64 microsecondsOf(std::string_view time)
{
    qint64 seconds = takeNumber(time);
    seconds = seconds * 60 + takeNumber(time);
    seconds = seconds * 60 + takeNumber(time);
    const size_t digits = std::min(time.find(' '), time.size());
    qint64 fraction = takeNumber(time);
    for (size_t place = digits; fraction > 0 && place < 6; ++place)
        fraction *= 10;
    return seconds * 1'000'000 + fraction;
}

template <typename Number>
std::optional<Number> infinityIn(std::string_view moment)
{
    if (!moment.ends_with("infinity"))
        return std::nullopt;
    return moment.front() == '-' ? std::numeric_limits<Number>::min() : std::numeric_limits<Number>::max();
}

qint32 encodedDate(std::string_view date)
{
    const std::optional<qint32> infinity = infinityIn<qint32>(date);
    return infinity ? *infinity : static_cast<qint32>(takeDaysSince2000(date));
}

qint64 encodedTimestamp(std::string_view moment)
{
    if (const std::optional<qint64> infinity = infinityIn<qint64>(moment))
        return *infinity;
    const qint64 days = takeDaysSince2000(moment);
    return days * microsecondsInDay + microsecondsOf(moment);
}

template <typename Number>
void appendFixed(WireBuffer& buffer, Number number)
{
    buffer.appendBigEndian(qint32{sizeof number});
    buffer.appendBigEndian(number);
}

// Groups of four digits, counted from the decimal point.
void appendNumeric(WireBuffer& buffer, std::string_view text)
{
    enum : quint16 { Plus = 0, Minus = 0x4000, NotANumber = 0xC000, Infinity = 0xD000, MinusInfinity = 0xF000 };
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    quint16 sign = negative ? Minus : Plus;
    if (text == "NaN" || text == "Infinity") {
        sign = text == "NaN" ? NotANumber : negative ? MinusInfinity : Infinity;
        text = {};
    }

    const size_t point = std::min(text.find('.'), text.size());
    const size_t scale = text.size() - std::min(point + 1, text.size());
    const size_t wholeGroups = (point + 3) / 4;
    const size_t groups = wholeGroups + (scale + 3) / 4;
    buffer.appendBigEndian(static_cast<qint32>(8 + 2 * groups));
    buffer.appendBigEndian(static_cast<quint16>(groups));
    buffer.appendBigEndian(static_cast<qint16>(wholeGroups - 1));
    buffer.appendBigEndian(sign);
    buffer.appendBigEndian(static_cast<quint16>(scale));

    int group = 0;
    size_t filled = wholeGroups * 4 - point;
    const auto add = [&](int digit) {
        group = group * 10 + digit;
        if (++filled % 4 == 0)
            buffer.appendBigEndian(static_cast<qint16>(std::exchange(group, 0)));
    };
    for (const char character : text) {
        if (character != '.')
            add(character - '0');
    }
    while (filled % 4 != 0)
        add(0);
}

void appendEscaped(WireBuffer& buffer, std::string_view text)
{
    const auto isSpecial = [](char byte) { return byte == '\\' || byte == '\t' || byte == '\n' || byte == '\r'; };
    while (true) {
        const size_t plain = std::ranges::find_if(text, isSpecial) - text.begin();
        buffer.append(text.substr(0, plain));
        if (plain == text.size())
            return;
        const char byte = text[plain];
        buffer.append(byte == '\t' ? "\\t"sv : byte == '\n' ? "\\n"sv : byte == '\r' ? "\\r"sv : "\\\\"sv);
        text.remove_prefix(plain + 1);
    }
}

} // namespace

std::string WireBuffer::take()
{
    m_bytes.resize(std::exchange(m_size, 0));
    return std::exchange(m_bytes, {});
}

CopyEncoder::CopyEncoder(const Table& table, const Fields& fields)
    : m_fields(fields)
{
    for (const Field field : fields) {
        const Column& column = table.columns[field.columnIndex];
        m_parts.push_back({field.slot, encodingOf(column), column.type.zoned});
        m_binary = m_binary && m_parts.back().encoding != Encoding::Unknown;
    }
}

CopyEncoder::Encoding CopyEncoder::encodingOf(const Column& column)
{
    const QString& base = column.baseType;
    switch (column.type.kind) {
    case ColumnType::Kind::Integer:
        return base == u"smallint" ? Encoding::Int2 : base == u"integer" ? Encoding::Int4 : Encoding::Int8;
    case ColumnType::Kind::Float:
        return column.type.singlePrecision ? Encoding::Float4 : Encoding::Float8;
    case ColumnType::Kind::Boolean:
        return Encoding::Boolean;
    case ColumnType::Kind::Decimal:
        return Encoding::Numeric;
    case ColumnType::Kind::Date:
        return Encoding::Date;
    case ColumnType::Kind::Time:
        return Encoding::Time;
    case ColumnType::Kind::Timestamp:
        return Encoding::Timestamp;
    case ColumnType::Kind::Text:
        return base == u"\"char\"" ? Encoding::Unknown : Encoding::Text;
    case ColumnType::Kind::Other:
        break;
    }
    return base == u"json" ? Encoding::Text : base == u"jsonb" ? Encoding::Jsonb : Encoding::Unknown;
}

void CopyEncoder::start(Rows rows)
{
    m_rest = rows;
    m_started = false;
}

std::string_view CopyEncoder::nextPiece()
{
    m_buffer.clear();
    if (m_rest.empty())
        return {};
    if (m_binary && !std::exchange(m_started, true))
        m_buffer.append("PGCOPY\n\xFF\r\n\0"
                        "\0\0\0\0\0\0\0\0"sv);
    for (; !m_rest.empty() && m_buffer.size() < bytesInPiece; m_rest = m_rest.subspan(1)) {
        prefetchAfter(0, m_rest, m_fields);
        if (m_binary)
            appendBinary(m_rest.front());
        else
            appendText(m_rest.front());
    }
    if (m_binary && m_rest.empty())
        m_buffer.appendBigEndian(qint16{-1});
    return m_buffer.view();
}

void CopyEncoder::appendBinary(Row row)
{
    m_buffer.appendBigEndian(static_cast<qint16>(m_parts.size()));
    for (const Part& part : m_parts) {
        const Value& value = row[part.slot];
        if (value.isEmpty()) {
            m_buffer.appendBigEndian(qint32{-1});
            continue;
        }
        switch (part.encoding) {
        case Encoding::Int2:
        case Encoding::Int4:
            // A number that does not fit goes at full width, which the server refuses. Narrowed, it would change.
            if (part.encoding == Encoding::Int2 && std::in_range<qint16>(value.integer())) {
                appendFixed(m_buffer, static_cast<qint16>(value.integer()));
                break;
            }
            if (std::in_range<qint32>(value.integer())) {
                appendFixed(m_buffer, static_cast<qint32>(value.integer()));
                break;
            }
            [[fallthrough]];
        case Encoding::Int8:
            appendFixed(m_buffer, value.integer());
            break;
        case Encoding::Float4:
            appendFixed(m_buffer, std::bit_cast<quint32>(static_cast<float>(value.real())));
            break;
        case Encoding::Float8:
            appendFixed(m_buffer, std::bit_cast<quint64>(value.real()));
            break;
        case Encoding::Boolean:
            appendFixed(m_buffer, static_cast<qint8>(value.integer()));
            break;
        case Encoding::Numeric:
            appendNumeric(m_buffer, value.text());
            break;
        case Encoding::Date:
            appendFixed(m_buffer, encodedDate(value.text()));
            break;
        case Encoding::Time:
            appendFixed(m_buffer, microsecondsOf(value.text()));
            break;
        case Encoding::Timestamp:
            appendFixed(m_buffer, encodedTimestamp(value.text()));
            break;
        case Encoding::Jsonb:
            m_buffer.appendBigEndian(static_cast<qint32>(value.text().size() + 1));
            m_buffer.append("\1"sv); // The format's version.
            m_buffer.append(value.text());
            break;
        case Encoding::Text:
        case Encoding::Unknown:
            m_buffer.appendSized(value.text());
            break;
        }
    }
}

void CopyEncoder::appendText(Row row)
{
    PrintedNumber number;
    for (const Part& part : m_parts) {
        const Value& value = row[part.slot];
        if (value.isEmpty()) {
            m_buffer.append("\\N"sv);
        } else {
            appendEscaped(m_buffer, printedForm(value, number));
            if (part.zoned && !value.text().ends_with("infinity"))
                m_buffer.append(" +00"sv);
        }
        m_buffer.append(&part == &m_parts.back() ? "\n"sv : "\t"sv);
    }
}

std::string textArray(Rows rows, Field field)
{
    constexpr qint32 textType = 25;
    WireBuffer buffer;
    // One dimension, NULLs allowed, the type of the elements, their number and the first one's index.
    for (const qint32 head : {1, 1, textType, static_cast<qint32>(rows.size()), 1})
        buffer.appendBigEndian(head);
    PrintedNumber number;
    for (size_t index = 0; index < rows.size(); ++index) {
        prefetchAfter(index, rows, {&field, 1});
        const Value& value = rows[index][field.slot];
        if (value.isEmpty())
            buffer.appendBigEndian(qint32{-1});
        else
            buffer.appendSized(printedForm(value, number));
    }
    return buffer.take();
}

} // namespace rowferry
