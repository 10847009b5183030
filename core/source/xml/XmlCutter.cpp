#include "core/source/xml/XmlCutter.h"

#include "core/model/Text.h"
#include "core/source/scan/XmlStream.h"
#include "core/source/xml/XmlSurvey.h"

namespace rowferry {

namespace {

class XmlRecordCutter : public RecordCutter
{
public:
    XmlRecordCutter(InputWindow window, std::string path, std::optional<Failure> notFound)
        : m_stream(std::move(window))
        , m_wanted(std::move(path))
        , m_notFound(std::move(notFound))
    {
    }

    std::optional<RecordText> next() override
    {
        while (const XmlTag* tag = m_stream.next()) {
            refuseEntityAmongRecords(*tag);
            if (tag->kind == XmlTag::Kind::End)
                leave();
            if (!tag->opens())
                continue;
            m_pathSizes.push_back(m_path.size());
            m_path.append(m_path.empty() ? "" : ".").append(tag->localName);
            const bool isRecord = pathMatches(m_path, m_wanted);
            if (isRecord || tag->kind == XmlTag::Kind::Empty)
                leave();
            if (isRecord) {
                m_notFound.reset();
                const SourcePosition start = m_stream.window().position();
                return RecordText{m_stream.takeElement(), start};
            }
        }
        if (m_notFound)
            m_notFound->raise();
        return std::nullopt;
    }

    double fractionRead() const override { return m_stream.window().fractionRead(); }

private:
    void leave()
    {
        m_path.resize(m_pathSizes.back());
        m_pathSizes.pop_back();
    }

    // Such an entity may stand for more records, which would be left out unseen.
    void refuseEntityAmongRecords(const XmlTag& tag) const
    {
        if (tag.textBefore.find('&') == std::string_view::npos || !m_wanted.starts_with(m_path + '.'))
            return;
        std::string text(tag.textBefore);
        std::erase_if(text, isMarkupSpace);
        std::string unescaped;
        appendUnescaped(unescaped, text);
        if (text.starts_with('&') && text.ends_with(';') && unescaped == text) {
            throw m_stream.window().place().failure(
                Tr::tr(
                    "The entity %1 stands between the records, where it is never read. Put its content in its place.")
                    .arg(excerpt(text)));
        }
    }

    XmlStream m_stream;
    std::string m_wanted;
    std::optional<Failure> m_notFound;
    std::string m_path;
    std::vector<size_t> m_pathSizes;
};

} // namespace

std::unique_ptr<RecordCutter> cutXmlRecords(const TextInput& input, std::string path, std::optional<Failure> notFound,
                                            const std::stop_token& stop)
{
    return std::make_unique<XmlRecordCutter>(InputWindow(input.open(0, stop), input.file().name(), stop),
                                             std::move(path), std::move(notFound));
}

} // namespace rowferry
