#include "core/source/workbook/xlsx/XlsxText.h"

#include <QChar>

#include <algorithm>
#include <charconv>

namespace rowferry {

namespace {

constexpr size_t unitEscapeSize = 7;

// Excel writes a UTF-16 unit that XML cannot hold as _x000D_.
std::optional<char16_t> escapedUnitAt(std::string_view text)
{
    if (text.size() < unitEscapeSize || !text.starts_with("_x") || text[unitEscapeSize - 1] != '_')
        return std::nullopt;
    quint16 unit = 0;
    const char* end = &text[unitEscapeSize - 1];
    return std::from_chars(&text[2], end, unit, 16).ptr == end ? std::optional<char16_t>(unit) : std::nullopt;
}

void undoUnitEscapes(std::string& text)
{
    if (text.find("_x") == std::string::npos)
        return;
    const std::string escaped = std::exchange(text, {});
    for (std::string_view rest = escaped; !rest.empty();) {
        const std::optional<char16_t> unit = escapedUnitAt(rest);
        const std::optional<char16_t> low = unit ? escapedUnitAt(rest.substr(unitEscapeSize)) : std::nullopt;
        if (low && QChar::isHighSurrogate(*unit) && QChar::isLowSurrogate(*low)) {
            appendUtf8(text, QChar::surrogateToUcs4(*unit, *low));
            rest.remove_prefix(2 * unitEscapeSize);
        } else if (unit && !QChar::isSurrogate(*unit)) {
            appendUtf8(text, *unit);
            rest.remove_prefix(unitEscapeSize);
        } else {
            text += rest.front();
            rest.remove_prefix(1);
        }
    }
}

constexpr ByteSet endsSimpleText = setOfBytes("<&_\r");

} // namespace

std::string_view readPlainText(XmlTags& tags, std::string& scratch)
{
    if (const std::optional<std::string_view> text = tags.passTextAndEndTag(endsSimpleText))
        return *text;
    XmlTag tag;
    if (!tags.next(tag))
        return {};
    scratch.clear();
    do {
        appendTextUpTo(scratch, tag);
        tags.skip(tag);
    } while (tag.kind != XmlTag::Kind::End && tags.next(tag));
    undoUnitEscapes(scratch);
    return scratch;
}

std::string_view readRichText(XmlTags& tags, std::string& scratch)
{
    std::string_view text;
    std::string runScratch;
    int depth = 1;
    for (XmlTag tag; depth > 0 && tags.next(tag);) {
        if (tag.kind == XmlTag::Kind::End) {
            --depth;
        } else if (tag.kind != XmlTag::Kind::Start) {
            continue;
        } else if (tag.localName == "r") {
            ++depth;
        } else if (tag.localName != "t") {
            tags.skip(tag);
        } else if (text.empty()) {
            text = readPlainText(tags, scratch);
        } else {
            if (text.data() != scratch.data())
                scratch = text;
            text = scratch.append(readPlainText(tags, runScratch));
        }
    }
    return text;
}

} // namespace rowferry
