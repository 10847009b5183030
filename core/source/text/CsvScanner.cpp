#include "core/source/text/CsvScanner.h"

namespace rowferry {

CsvScanner::CsvScanner(std::string_view text, const TextDialect& dialect, bool moreFollows, Detail detail)
    : m_dialect(dialect)
    , m_delimiterStart(dialect.delimiter.front())
    , m_delimiterSize(dialect.delimiter.size())
    , m_quote(dialect.quote ? *dialect.quote : noByte)
    , m_escape(dialect.escape ? *dialect.escape : noByte)
    , m_moreFollows(moreFollows)
    , m_skipsDelimiters(detail == Detail::RecordsOnly && m_delimiterSize == 1 && !dialect.escape)
    , m_at(text.data())
    , m_end(text.data() + text.size())
    , m_brokenUntil(m_at)
    , m_marks(text,
              {'\n', dialect.carriageReturnEndsLine ? '\r' : '\n', m_skipsDelimiters ? '\n' : m_delimiterStart,
               dialect.quote.value_or('\n'), dialect.escape.value_or('\n')})
{
}

// After spaces, a quote may as well be text, so it opens a field only if it closes properly on the same line.
bool CsvScanner::opensPaddedField(const char* quote, const char* field) const
{
    const char* start = quote;
    while (start != field && isPadding(start[-1]))
        --start;
    if (start != field && !(m_skipsDelimiters && start[-1] == m_delimiterStart))
        return false;
    for (const char* place = quote + 1; !endsLine(place); ++place) {
        if ((*place == m_quote && place[1] == m_quote) || (*place == m_escape && isEscapable(place[1])))
            ++place;
        else if (*place == m_quote)
            return endAfterQuote(place) != nullptr;
    }
    return false;
}

ScannedRecord CsvScanner::giveUpAt(const char* place)
{
    if (m_moreFollows && place + 1 == m_end && place >= m_brokenUntil)
        return {ScannedRecord::Kind::Unfinished, {m_at, m_end}, 0};
    m_brokenUntil = std::max(m_brokenUntil, place);
    const char* lineEnd = m_at;
    while (!endsLine(lineEnd))
        ++lineEnd;
    m_marks.moveTo(lineEnd + 1);
    return {ScannedRecord::Kind::Broken, withoutCarriageReturns(std::exchange(m_at, lineEnd + 1), lineEnd), 1};
}

std::string_view wholeLines(std::string_view text, const TextDialect& dialect)
{
    if (!dialect.carriageReturnEndsLine)
        return text.substr(0, text.rfind('\n') + 1);
    if (text.ends_with('\r')) // A line feed may follow.
        text.remove_suffix(1);
    return text.substr(0, text.find_last_of("\r\n") + 1);
}

} // namespace rowferry
