#include "core/source/workbook/NumberStyle.h"

#include "core/values/Characters.h"

#include <charconv>
#include <chrono>
#include <cmath>

namespace rowferry {

namespace {

constexpr qint64 millisecondsPerDay = 86'400'000;
constexpr double lastSerial = 2'958'465; // 9999-12-31

NumberStyle builtInStyle(size_t id)
{
    using enum NumberStyle::Kind;
    const auto isIn = [id](size_t first, size_t last) { return id >= first && id <= last; };
    // From 27 on, most belong to East Asian and Thai editions.
    if (isIn(18, 21) || isIn(32, 35) || id == 45 || id == 47 || isIn(75, 76) || id == 78 || id == 80)
        return {Time};
    if (id == 46 || id == 79)
        return {Duration};
    if (id == 22 || id == 77)
        return {DateAndTime};
    return {isIn(14, 17) || isIn(27, 36) || isIn(50, 58) || isIn(71, 74) || id == 81 ? Date : Plain};
}

// The first section in lower case, without literal text, colours and conditions. Elapsed time, as in [h], becomes [.
std::string symbolsOf(std::string_view code)
{
    std::string symbols;
    for (size_t at = 0; at < code.size() && code[at] != ';'; ++at) {
        const char character = code[at];
        if (character == '"' || character == '[') {
            const size_t end = std::min(code.find(character == '"' ? '"' : ']', at + 1), code.size());
            const std::string_view inside = code.substr(at + 1, end - at - 1);
            if (character == '[' && !inside.empty() && inside.find_first_not_of("hHmMsS") == std::string_view::npos)
                symbols += '[';
            at = end;
        } else if (character == '\\' || character == '_' || character == '*') {
            ++at;
        } else {
            symbols += character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
        }
    }
    return symbols;
}

class MomentText
{
public:
    void add(qint64 number, int digitCount, char before = 0)
    {
        if (before)
            m_text[m_size++] = before;
        std::array<char, 20> digits{};
        char* end = std::to_chars(digits.begin(), digits.end(), number).ptr;
        for (ptrdiff_t count = end - digits.begin(); count < digitCount; ++count)
            m_text[m_size++] = '0';
        for (const char* digit = digits.begin(); digit != end; ++digit)
            m_text[m_size++] = *digit;
    }

    void addDate(std::chrono::year_month_day date)
    {
        add(static_cast<int>(date.year()), 4);
        add(static_cast<unsigned>(date.month()), 2, '-');
        add(static_cast<unsigned>(date.day()), 2, '-');
    }

    void addTime(qint64 milliseconds, char before = 0)
    {
        const qint64 seconds = milliseconds / 1000;
        add(seconds / 3600, 2, before);
        add(seconds / 60 % 60, 2, ':');
        add(seconds % 60, 2, ':');
        if (milliseconds % 1000 != 0)
            add(milliseconds % 1000, 3, '.');
    }

