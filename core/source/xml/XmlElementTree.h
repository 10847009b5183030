#pragma once

#include "core/source/nested/RecordBuilder.h"
#include "core/source/xml/XmlSurvey.h"

namespace rowferry {

// Gathers the elements and attributes of one record, and then makes cells of them. That takes the whole record, since
// only its end shows which elements repeat.
class XmlElementTree
{
public:
    // Elements at `listPaths` are lists even where there is only one. Others that repeat are added.
    XmlElementTree(RecordBuilder& builder, NameSet listPaths);

    void open(std::string_view name);
    void addAttribute(std::string_view name, std::string_view value);
    void addText(std::string_view text);
    void close(); // Closing the record's own element makes the cells.

    bool isOpen() const { return !m_open.empty(); }
    const NameSet& repeatedPaths() const { return m_repeatedPaths; }

private:
    using Index = quint32;
    static constexpr Index none = 0; // The record itself is no one's child.

    struct Node
    {
        Field* field = nullptr;
        Index parent = none;
        Index end = none; // Nodes are in document order, so those inside this one come right after it, up to here.
        Index nextOfName = none;
        quint32 textBegin = 0; // An element's text takes in that of the elements inside it.
        quint32 textEnd = 0;
        bool isRepeat = false;
        bool isAttribute = false;
        bool hasOwnText = false;
        bool hasElements = false;
    };

    struct FieldState
    {
        bool isKnown = false;
        bool isList = false;
        Index latest = none;
    };

    Index add(std::string_view name);
    void checkSize() const;
    std::string_view textOf(const Node& node) const;
    bool hasValue(const Node& node) const;
    bool isList(const Node& node) const;
    void makeCells(Index index, Field& field);
    void appendList(Index first);
    void appendValue(Index index);

    RecordBuilder& m_builder;
    const NameSet m_listPaths;
    NameSet m_repeatedPaths;
    std::vector<FieldState> m_fields; // By Field::id.

    std::string m_recordName;
    std::vector<Node> m_nodes;
    std::vector<Index> m_open;
    std::string m_elementText;
    std::string m_attributeText;
    std::string m_json;
};

} // namespace rowferry
