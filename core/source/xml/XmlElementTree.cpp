#include "core/source/xml/XmlElementTree.h"

#include "core/source/Limits.h"
#include "core/source/nested/JsonText.h"
#include "core/source/scan/XmlTags.h"

namespace rowferry {

XmlElementTree::XmlElementTree(RecordBuilder& builder, NameSet listPaths)
    : m_builder(builder)
    , m_listPaths(std::move(listPaths))
{
}

void XmlElementTree::open(std::string_view name)
{
    if (m_open.empty()) {
        m_recordName = name;
        m_nodes.assign(1, Node{.field = &m_builder.root()});
        m_elementText.clear();
        m_attributeText.clear();
        m_open.push_back(0);
        return;
    }
    if (m_open.size() == deepestNesting)
        throw m_builder.place().nestedTooDeeply();
    m_nodes[m_open.back()].hasElements = true;
    m_open.push_back(add(name));
    m_nodes.back().textBegin = static_cast<quint32>(m_elementText.size());
}

void XmlElementTree::addAttribute(std::string_view name, std::string_view value)
{
    Node& node = m_nodes[add(name)];
    node.isAttribute = true;
    node.textBegin = static_cast<quint32>(m_attributeText.size());
    m_attributeText += value;
    node.textEnd = static_cast<quint32>(m_attributeText.size());
    checkSize();
}

void XmlElementTree::addText(std::string_view text)
{
    Node& node = m_nodes[m_open.back()];
    node.hasOwnText = node.hasOwnText || !std::ranges::all_of(text, isMarkupSpace);
    m_elementText += text;
    checkSize();
}

void XmlElementTree::close()
{
    Node& node = m_nodes[m_open.back()];
    node.textEnd = static_cast<quint32>(m_elementText.size());
    node.end = static_cast<Index>(m_nodes.size());
    m_open.pop_back();
    if (!m_open.empty())
        return;
    // A record's own text goes by the record's name.
    makeCells(0, node.hasOwnText ? m_builder.child(m_builder.root(), m_recordName) : m_builder.root());
}

XmlElementTree::Index XmlElementTree::add(std::string_view name)
{
    const Index parent = m_open.back();
    Field& field = m_builder.child(*m_nodes[parent].field, name);
    if (field.id >= m_fields.size())
        m_fields.resize(field.id + 1);
    FieldState& state = m_fields[field.id];
    if (!std::exchange(state.isKnown, true))
        state.isList = m_listPaths.contains(field.path);

    const auto index = static_cast<Index>(m_nodes.size());
    // `latest` may be left over from an earlier record, and then points at nothing of this name.
    const bool isRepeat =
        state.latest < index && m_nodes[state.latest].field == &field && m_nodes[state.latest].parent == parent;
    if (isRepeat) {
        m_nodes[state.latest].nextOfName = index;
        if (!state.isList)
            m_repeatedPaths.insert(field.path);
    }
    state.latest = index;
    m_nodes.push_back({.field = &field, .parent = parent, .end = index + 1, .isRepeat = isRepeat});
    checkSize();
    return index;
}

// Entities and short tags can make a record far larger than its text.
void XmlElementTree::checkSize() const
{
    if (m_elementText.size() + m_attributeText.size() > largestRecordBytes
        || m_nodes.size() * sizeof(Node) > 2 * largestRecordBytes)
        throw recordTooLarge(m_builder.place().line);
}

std::string_view XmlElementTree::textOf(const Node& node) const
{
    const std::string& text = node.isAttribute ? m_attributeText : m_elementText;
    return {text.data() + node.textBegin, node.textEnd - node.textBegin};
}

// Spaces alone are only layout in an element that has elements or attributes.
bool XmlElementTree::hasValue(const Node& node) const
{
    const bool isLeaf = node.end == static_cast<Index>(&node - m_nodes.data()) + 1;
    return node.hasOwnText || (isLeaf && node.textEnd > node.textBegin);
}

bool XmlElementTree::isList(const Node& node) const
{
    return node.nextOfName != none || m_fields[node.field->id].isList;
}

void XmlElementTree::makeCells(Index index, Field& field)
{
    const Node& node = m_nodes[index];
    for (Index child = index + 1; child < node.end; child = m_nodes[child].end) {
        const Node& inner = m_nodes[child];
        if (inner.isRepeat)
            continue;
        const bool isEmpty = inner.nextOfName == none && inner.end == child + 1 && !hasValue(inner);
        if (isEmpty || !isList(inner)) {
            makeCells(child, *inner.field);
            continue;
        }
        m_json.clear();
        appendList(child);
        m_builder.set(*inner.field, Cell::of(Cell::Kind::Quoted, m_builder.arena().keep(m_json)));
    }
    if (&field == &m_builder.root())
        return;
    if (hasValue(node))
        m_builder.set(field, Cell::of(Cell::Kind::Bare, m_builder.arena().keep(textOf(node))));
    else if (!node.hasElements)
        m_builder.setEmpty(field, Cell());
}

void XmlElementTree::appendList(Index first)
{
    m_json += '[';
    for (Index index = first; index != none; index = m_nodes[index].nextOfName) {
        if (index != first)
            m_json += ',';
        appendValue(index);
    }
    m_json += ']';
}

void XmlElementTree::appendValue(Index index)
{
    if (m_json.size() > 2 * largestRecordBytes)
        throw recordTooLarge(m_builder.place().line);
    const Node& node = m_nodes[index];
    if (node.end == index + 1) {
        if (hasValue(node))
            appendJsonString(m_json, textOf(node));
        else
            m_json += "null";
        return;
    }
    m_json += '{';
    for (Index child = index + 1; child < node.end; child = m_nodes[child].end) {
        if (m_nodes[child].isRepeat)
            continue;
        if (child != index + 1)
            m_json += ',';
        appendJsonString(m_json, m_nodes[child].field->key);
        m_json += ':';
        if (isList(m_nodes[child]))
            appendList(child);
        else
            appendValue(child);
    }
    if (node.hasOwnText) {
        m_json += R"(,"#text":)";
        appendJsonString(m_json, textOf(node));
    }
    m_json += '}';
}

} // namespace rowferry
