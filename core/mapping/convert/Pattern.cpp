#include "core/mapping/convert/Pattern.h"

#include "core/model/Text.h"

#include <re2/re2.h>

namespace rowferry {

namespace {

QString patternMistake(RE2::ErrorCode code)
{
    switch (code) {
    case RE2::ErrorMissingBracket:
        return Tr::tr("A [ is never closed.");
    case RE2::ErrorMissingParen:
        return Tr::tr("A ( is never closed.");
    case RE2::ErrorUnexpectedParen:
        return Tr::tr("A ) has nothing to close.");
    case RE2::ErrorBadEscape:
    case RE2::ErrorTrailingBackslash:
        return Tr::tr("This use of a backslash is not known. Write two for the character itself.");
    case RE2::ErrorBadCharClass:
    case RE2::ErrorBadCharRange:
        return Tr::tr("This is not a range of characters.");
    case RE2::ErrorRepeatArgument:
    case RE2::ErrorRepeatOp:
        return Tr::tr("There is nothing here to repeat. Put a backslash before it for the character itself.");
    case RE2::ErrorRepeatSize:
        return Tr::tr("A count must ascend and stay within 1000.");
    case RE2::ErrorBadPerlOp:
        return Tr::tr("Looking ahead or behind is not possible.");
    case RE2::ErrorPatternTooLarge:
        return Tr::tr("It is too large.");
    default:
        return Tr::tr("This part is not understood.");
    }
}

} // namespace

Pattern::Pattern(const QString& expression)
    : m_compiled(std::make_shared<RE2>(expression.toStdString(), RE2::Quiet))
{
}

std::optional<QString> Pattern::fault() const
{
    if (m_compiled->ok())
        return std::nullopt;
    const QString expression = toQString(m_compiled->pattern());
    const QString part = toQString(m_compiled->error_arg());
    const QString place = QString::number(std::max<qsizetype>(expression.indexOf(part), 0) + 1);
    return Tr::tr("The pattern \"%1\" has a mistake at character %2, \"%3\". %4")
        .arg(expression, place, part, patternMistake(m_compiled->error_code()));
}

bool Pattern::matchesWhole(std::string_view text) const
{
    return m_compiled->Match({text.data(), text.size()}, 0, text.size(), RE2::ANCHOR_BOTH, nullptr, 0);
}

std::optional<std::string_view> Pattern::extract(std::string_view text) const
{
    std::array<re2::StringPiece, 2> groups;
    const int wanted = m_compiled->NumberOfCapturingGroups() > 0 ? 1 : 0;
    if (!m_compiled->Match({text.data(), text.size()}, 0, text.size(), RE2::UNANCHORED, groups.data(), wanted + 1))
        return std::nullopt;
    return std::string_view(groups[wanted].data(), groups[wanted].size());
}

} // namespace rowferry
