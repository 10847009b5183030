#pragma once

#include "core/source/scan/InputWindow.h"
#include "core/source/scan/XmlTags.h"

namespace rowferry {

// The tags of a document of any size. Throws a Failure where they do not pair up, or the document is cut off.
class XmlStream
{
public:
    explicit XmlStream(InputWindow window)
        : m_window(std::move(window))
    {
    }

    // Null at the end. The tag stays valid until next() or takeElement().
    const XmlTag* next();

    // The whole of the element that the latest tag opens. next() goes on after it.
    std::string_view takeElement();

    // The same for an element that never holds one of its own name. It is quicker, and checks less.
    std::string_view takeUnnestedElement();

    size_t depth() const { return m_openNames.size(); } // Counts the latest tag if that is a start tag.
    InputWindow& window() { return m_window; } // It stands at the latest tag.
    const InputWindow& window() const { return m_window; }

private:
    std::optional<size_t> sizeOfElement() const;
    Failure misplaced(const XmlTag& tag, std::string_view openName) const;

    InputWindow m_window;
    XmlTag m_tag;
    size_t m_handedOut = 0;
    std::vector<std::string> m_openNames;
};

} // namespace rowferry
