#include "core/values/CalendarWords.h"

#include <QtGlobal>

#include <array>
#include <unordered_map>

namespace rowferry {

namespace {

// A word's letters without case or accents, five bits each.
using PackedWord = quint64;
using Vocabulary = std::unordered_map<PackedWord, int>;

constexpr size_t longestWord = 12;
constexpr size_t shortestAbbreviation = 3;

PackedWord withLetter(PackedWord word, char letter)
{
    return word << 5 | static_cast<PackedWord>(letter - 'a' + 1);
}

char takePlainLetter(Cursor& cursor)
{
    if (isAsciiLetter(cursor.peek()))
        return asciiLower(cursor.takeBytes(1).front());

    // U+00C0 to U+00DF, and the same again in lower case.
    constexpr std::string_view latin1Letters = "aaaaaa ceeeeiiii nooooo ouuuuy  ";
    const std::string_view rest = cursor.rest();
    const char letter = rest.size() >= 2 && rest[0] == '\xC3' ? latin1Letters[rest[1] & 0x1F] : ' ';
    if (letter == ' ')
        return 0;
    cursor.takeBytes(2);
    return letter;
}

// Each entry lists the names of one meaning. An abbreviation that two meanings share gets 0.
template <size_t count>
Vocabulary vocabularyOf(const std::array<std::string_view, count>& entries)
{
    Vocabulary vocabulary;
    int meaning = 0;
    for (const std::string_view names : entries) {
        ++meaning;
        PackedWord word = 0;
        size_t length = 0;
        for (const char letter : names) {
            word = letter == ' ' ? 0 : withLetter(word, letter);
            length = letter == ' ' ? 0 : length + 1;
            if (length >= shortestAbbreviation && vocabulary.try_emplace(word, meaning).first->second != meaning)
                vocabulary[word] = 0;
        }
    }
    return vocabulary;
}

std::optional<int> takeWord(Cursor& cursor, const Vocabulary& vocabulary)
{
    Cursor ahead = cursor;
    PackedWord word = 0;
    size_t length = 0;
    while (const char letter = takePlainLetter(ahead)) {
        if (++length > longestWord)
            return std::nullopt;
        word = withLetter(word, letter);
    }
    const auto found = vocabulary.find(word);
    if (found == vocabulary.end() || found->second == 0)
        return std::nullopt;
    cursor = ahead;
    return found->second;
}

} // namespace

std::optional<int> takeMonthName(Cursor& cursor)
{
    static const Vocabulary months = vocabularyOf(std::to_array<std::string_view>({
        "january januari janner janvier enero gennaio janeiro",
        "february februari fevrier febrero febbraio fevereiro",
        "march marzo maerz mrz mars maart mrt marco",
        "april avril abril aprile",
        "mayo maio maggio mei",
        "june junio juin giugno junho",
        "july julio juillet luglio julho",
        "augustus aout agosto",
        "september septembre septiembre setiembre settembre setembro",
        "october oktober octobre octubre ottobre outubro",
        "november novembre noviembre novembro",
        "december dezember decembre diciembre dicembre dezembro",
    }));
    return takeWord(cursor, months);
}

bool takeWeekdayName(Cursor& cursor)
{
    static const Vocabulary weekdays = vocabularyOf(std::to_array<std::string_view>({
        "monday tuesday wednesday thursday friday saturday sunday "
        "montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag "
        "lundi mardi mercredi jeudi vendredi samedi dimanche "
        "lunes martes miercoles jueves viernes sabado domingo "
        "lunedi martedi mercoledi giovedi venerdi sabato domenica "
        "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag",
    }));
    return takeWord(cursor, weekdays).has_value();
}

} // namespace rowferry
