#pragma once

// The one state machine for delimited text. It steps from mark to mark, not from byte to byte.
//
// Beyond RFC 4180: a quote inside a bare field is text, spaces may stand around a quoted field, and a record whose
// quoting is broken costs only its first line.

#include "core/source/text/Marks.h"
#include "core/source/text/TextDialect.h"

#include <utility>

namespace rowferry {

struct RawField
{
    std::string_view text; // Without the quotes around it.
    bool isQuoted = false;
    bool hasEscapes = false; // Or doubled quotes.
};

struct ScannedRecord
{
    enum class Kind {
        Whole,
        Broken, // `text` is its first line, and the fields that were reported mean nothing.
        Unfinished, // The text ended inside quotes, and more is to come. Scanning cannot go on.
    };

    Kind kind = Kind::Whole;
    std::string_view text; // Without its line end.
    qint64 lineCount = 1;
};

class CsvScanner
{
public:
    enum class Detail { Fields, RecordsOnly };

    // `text` is whole lines: its last byte ends one. The dialect must outlive the scanner.
    CsvScanner(std::string_view text, const TextDialect& dialect, bool moreFollows, Detail detail = Detail::Fields);

    bool atEnd() const { return m_at == m_end; }
    const char* position() const { return m_at; }

    // A quote that is open at a line end before `place` is known never to close properly. The scanner notes this
    // itself, so that it never follows the same broken stretch twice, and stays linear.
    const char* brokenUntil() const { return m_brokenUntil; }
    void setBrokenUntil(const char* place) { m_brokenUntil = place; }

    template <typename OnField>
    ScannedRecord next(OnField&& onField);

private:
    static constexpr int noByte = 256;

    bool endsLine(const char* place) const
    {
        return *place == '\n'
            || (*place == '\r' && m_dialect.carriageReturnEndsLine && (place + 1 == m_end || place[1] != '\n'));
    }
    bool startsDelimiter(const char* place) const
    {
        return *place == m_delimiterStart
            && (m_delimiterSize == 1 || std::string_view(place, m_end).starts_with(m_dialect.delimiter));
    }
    bool isEscapable(char byte) const { return byte == m_quote || byte == m_escape || byte == m_delimiterStart; }
    bool isPadding(char byte) const { return (byte == ' ' || byte == '\t') && byte != m_delimiterStart; }

    static std::string_view withoutCarriageReturns(const char* begin, const char* end)
    {
        while (end != begin && end[-1] == '\r')
            --end;
        return {begin, end};
    }

    // The delimiter or line end after a closing quote, or null if something else follows it.
    const char* endAfterQuote(const char* quote) const
    {
        for (const char* place = quote + 1;; ++place) {
            if (startsDelimiter(place) || endsLine(place))
                return place;
            if (!isPadding(*place) && *place != '\r')
                return nullptr;
        }
    }

    bool opensField(const char* quote, const char* field) const
    {
        return quote == field || (m_skipsDelimiters && quote[-1] == m_delimiterStart) || opensPaddedField(quote, field);
    }
    bool opensPaddedField(const char* quote, const char* field) const;

    struct Quoted
    {
        const char* stop; // The closing quote, or else the line end at which the search gave up.
        bool hasEscapes;
    };
    Quoted findClosingQuote(qint64& lineCount);
    ScannedRecord giveUpAt(const char* place);

    const TextDialect& m_dialect;
    const char m_delimiterStart;
    const size_t m_delimiterSize;
    const int m_quote;
    const int m_escape;
    const bool m_moreFollows;
    const bool m_skipsDelimiters; // They are not marked, and a quote is judged by the byte before it.

    const char* m_at;
    const char* const m_end;
    const char* m_brokenUntil;
    Marks m_marks;
};

inline CsvScanner::Quoted CsvScanner::findClosingQuote(qint64& lineCount)
{
    for (bool hasEscapes = false;;) {
        const char* mark = m_marks.next();
        if (*mark == m_quote) {
            if (mark[1] != m_quote)
                return {mark, hasEscapes};
            hasEscapes = true;
            m_marks.next();
        } else if (endsLine(mark)) {
            if (mark + 1 == m_end || mark < m_brokenUntil)
                return {mark, hasEscapes};
            ++lineCount;
        } else if (*mark == m_escape && isEscapable(mark[1])) {
            hasEscapes = true;
            m_marks.next();
        }
    }
}

template <typename OnField>
Q_ALWAYS_INLINE ScannedRecord CsvScanner::next(OnField&& onField)
{
    const char* field = m_at;
    qint64 lineCount = 1;
    bool hasEscapes = false;
    const char* mark = nullptr;
    for (;;) {
        // Most fields of most files are plain, and get no further than this.
        const int plainEnd = m_delimiterSize == 1 && !hasEscapes ? m_delimiterStart : noByte;
        mark = m_marks.takeWhile([&](const char* place) {
            if (*place != plainEnd)
                return false;
            onField(RawField{{std::exchange(field, place + 1), place}});
            return true;
        });
        if (mark < field) // Inside a delimiter of several bytes.
            continue;
        if (startsDelimiter(mark)) {
            onField(RawField{{field, mark}, false, std::exchange(hasEscapes, false)});
            field = mark + m_delimiterSize;
        } else if (endsLine(mark)) {
            onField(RawField{withoutCarriageReturns(field, mark), false, hasEscapes});
            break;
        } else if (*mark == m_quote && opensField(mark, field)) {
            const Quoted quoted = findClosingQuote(lineCount);
            const char* fieldEnd = *quoted.stop == m_quote ? endAfterQuote(quoted.stop) : nullptr;
            if (!fieldEnd)
                return giveUpAt(quoted.stop);
            onField(RawField{{mark + 1, quoted.stop}, true, quoted.hasEscapes});
            field = fieldEnd + m_delimiterSize;
            const bool endsRecord = *fieldEnd != m_delimiterStart;
            if (endsRecord || !m_skipsDelimiters)
                mark = m_marks.takeWhile([fieldEnd](const char* place) { return place != fieldEnd; });
            if (endsRecord)
                break;
        } else if (*mark == m_escape && isEscapable(mark[1])) {
            hasEscapes = true;
            m_marks.next();
        }
    }
    return {ScannedRecord::Kind::Whole, withoutCarriageReturns(std::exchange(m_at, mark + 1), mark), lineCount};
}

// The start of `text` up to its last line end.
std::string_view wholeLines(std::string_view text, const TextDialect& dialect);

} // namespace rowferry
