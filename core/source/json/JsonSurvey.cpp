#include "core/source/json/JsonSurvey.h"

#include "core/model/Text.h"
#include "core/source/Limits.h"
#include "core/source/json/JsonWalker.h"

namespace rowferry {

namespace {

constexpr qint64 surveyedBytes = 8 * 1024 * 1024;
constexpr size_t mostLists = 100;

bool hasUsualName(const JsonList& list)
{
    static const QStringList usualNames =
        u"data entries features hits items records results rows value values"_s.split(u' ');
    return usualNames.contains(toQString(list.name()), Qt::CaseInsensitive);
}

void noteListValue(JsonList& list, std::string_view value)
{
    list.bytes += value.size();
    if (value.front() == '"' && static_cast<size_t>(list.texts.size()) < largestColumnCount)
        list.texts.append(toQString(unquoted(value)));
}

class JsonSurveyor
{
public:
    explicit JsonSurveyor(const TextInput& input)
        : m_walker(InputWindow(input.open(), input.file().name(), {}))
    {
    }

    JsonSurvey run()
    {
        try {
            if (m_walker.nextValue() == '{')
                walkReply();
        } catch (const Failure&) {
            m_isWhole = false;
        }
        return {m_lists, likeliestPath()};
    }

private:
    void walkReply()
    {
        m_walker.enter();
        size_t listDepth = 0;
        while (const std::optional<char> first = m_walker.nextValue()) {
            if (m_walker.depth() == 0) {
                m_isRunOfDocuments = first == '{';
                return;
            }
            // A long list that holds no records may only stand before them.
            const qint64 budget = std::ranges::any_of(m_lists, &JsonList::holdsRecords)
                ? surveyedBytes
                : static_cast<qint64>(largestRecordBytes);
            if (m_walker.window().position().byteOffset > budget || m_lists.size() > mostLists) {
                m_isWhole = false;
                return;
            }
            if (m_walker.isInList() && m_walker.depth() == listDepth) {
                if (!m_lists.back().holdsRecords())
                    m_lists.back().firstOfValues = *first;
                noteListValue(m_lists.back(), m_walker.take());
            } else if (first == '[') {
                m_lists.push_back({m_walker.path()});
                m_walker.enter();
                listDepth = m_walker.depth();
            } else if (first == '{') {
                m_walker.enter();
            } else {
                m_walker.take();
                m_hasPlainFields = true;
            }
        }
    }

    std::string likeliestPath() const
    {
        if (m_isRunOfDocuments || m_lists.empty())
            return {};
        const auto rank = [](const JsonList& list) {
            const bool isUsual = hasUsualName(list);
            return std::tuple(list.holdsRecords(), isUsual, list.firstOfValues == '{', list.bytes);
        };
        const JsonList& best = *std::ranges::max_element(m_lists, {}, rank);
        const bool isAllThereIs = m_lists.size() == 1 && (!m_hasPlainFields || !m_isWhole);
        const bool isEmptyReply = best.firstOfValues == 0 && hasUsualName(best);
        return best.holdsRecords() || isAllThereIs || isEmptyReply ? best.path : std::string();
    }

    JsonWalker m_walker;
    std::vector<JsonList> m_lists;
    bool m_hasPlainFields = false;
    bool m_isRunOfDocuments = false;
    bool m_isWhole = true;
};

} // namespace

JsonSurvey surveyJson(const TextInput& input)
{
    return JsonSurveyor(input).run();
}

} // namespace rowferry
