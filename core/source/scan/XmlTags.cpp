#include "core/source/scan/XmlTags.h"

#include <QString>

#include <array>
#include <charconv>
#include <cstring>

namespace rowferry {

namespace {

constexpr size_t notFound = std::string_view::npos;

// Most runs are a few bytes long, and a call to memchr costs more than they do.
inline const char* findByte(const char* at, const char* end, char byte)
{
    constexpr ptrdiff_t shortRun = 12;
    for (const char* near = at + std::min(shortRun, end - at); at != near; ++at) {
        if (*at == byte)
            return at;
    }
    const void* found = at == end ? nullptr : std::memchr(at, byte, static_cast<size_t>(end - at));
    return found ? static_cast<const char*>(found) : end;
}

size_t endOf(std::string_view text, std::string_view closer, size_t from)
{
    const size_t at = text.find(closer, from);
    return at == notFound ? notFound : at + closer.size();
}

// The declarations between its square brackets hold > too, as may their strings and comments.
size_t endOfDoctype(std::string_view text)
{
    bool inSubset = false;
    for (size_t at = 1; at < text.size();) {
        const std::string_view rest = text.substr(at);
        if (rest[0] == '"' || rest[0] == '\'') {
            at = endOf(text, rest.substr(0, 1), at + 1);
        } else if (rest.starts_with("<!--")) {
            at = endOf(text, "-->", at + 4);
        } else if (rest.starts_with("<?")) {
            at = endOf(text, "?>", at + 2);
        } else if (rest[0] == '>' && !inSubset) {
            return at + 1;
        } else {
            inSubset = rest[0] == '[' || (inSubset && rest[0] != ']');
            ++at;
        }
    }
    return notFound;
}

std::optional<char32_t> referencedCharacter(std::string_view name)
{
    constexpr std::array<std::pair<std::string_view, char32_t>, 5> named{
        {{"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}}};
    for (const auto& [known, character] : named) {
        if (name == known)
            return character;
    }
    if (!name.starts_with('#'))
        return std::nullopt;
    const bool isHex = name.starts_with("#x");
    name.remove_prefix(isHex ? 2 : 1);
    quint32 code = 0;
    const auto [end, error] = std::from_chars(name.begin(), name.end(), code, isHex ? 16 : 10);
    if (error != std::errc() || end != name.end() || code > QChar::LastValidCodePoint || QChar::isSurrogate(code))
        return std::nullopt;
    return code;
}

} // namespace

std::string_view XmlTag::attribute(std::string_view local) const
{
    for (XmlAttributes attributes(*this); attributes.next();) {
        if (withoutPrefix(attributes.name) == local && !attributes.name.starts_with("xmlns:"))
            return attributes.value;
    }
    return {};
}

std::string XmlTag::attributeText(std::string_view local) const
{
    std::string text;
    appendUnescaped(text, attribute(local));
    return text;
}

bool XmlTags::next(XmlTag& tag)
{
    const char* open = findByte(m_at, m_end, '<');
    if (m_end - open < 2)
        return false;
    tag.textBefore = {m_at, open};
    return open[1] == '!' || open[1] == '?' ? readOtherTag(open, tag) : readElementTag(open, tag);
}

bool XmlTags::readElementTag(const char* open, XmlTag& tag)
{
    static constexpr auto endsName = setOfBytes(" \t\r\n/><:");
    static constexpr auto mattersInTag = setOfBytes("\"'<>");

    const bool isEnd = open[1] == '/';
    const char* name = open + (isEnd ? 2 : 1);
    const char* localName = name;
    const char* nameEnd = findInSet(name, m_end, endsName);
    while (nameEnd != m_end && *nameEnd == ':') {
        localName = nameEnd + 1;
        nameEnd = findInSet(localName, m_end, endsName);
    }
    const char* close = findInSet(nameEnd, m_end, mattersInTag);
    while (close != m_end && (*close == '"' || *close == '\'')) {
        close = findByte(close + 1, m_end, *close);
        if (close != m_end)
            close = findInSet(close + 1, m_end, mattersInTag);
    }
    if (close == m_end)
        return false;

    m_at = close + 1;
    tag.whole = {open, m_at};
    tag.name = {name, nameEnd};
    tag.localName = {localName, nameEnd};
    tag.inside = {nameEnd, close};
    if (*close == '<' || name == nameEnd)
        tag.kind = XmlTag::Kind::Broken;
    else if (isEnd)
        tag.kind = XmlTag::Kind::End;
    else
        tag.kind = close[-1] == '/' ? XmlTag::Kind::Empty : XmlTag::Kind::Start;
    return true;
}

bool XmlTags::readOtherTag(const char* open, XmlTag& tag)
{
    constexpr std::string_view cdataOpener = "<![CDATA[";
    constexpr std::string_view cdataCloser = "]]>";
    const std::string_view text(open, m_end);
    size_t size = notFound;
    tag.kind = XmlTag::Kind::Remark;
    if (text.starts_with("<?")) {
        size = endOf(text, "?>", 2);
    } else if (text.starts_with("<!--")) {
        size = endOf(text, "-->", 4);
    } else if (text.starts_with(cdataOpener)) {
        tag.kind = XmlTag::Kind::CData;
        size = endOf(text, cdataCloser, cdataOpener.size());
    } else if (text.starts_with("<!DOCTYPE")) {
        tag.kind = XmlTag::Kind::Doctype;
        size = endOfDoctype(text);
    } else {
        tag.kind = XmlTag::Kind::Broken;
        size = endOf(text, ">", 2);
    }
    if (size == notFound)
        return false;

    m_at = open + size;
    tag.whole = {open, m_at};
    tag.name = tag.localName = tag.inside = {};
    if (tag.kind == XmlTag::Kind::CData)
        tag.inside = {open + cdataOpener.size(), m_at - cdataCloser.size()};
    return true;
}

void XmlTags::skip(const XmlTag& opened)
{
    XmlTag tag;
    for (int depth = opened.kind == XmlTag::Kind::Start ? 1 : 0; depth > 0 && next(tag);) {
        if (tag.kind == XmlTag::Kind::Start)
            ++depth;
        else if (tag.kind == XmlTag::Kind::End)
            --depth;
    }
}

bool XmlAttributes::next()
{
    static constexpr auto endsName = setOfBytes(" \t\r\n=");
    static constexpr auto quotes = setOfBytes("\"'");

    const char* at = m_rest.data();
    const char* end = at + m_rest.size();
    while (at != end && isMarkupSpace(*at))
        ++at;
    const char* nameEnd = findInSet(at, end, endsName);
    const char* open = findInSet(nameEnd, end, quotes);
    const char* close = open == end ? end : findByte(open + 1, end, *open);
    if (close == end)
        return false;
    name = {at, nameEnd};
    value = {open + 1, close};
    m_rest = {close + 1, end};
    return true;
}

void appendUnescaped(std::string& text, std::string_view escaped)
{
    static constexpr auto special = setOfBytes("&\r");
    constexpr size_t longestReference = 16;
    for (;;) {
        const char* at = findInSet(escaped.begin(), escaped.end(), special);
        text.append(escaped.begin(), at);
        escaped = {at, escaped.end()};
        if (escaped.empty())
            return;
        if (escaped[0] == '\r') {
            text += '\n';
            escaped.remove_prefix(escaped.starts_with("\r\n") ? 2 : 1);
            continue;
        }
        const size_t end = escaped.substr(0, longestReference).find(';');
        const auto character = end == notFound ? std::nullopt : referencedCharacter(escaped.substr(1, end - 1));
        appendUtf8(text, character.value_or('&'));
        escaped.remove_prefix(character ? end + 1 : 1);
    }
}

void appendTextUpTo(std::string& text, const XmlTag& tag)
{
    appendUnescaped(text, tag.textBefore);
    if (tag.kind == XmlTag::Kind::CData)
        text += tag.inside;
}

void appendUtf8(std::string& text, char32_t character)
{
    if (character < 0x80)
        text += static_cast<char>(character);
    else
        text += QStringView(QChar::fromUcs4(character)).toUtf8().constData();
}

} // namespace rowferry
