#include "core/source/json/JsonWalker.h"

#include "core/model/Text.h"
#include "core/values/Characters.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rowferry {

namespace {

bool isJsonNumber(std::string_view token)
{
    const char* at = token.begin();
    const auto pass = [&](char one, char other) {
        const bool found = at != token.end() && (*at == one || *at == other);
        at += found ? 1 : 0;
        return found;
    };
    const auto passDigits = [&] {
        const char* first = at;
        while (at != token.end() && isDigit(*at))
            ++at;
        return at != first;
    };
    pass('-', '-');
    if (!pass('0', '0') && !passDigits())
        return false;
    if (pass('.', '.') && !passDigits())
        return false;
    if (pass('e', 'E')) {
        pass('+', '-');
        if (!passDigits())
            return false;
    }
    return at == token.end();
}

// The place after the closing quote of the string that opens at `at`, or null.
const char* endOfString(const char* at, const char* end)
{
    for (;;) {
        at = static_cast<const char*>(std::memchr(at + 1, '"', static_cast<size_t>(end - at - 1)));
        if (!at)
            return nullptr;
        const char* backslashes = at;
        while (backslashes[-1] == '\\')
            --backslashes;
        if ((at - backslashes) % 2 == 0)
            return at + 1;
    }
}

} // namespace

std::optional<Cell::Kind> kindOfLiteral(std::string_view token)
{
    if (isJsonNumber(token))
        return Cell::Kind::Number;
    if (token == "null")
        return Cell::Kind::Null;
    if (token == "true" || token == "false")
        return Cell::Kind::Boolean;
    if (token == "NaN" || token == "Infinity" || token == "-Infinity")
        return Cell::Kind::Bare;
    return std::nullopt;
}

std::string unquoted(std::string_view string)
{
    if (string.find('\\') == std::string_view::npos)
        return std::string(string.substr(1, string.size() - 2));
    const QByteArray list = QByteArray::fromStdString('[' + std::string(string) + ']');
    return QJsonDocument::fromJson(list).array().at(0).toString().toStdString();
}

std::optional<char> JsonWalker::nextValue()
{
    while (!m_levels.empty()) {
        Level& level = m_levels.back();
        m_path.resize(level.pathSize);
        if (peekInside() == level.closer) {
            m_window.advance(1);
            m_levels.pop_back();
            continue;
        }
        if (std::exchange(level.hasValues, true))
            pass(',');
        if (peekInside() == level.closer)
            throw m_window.place().damaged(Tr::tr("A comma follows the last value. Remove it."));
        if (level.closer == '}')
            readKey();
        return peekInside();
    }
    return peek();
}

void JsonWalker::enter()
{
    if (depth() == deepestNesting)
        throw m_window.place().nestedTooDeeply();
    m_levels.push_back({m_window.rest().front() == '{' ? '}' : ']', m_path.size()});
    m_window.advance(1);
}

std::string_view JsonWalker::take()
{
    const char first = m_window.rest().front();
    const bool isLiteral = first != '{' && first != '[' && first != '"';
    std::optional<size_t> size;
    while (!(size = sizeOfValue())) {
        if (m_window.extend())
            continue;
        if (!isLiteral || depth() > 0)
            throw m_window.placeAt(m_window.rest().size()).cutOff();
        size = m_window.rest().size();
        break;
    }
    const std::string_view value = m_window.rest().substr(0, *size);
    if (isLiteral && !kindOfLiteral(value))
        throw unexpected();
    m_window.advance(*size);
    return value;
}

std::optional<char> JsonWalker::peek()
{
    do {
        const std::string_view rest = m_window.rest();
        const char* found = std::find_if_not(rest.begin(), rest.end(), isMarkupSpace);
        if (found != rest.begin())
            m_window.advance(static_cast<size_t>(found - rest.begin()));
        if (found != rest.end())
            return *found;
    } while (m_window.extend());
    return std::nullopt;
}

char JsonWalker::peekInside()
{
    const std::optional<char> next = peek();
    if (!next)
        throw m_window.place().cutOff();
    return *next;
}

void JsonWalker::pass(char punctuation)
{
    if (peekInside() != punctuation)
        throw unexpected();
    m_window.advance(1);
}

void JsonWalker::readKey()
{
    if (peekInside() != '"')
        throw unexpected();
    constexpr size_t longestKey = 4096; // No one names a longer one as the record list.
    if (!m_path.empty())
        m_path += '.';
    m_path += unquoted(take().substr(0, longestKey));
    pass(':');
}

std::optional<size_t> JsonWalker::sizeOfValue() const
{
    const std::string_view rest = m_window.rest();
    if (rest.front() != '{' && rest.front() != '[' && rest.front() != '"') {
        const size_t end = rest.find_first_of(",]}[{\" \n\r\t");
        return end == std::string_view::npos ? std::nullopt : std::optional(end);
    }
    std::array<char, deepestNesting> closers;
    size_t openCount = 0;
    for (const char* at = rest.begin(); at != rest.end();) {
        const char character = *at;
        if (character == '"') {
            at = endOfString(at, rest.end());
            if (!at)
                break;
        } else if (character == '{' || character == '[') {
            if (depth() + openCount == deepestNesting)
                throw m_window.place().nestedTooDeeply();
            closers[openCount++] = character == '{' ? '}' : ']';
            ++at;
        } else if (character == '}' || character == ']') {
            if (closers[--openCount] != character)
                throw m_window.place().damaged(Tr::tr("The brackets of the value that starts here do not pair up."));
            ++at;
        } else {
            ++at;
            continue;
        }
        if (openCount == 0)
            return static_cast<size_t>(at - rest.begin());
    }
    return std::nullopt;
}

Failure JsonWalker::unexpected() const
{
    const std::string_view rest = m_window.rest();
    return m_window.place().damaged(
        Tr::tr("\"%1\" is not valid JSON at this place.").arg(excerpt(rest.substr(0, rest.find_first_of("\r\n")))));
}

} // namespace rowferry