    void addMinus() { m_text[m_size++] = '-'; }
    Cell cell(Cell::Kind kind, Arena& arena) const { return Cell::of(kind, arena.keep({m_text.data(), m_size})); }

private:
    std::array<char, 32> m_text{};
    size_t m_size = 0;
};

// Only one within a day is a time of day.
Cell cellOfDuration(qint64 milliseconds, Arena& arena)
{
    MomentText text;
    if (milliseconds < 0)
        text.addMinus();
    text.addTime(std::abs(milliseconds));
    return text.cell(milliseconds >= 0 && milliseconds < millisecondsPerDay ? Cell::Kind::Temporal : Cell::Kind::Bare,
                     arena);
}

Cell cellOfSerial(qint64 milliseconds, Epoch epoch, bool showsTime, Arena& arena)
{
    using namespace std::chrono;
    // Excel counts a 29 February 1900, which never was.
    constexpr qint64 falseLeapDay = 60;
    const qint64 day = milliseconds / millisecondsPerDay;
    const bool is1900 = epoch == Epoch::From1900;
    const sys_days origin = is1900 ? 1899y / December / (day < falseLeapDay ? 31 : 30) : 1904y / January / 1;
    const year_month_day date =
        is1900 && day == falseLeapDay ? 1900y / February / 29 : year_month_day(origin + days(day));

    MomentText text;
    text.addDate(date);
    if (showsTime || milliseconds % millisecondsPerDay != 0)
        text.addTime(milliseconds % millisecondsPerDay, ' ');
    return text.cell(date.ok() ? Cell::Kind::Temporal : Cell::Kind::Bare, arena);
}

Cell paddedWithZeros(double value, size_t digitCount, Arena& arena)
{
    const std::string digits = std::to_string(static_cast<qint64>(value));
    const std::string zeros(digitCount - std::min(digitCount, digits.size()), '0');
    return Cell::of(Cell::Kind::SheetNumber, arena.keep(zeros + digits));
}

std::optional<qint64> millisecondsOfIsoDuration(std::string_view text)
{
    const bool isNegative = text.starts_with('-');
    text.remove_prefix(text.find('P') + 1);
    double seconds = 0;
    while (!text.empty()) {
        text.remove_prefix(text.starts_with('T') ? 1 : 0);
        double count = 0;
        const auto [unit, error] = std::from_chars(text.begin(), text.end(), count, std::chars_format::fixed);
        const size_t index = error != std::errc() || unit == text.end() ? 4 : std::string_view("DHMS").find(*unit);
        if (index > 3)
            return std::nullopt;
        seconds += count * std::array{86400, 3600, 60, 1}[index];
        text = {unit + 1, text.end()};
    }
    if (!(std::abs(seconds) <= lastSerial * 86400))
        return std::nullopt;
    return std::llround(seconds * (isNegative ? -1000 : 1000));
}

// HH:MM:SS with any fraction, which is rounded unless that would reach the next day.
std::optional<qint64> millisecondsOfIsoTime(std::string_view text)
{
    if (text.size() < 8 || text[2] != ':' || text[5] != ':' || text.find_first_not_of("0123456789:.") < text.size())
        return std::nullopt;
    const std::string duration = "PT" + std::string(text.substr(0, 2)) + 'H' + std::string(text.substr(3, 2)) + 'M'
        + std::string(text.substr(6)) + 'S';
    const std::optional<qint64> milliseconds = millisecondsOfIsoDuration(duration);
    if (!milliseconds || text >= "24")
        return std::nullopt;
    return std::min(*milliseconds, millisecondsPerDay - 1);
}

} // namespace

NumberStyle NumberStyle::ofCode(std::string_view formatCode)
{
    constexpr size_t mostZeros = 32;
    const std::string symbols = symbolsOf(formatCode);
    const auto has = [&](const char* any) { return symbols.find_first_of(any) != std::string::npos; };
    // Also for codes such as 000-00-0000, whose leading zeros would be lost as well.
    const auto zeroCount = static_cast<size_t>(std::ranges::count(symbols, '0'));
    if (zeroCount > 1 && zeroCount <= mostZeros && symbols.find_first_not_of("0- ()") == std::string::npos)
        return {Kind::ZeroPadded, zeroCount};
    if (has("["))
        return {Kind::Duration};
    // Zeros other than those of a second's fraction mean a number, with a unit that its author left unquoted.
    if (has("#?") || (has("0") && symbols.find("s.0") == std::string::npos && symbols.find("s,0") == std::string::npos)
        || symbols.starts_with("general") || symbols.starts_with("standard"))
        return {};
    if (has("hs"))
        return {has("dy") ? Kind::DateAndTime : Kind::Time};
    return {has("dmy") ? Kind::Date : Kind::Plain};
}

void NumberStyles::defineFormat(size_t formatId, std::string_view formatCode)
{
    constexpr size_t mostFormats = 65'536;
    if (m_formats.size() < mostFormats)
        m_formats[formatId] = NumberStyle::ofCode(formatCode);
}

void NumberStyles::addStyle(size_t formatId)
{
    constexpr size_t mostStyles = 1'048'576; // Excel allows 65,490.
    const auto defined = m_formats.find(formatId);
    if (m_styles.size() < mostStyles)
        m_styles.push_back(defined == m_formats.end() ? builtInStyle(formatId) : defined->second);
}

Cell NumberStyles::styled(std::string_view number, const NumberStyle& style, Arena& arena) const
{
    using enum NumberStyle::Kind;
    const Cell plain = Cell::of(Cell::Kind::SheetNumber, number);
    double value = 0;
    const auto [end, error] = std::from_chars(number.begin(), number.end(), value);
    if (error != std::errc() || end != number.end())
        return plain;
    if (style.kind == ZeroPadded) {
        constexpr double firstInexact = 9'007'199'254'740'992;
        const bool isWhole = value >= 0 && value < firstInexact && value == std::floor(value);
        return isWhole ? paddedWithZeros(value, style.digitCount, arena) : plain;
    }
    if (!(std::abs(value) < lastSerial + 1))
        return plain;

    const qint64 milliseconds = std::llround(value * millisecondsPerDay);
    const bool hasDay = milliseconds >= millisecondsPerDay || (epoch == Epoch::From1904 && style.kind != Time);
    if (style.kind == Duration || (style.kind == Time && !hasDay))
        return cellOfDuration(milliseconds, arena);
    if (milliseconds < 0 || (!hasDay && style.kind == Date))
        return plain;
    return hasDay ? cellOfSerial(milliseconds, epoch, style.kind != Date, arena) : cellOfDuration(milliseconds, arena);
}

bool isSheetNumber(std::string_view text)
{
    if (std::ranges::all_of(text, isDigit))
        return !text.empty();
    double value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() && std::isfinite(value);
}

Cell cellOfTruth(std::string_view text)
{
    if (text == "1" || text == "true")
        return Cell::of(Cell::Kind::Boolean, "true");
    return text == "0" || text == "false" ? Cell::of(Cell::Kind::Boolean, "false") : Cell::of(Cell::Kind::Bare, text);
}

Cell cellOfIsoMoment(std::string_view text, Arena& arena)
{
    constexpr size_t dateSize = 10;
    const Cell asWritten = Cell::of(Cell::Kind::Bare, text);
    if (text.starts_with('P') || text.starts_with("-P")) {
        const std::optional<qint64> milliseconds = millisecondsOfIsoDuration(text);
        return milliseconds ? cellOfDuration(*milliseconds, arena) : asWritten;
    }
    if (const std::optional<qint64> time = millisecondsOfIsoTime(text.substr(text.starts_with('T') ? 1 : 0)))
        return cellOfDuration(*time, arena);

    const std::string_view date = text.substr(0, dateSize);
    if (date.size() < dateSize || date[4] != '-' || date[7] != '-' || date.find_first_not_of("0123456789-") < dateSize)
        return asWritten;
    if (text.size() == dateSize)
        return Cell::of(Cell::Kind::Temporal, date);
    const std::optional<qint64> time = millisecondsOfIsoTime(text.substr(dateSize + 1));
    if (!time)
        return asWritten; // With a zone, perhaps: the date parser knows those.
    return Cell::of(Cell::Kind::Temporal,
                    arena.keep(std::string(date) + ' ' + std::string(cellOfDuration(*time, arena).text())));
}

} // namespace rowferry
