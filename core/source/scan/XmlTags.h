#pragma once

// A quick way through XML, tag by tag, that allocates nothing and expands no declared entity. It does not check that
// the XML is well formed: expat does that for the records of an XML file, and a workbook's parts have checksums.

#include "core/values/Characters.h"

#include <array>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace rowferry {

using ByteSet = std::array<bool, 256>;

constexpr ByteSet setOfBytes(std::string_view members)
{
    ByteSet set{};
    for (const char member : members)
        set[static_cast<unsigned char>(member)] = true;
    return set;
}

inline const char* findInSet(const char* at, const char* end, const ByteSet& set)
{
    while (at != end && !set[static_cast<unsigned char>(*at)])
        ++at;
    return at;
}

struct XmlTag
{
    enum class Kind { Start, Empty, End, CData, Doctype, Remark, Broken }; // A remark is a comment or an instruction.

    Kind kind = Kind::Broken;
    std::string_view textBefore; // Since the tag before, still escaped.
    std::string_view whole; // From < to >.
    std::string_view name;
    std::string_view localName; // Without a prefix.
    std::string_view inside; // The attributes, or the text of a CDATA section.

    bool opens() const { return kind <= Kind::Empty; }
    bool opens(std::string_view local) const { return opens() && localName == local; }
    bool closes(std::string_view local) const { return kind == Kind::End && localName == local; }

    // By local name, still escaped. Empty if there is none.
    std::string_view attribute(std::string_view local) const;
    std::string attributeText(std::string_view local) const;
};

class XmlTags
{
public:
    explicit XmlTags(std::string_view xml)
        : m_at(xml.data())
        , m_end(xml.data() + xml.size())
    {
    }

    // False if no whole tag is left.
    bool next(XmlTag& tag);

    // Passes all that is inside `opened`, which next() just gave, and its end tag.
    void skip(const XmlTag& opened);

    // Short cuts for what nearly always comes next in a sheet. They move on only if it does.
    bool pass(std::string_view markup)
    {
        const bool isNext = std::string_view(m_at, m_end).starts_with(markup);
        m_at += isNext ? markup.size() : 0;
        return isNext;
    }

    // Text up to the first of `stops`, which holds <, and then an end tag with a name of one letter.
    std::optional<std::string_view> passTextAndEndTag(const ByteSet& stops)
    {
        const std::string_view text(m_at, findInSet(m_at, m_end, stops));
        const std::string_view after(text.end(), m_end);
        if (after.size() < 4 || !after.starts_with("</") || after[3] != '>')
            return std::nullopt;
        m_at = after.data() + 4;
        return text;
    }

private:
    bool readElementTag(const char* open, XmlTag& tag);
    bool readOtherTag(const char* open, XmlTag& tag);

    const char* m_at;
    const char* m_end;
};

class XmlAttributes
{
public:
    explicit XmlAttributes(const XmlTag& tag)
        : m_rest(tag.inside)
    {
    }

    bool next();

    std::string_view name;
    std::string_view value; // Still escaped.

private:
    std::string_view m_rest;
};

inline std::string_view withoutXmlSpace(std::string_view text)
{
    while (!text.empty() && isMarkupSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isMarkupSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

inline std::optional<size_t> wholeNumberOf(std::string_view text)
{
    text = withoutXmlSpace(text);
    size_t number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

inline std::string_view withoutPrefix(std::string_view name)
{
    return name.substr(name.find(':') + 1);
}

// Undoes the five named entities and numbered characters, and makes every line end a line feed.
void appendUnescaped(std::string& text, std::string_view escaped);

// The text before a tag, and that of the tag itself if it is a CDATA section.
void appendTextUpTo(std::string& text, const XmlTag& tag);

void appendUtf8(std::string& text, char32_t character);

} // namespace rowferry
