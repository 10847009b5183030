#include "core/source/xml/XmlSurvey.h"

#include "core/model/Text.h"
#include "core/source/Limits.h"
#include "core/source/scan/XmlStream.h"

#include <map>

namespace rowferry {

namespace {

// All the elements at one path.
struct Outline
{
    std::string name;
    std::string path;
    Outline* parent = nullptr;
    std::map<std::string_view, Outline*> children;
    NameSet spellings; // With their prefixes.
    qint64 count = 0;
    qint64 parentCountWhenSeen = 0;
    qint64 tagCount = 0; // Of these elements and all inside them.
    bool repeats = false;
    bool hasAttributes = false;

    bool hasFields() const { return hasAttributes || !children.empty(); }

    // <orders> around <order> is a list even when it holds just one.
    bool isSingularOfParent() const
    {
        const QString plural = toQString(parent->name).toLower();
        const QString singular = toQString(name).toLower();
        return plural == singular + u's' || plural == singular + u"es"_s || plural == singular + u"list"_s
            || plural == singular.chopped(1) + u"ies"_s;
    }
    bool isList() const { return repeats || (parent->parent && !name.empty() && isSingularOfParent()); }
};

class XmlSurveyor
{
public:
    explicit XmlSurveyor(const TextInput& input)
        : m_stream(InputWindow(input.open(), input.file().name(), {}))
    {
    }

    XmlSurvey run(const std::optional<QString>& given)
    {
        try {
            walk();
        } catch (const Failure&) {
            if (m_top.children.empty())
                throw;
        }
        if (m_top.children.empty())
            throw m_stream.window().place().cutOff();
        std::for_each(m_outlines.rbegin(), m_outlines.rend(),
                      [](const auto& outline) { outline->parent->tagCount += outline->tagCount; });

        const Outline& root = *m_outlines.front();
        m_survey.rootName = root.name;
        std::vector<const Outline*> outermost;
        collectOutermostLists(root, outermost);
        m_survey.recordPath = given ? givenPath(*given) : likeliestPath(root, outermost);
        for (const Outline* list : outermost) {
            if (list->repeats && list->path != m_survey.recordPath)
                m_survey.rivals.append(toQString(list->path));
        }
        for (const auto& outline : m_outlines) {
            if (outline->path == m_survey.recordPath)
                noteLookalikes(*outline);
            constexpr qsizetype mostLists = 100;
            if (outline->isList() && m_survey.lists.size() < mostLists)
                m_survey.lists.append(toQString(outline->path));
            if (outline->spellings.size() > 1)
                m_survey.namesThatNeedPrefix.merge(outline->spellings);
        }
        return m_survey;
    }

private:
    void walk()
    {
        constexpr qint64 surveyedBytes = 4 * 1024 * 1024;
        Outline* current = &m_top;
        qint64 rootOffset = 0;
        while (const XmlTag* tag = m_stream.next()) {
            const qint64 offset = m_stream.window().position().byteOffset;
            if (current == &m_top)
                rootOffset = offset;
            else if (tag->opens() || !std::ranges::all_of(tag->textBefore, isMarkupSpace))
                m_survey.rootIsEmpty = false;
            if (tag->kind == XmlTag::Kind::Doctype) {
                m_survey.doctype = tag->whole;
            } else if (tag->kind == XmlTag::Kind::End) {
                current = current->parent;
            } else if (tag->opens()) {
                Outline& outline = note(*current, *tag);
                current = tag->kind == XmlTag::Kind::Start ? &outline : current;
                // Records of several megabytes each show that they repeat only later.
                const qint64 budget = m_hasSeenRepeat ? surveyedBytes : static_cast<qint64>(largestRecordBytes);
                if (offset - rootOffset > budget || m_pathBytes > surveyedBytes)
                    return;
            }
        }
    }

    Outline& note(Outline& parent, const XmlTag& tag)
    {
        auto found = parent.children.find(tag.localName);
        if (found == parent.children.end()) {
            Outline& added = *m_outlines.emplace_back(std::make_unique<Outline>());
            added.name = tag.localName;
            added.path = parent.parent ? parent.path + '.' + added.name : added.name;
            added.parent = &parent;
            m_pathBytes += static_cast<qint64>(added.path.size() + sizeof(Outline));
            found = parent.children.emplace(added.name, &added).first;
        }
        Outline& outline = *found->second;
        if (outline.count > 0 && outline.parentCountWhenSeen == parent.count)
            outline.repeats = m_hasSeenRepeat = true;
        outline.parentCountWhenSeen = parent.count;
        ++outline.count;
        ++outline.tagCount;
        if (!outline.spellings.contains(tag.name))
            outline.spellings.emplace(tag.name);
        for (XmlAttributes attributes(tag); !outline.hasAttributes && attributes.next();)
            outline.hasAttributes = !attributes.name.starts_with("xmlns");
        return outline;
    }

    // A lone <magazine> among the <book>s is a record that would otherwise be left out unseen.
    void noteLookalikes(const Outline& record)
    {
        for (const auto& [name, sibling] : record.parent->children) {
            const auto isShared = [&](const auto& child) { return record.children.contains(child.first); };
            if (sibling != &record && !sibling->repeats && std::ranges::any_of(sibling->children, isShared))
                m_survey.rivals.append(toQString(sibling->path));
        }
    }

    static void collectOutermostLists(const Outline& outline, std::vector<const Outline*>& lists)
    {
        if (outline.isList() && outline.hasFields()) {
            lists.push_back(&outline);
            return;
        }
        for (const auto& [name, child] : outline.children)
            collectOutermostLists(*child, lists);
    }

    std::string likeliestPath(const Outline& root, const std::vector<const Outline*>& lists) const
    {
        if (!lists.empty())
            return (*std::ranges::max_element(lists, {}, &Outline::tagCount))->path;
        if (m_survey.rootIsEmpty)
            return {};
        // One record, or a list of plain values, inside elements that hold nothing else.
        const Outline* record = &root;
        while (record->children.size() == 1) {
            const Outline* only = record->children.begin()->second;
            if (!only->hasFields() && !only->isList())
                break;
            record = only;
        }
        return record->path;
    }

    std::string givenPath(const QString& given) const
    {
        const std::string wanted = [&] {
            QStringList names = given.split(u'/', Qt::SkipEmptyParts);
            for (QString& name : names)
                name = name.section(u':', -1);
            return names.join(u'.').toStdString();
        }();
        const Outline* best = nullptr;
        for (const auto& outline : m_outlines) {
            if (pathMatches(outline->path, wanted) && (!best || outline->path.size() < best->path.size()))
                best = outline.get();
        }
        if (!best)
            return wanted;
        const Outline* only = best->children.size() == 1 ? best->children.begin()->second : nullptr;
        return only && only->isList() && !best->repeats ? only->path : best->path;
    }

    XmlStream m_stream;
    XmlSurvey m_survey;
    Outline m_top;
    std::vector<std::unique_ptr<Outline>> m_outlines; // Parents before their children.
    qint64 m_pathBytes = 0;
    bool m_hasSeenRepeat = false;
};

} // namespace

XmlSurvey surveyXml(const TextInput& input, const std::optional<QString>& given)
{
    return XmlSurveyor(input).run(given);
}

bool pathMatches(std::string_view path, std::string_view wanted)
{
    return path.ends_with(wanted) && (path.size() == wanted.size() || path[path.size() - wanted.size() - 1] == '.');
}

} // namespace rowferry
