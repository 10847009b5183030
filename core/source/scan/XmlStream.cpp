#include "core/source/scan/XmlStream.h"

#include "core/model/Text.h"

namespace rowferry {

const XmlTag* XmlStream::next()
{
    m_window.advance(std::exchange(m_handedOut, 0));
    while (!XmlTags(m_window.rest()).next(m_tag)) {
        if (m_window.extend())
            continue;
        const std::string_view rest = m_window.rest();
        if (depth() > 0 || rest.find('<') != std::string_view::npos)
            throw m_window.placeAt(rest.size()).cutOff();
        if (!std::ranges::all_of(rest, isMarkupSpace))
            throw m_window.place().damaged(Tr::tr("\"%1\" stands outside every element.").arg(excerpt(rest).trimmed()));
        return nullptr;
    }
    m_window.advance(m_tag.textBefore.size());
    m_handedOut = m_tag.whole.size();

    if (m_tag.kind == XmlTag::Kind::Start) {
        constexpr size_t longestName = 4096;
        if (depth() == deepestNesting)
            throw m_window.place().nestedTooDeeply();
        if (m_tag.name.size() > longestName)
            throw m_window.place().damaged(Tr::tr("\"%1\" is not a valid tag.").arg(excerpt(m_tag.whole)));
        m_openNames.emplace_back(m_tag.name);
    } else if (m_tag.kind == XmlTag::Kind::End && depth() > 0 && m_tag.name == m_openNames.back()) {
        m_openNames.pop_back();
    } else if (m_tag.kind == XmlTag::Kind::End || m_tag.kind == XmlTag::Kind::Broken) {
        throw misplaced(m_tag, depth() > 0 ? m_openNames.back() : std::string_view());
    }
    return &m_tag;
}

std::string_view XmlStream::takeElement()
{
    if (m_tag.kind != XmlTag::Kind::Start)
        return m_tag.whole;
    m_openNames.pop_back();
    std::optional<size_t> size;
    while (!(size = sizeOfElement())) {
        if (!m_window.extend())
            throw m_window.placeAt(m_window.rest().size()).cutOff();
    }
    m_handedOut = *size;
    return m_window.rest().substr(0, *size);
}

std::string_view XmlStream::takeUnnestedElement()
{
    if (m_tag.kind != XmlTag::Kind::Start)
        return m_tag.whole;
    // The last letter of the name is far rarer than a bracket.
    const std::string_view name = m_tag.name;
    const std::string_view rest = m_window.rest();
    size_t at = m_tag.whole.size() + name.size();
    while ((at = rest.find(name.back(), at + 1)) < rest.size() - 1) {
        const std::string_view element = rest.substr(0, at + 2);
        if (element.back() != '>' || !element.substr(element.size() - name.size() - 3).starts_with("</")
            || element.substr(at + 1 - name.size(), name.size()) != name)
            continue;
        // A comment or a CDATA section may hold what looks like the end tag.
        if (element.find('!') != std::string_view::npos)
            break;
        m_openNames.pop_back();
        m_handedOut = element.size();
        return element;
    }
    return takeElement();
}

std::optional<size_t> XmlStream::sizeOfElement() const
{
    // Left uninitialised, since this runs for every record.
    struct Name
    {
        const char* data;
        size_t size;
    };
    std::array<Name, deepestNesting> open;
    size_t openCount = 0;

    const std::string_view rest = m_window.rest();
    XmlTags tags(rest);
    for (XmlTag tag; tags.next(tag);) {
        if (tag.kind == XmlTag::Kind::Start) {
            if (depth() + openCount == deepestNesting)
                throw m_window.place().nestedTooDeeply();
            open[openCount++] = {tag.name.data(), tag.name.size()};
        } else if (tag.kind == XmlTag::Kind::End || tag.kind == XmlTag::Kind::Broken) {
            const std::string_view openName(open[openCount - 1].data, open[openCount - 1].size);
            if (tag.kind == XmlTag::Kind::Broken || tag.name != openName)
                throw misplaced(tag, openName);
            if (--openCount == 0)
                return static_cast<size_t>(tag.whole.end() - rest.begin());
        }
    }
    return std::nullopt;
}

Failure XmlStream::misplaced(const XmlTag& tag, std::string_view openName) const
{
    const Place place = m_window.placeAt(static_cast<size_t>(tag.whole.begin() - m_window.rest().begin()));
    if (tag.kind == XmlTag::Kind::Broken || openName.empty())
        return place.damaged(Tr::tr("\"%1\" is not a valid tag.").arg(excerpt(tag.whole)));
    return place.damaged(Tr::tr("%1 stands where <%2> should end.").arg(excerpt(tag.whole), excerpt(openName)));
}

} // namespace rowferry
