#include "core/source/layout/CellLooks.h"

#include "core/model/Text.h"
#include "core/values/Characters.h"
#include "core/values/Looks.h"

#include <QRegularExpression>

#include <charconv>

namespace rowferry {
namespace {

QRegularExpression anyCase(const QString& pattern)
{
    return QRegularExpression(
        pattern, QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
}

QRegularExpressionMatch matchStart(const QRegularExpression& pattern, const Cell& cell)
{
    constexpr size_t longestLabel = 200;
    return pattern.match(toQString(trimmed(cell.text()).substr(0, longestLabel)), 0, QRegularExpression::NormalMatch,
                         QRegularExpression::AnchorAtOffsetMatchOption);
}

bool isPlaceholder(std::string_view text)
{
    constexpr std::array placeholders{"na", "n/a", "#n/a", "nan", "null", "none", "\\n", "-", "--", ".", "..", "?"};
    return std::ranges::any_of(placeholders,
                               [text](std::string_view placeholder) { return equalsInAnyCase(text, placeholder); });
}

bool isAddress(std::string_view text)
{
    const size_t at = text.find('@');
    const bool isEmail = at != std::string_view::npos && at > 0 && text.find('.', at) != std::string_view::npos;
    return (isEmail || text.starts_with("http://") || text.starts_with("https://"))
        && text.find_first_of(" \t,;|") == std::string_view::npos;
}

} // namespace

CellLook lookOf(const Cell& cell)
{
    switch (cell.kind) {
    case Cell::Kind::Number:
    case Cell::Kind::SheetNumber:
        return CellLook::Number;
    case Cell::Kind::Temporal:
        return CellLook::Moment;
    default:
        break;
    }
    const std::string_view text = trimmed(cell.text());
    if (text.empty() || isPlaceholder(text))
        return CellLook::Empty;
    switch (looksOf(text)) {
    case Looks::Number:
        return CellLook::Number;
    case Looks::Moment:
        return CellLook::Moment;
    case Looks::Boolean:
        return CellLook::Boolean;
    default:
        return isAddress(text) ? CellLook::Address : CellLook::Text;
    }
}

std::optional<int> wholeNumberIn(const Cell& cell)
{
    const std::string_view text = trimmed(cell.text());
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

bool isUnit(const Cell& cell)
{
    static const QString unit =
        uR"((?:[kMGmcdhµμun]?(?:m|g|s|l|L|t|W|Wh|V|A|Ah|Hz|Pa|J|N|B|bar|mol)[23²³]?|h|hrs?|min|sec|ms)"_s
        + uR"(|d|[CFK]|[°º] ?[CFNEW]?|deg(?:rees)?[ _]?\w*|%|‰|pp[mb]|rpm|dB|psi|mph|kph|kn|ft|in|mi|lbs?|oz|gal|ha|kcal|pcs)"_s
        + uR"(|[kKmMT]?(?:\p{Sc}|EUR|USD|GBP|CHF|JPY|CAD|AUD|SEK|NOK|DKK|PLN|CZK|CNY|INR)|UTC|St(?:ü|ue)ck|Stk\.?)"_s
        + uR"(|(?i:units?|count|pieces|percent|(?:year|month|day|hour|minute|second|tonne|met(?:er|re)|euro|dollar)s?)"_s
        + uR"(|(?:thousand|million)s?|[ymd]{2,4}(?:[-./][ymd]{2,4}){2}|hh:mm(?::ss)?)))"_s;
    static const QRegularExpression pattern(
        uR"((?:\[[^\d].*\]|\([^\d].*\)|(?:in )?%1(?:[/·* ]%1(?:-\d)?)*)$)"_s.arg(unit));
    return matchStart(pattern, cell).hasMatch();
}

bool isRuling(const Cell& cell)
{
    const std::string_view text = trimmed(cell.text());
    return !text.empty() && text.find_first_not_of("-=+: ") == std::string_view::npos;
}

TotalLabel totalLabelIn(const Cell& cell)
{
    static const QRegularExpression pattern = anyCase(
        uR"([*= ]*(?:(?:grand|sub|overall)[ -]?)?(?:totals?|sum|(?:gesamt|zwischen|end)?summe|(?:ins)?gesamt(?:ergebnis)?)"_s
        + uR"(|total g[ée]n[ée]ral|totaux|somme|totale[sn]?|suma|totaal|totalt|summa|i alt|razem|celkem|итого|всего|合計|合计|总计))"_s
        + uR"(\b(?:([ :*=.]*$| ?\(.*\):?$)|[ :]))"_s);
    const QRegularExpressionMatch match = matchStart(pattern, cell);
    if (!match.hasMatch())
        return TotalLabel::None;
    return match.hasCaptured(1) ? TotalLabel::Exact : TotalLabel::WithMoreWords;
}

bool namesStatistic(const Cell& cell)
{
    static const QRegularExpression pattern = anyCase(
        uR"((?:average|avg|mean|median|min(?:imum)?|max(?:imum)?|count|durchschnitt|mittelwert|anzahl|moyenne|promedio)"_s
        + uR"(|gemiddelde)[ :.]*$)"_s);
    return matchStart(pattern, cell).hasMatch();
}

bool startsLikeNote(const Cell& cell)
{
    static const QRegularExpression pattern = anyCase(
        uR"([*†‡©¹²³]+ ?\p{L}|© ?\d|# |[(\[]?\d[)\]] \p{L}|\(?\d+ (?:rows?|records?)\b|end of (?:report|file|data|list))"_s
        + uR"(|(?:(?:foot)?notes?|(?:data )?sources?|quellen?|hinweis|anmerkung(?:en)?|stand|fuente|fonte|nota|bron) ?:)"_s
        + uR"(|(?:report )?(?:generated|exported|printed|created|last updated|erstellt)(?::| (?:on|at|by|from|am)\b| \d))"_s
        + uR"(|copyright\b)"_s);
    return matchStart(pattern, cell).hasMatch();
}

bool isSentence(const Cell& cell)
{
    return std::ranges::count(trimmed(cell.text()), ' ') >= 4;
}

} // namespace rowferry
