#include "core/source/json/JsonCutters.h"

#include "core/source/json/JsonWalker.h"

namespace rowferry {

namespace {

class JsonLineCutter : public RecordCutter
{
public:
    explicit JsonLineCutter(InputWindow window)
        : m_window(std::move(window))
    {
    }

    std::optional<RecordText> next() override
    {
        for (;;) {
            size_t end = 0;
            while ((end = m_window.rest().find('\n')) == std::string_view::npos && m_window.extend()) {}
            const std::string_view rest = m_window.rest();
            if (rest.empty())
                return std::nullopt;
            const std::string_view line = rest.substr(0, end);
            const SourcePosition start = m_window.position();
            m_window.setLine(start.line + 1);
            m_window.advance(std::min(line.size() + 1, rest.size()));
            if (const size_t first = line.find_first_not_of(jsonSpaces); first != std::string_view::npos)
                return RecordText{line.substr(first, line.find_last_not_of(jsonSpaces) + 1 - first), start};
        }
    }

    double fractionRead() const override { return m_window.fractionRead(); }

private:
    InputWindow m_window;
};

class JsonListCutter : public RecordCutter
{
public:
    JsonListCutter(InputWindow window, std::string path, std::optional<Failure> notFound)
        : m_walker(std::move(window))
        , m_path(std::move(path))
        , m_notFound(std::move(notFound))
    {
    }

    std::optional<RecordText> next() override
    {
        while (const std::optional<char> next = m_walker.nextValue()) {
            const char first = *next;
            const bool isAtPath = m_walker.path() == m_path;
            if (isAtPath)
                m_notFound.reset();
            const bool standsForList = !m_walker.isInList() && (first == '[' || first == 'n');
            if (isAtPath && !standsForList) {
                const SourcePosition start = m_walker.window().position();
                return RecordText{m_walker.take(), start};
            }
            if (first == '[' || first == '{')
                m_walker.enter();
            else
                m_walker.take();
        }
        if (m_notFound)
            m_notFound->raise();
        return std::nullopt;
    }

    double fractionRead() const override { return m_walker.window().fractionRead(); }

private:
    JsonWalker m_walker;
    std::string m_path;
    std::optional<Failure> m_notFound;
};

} // namespace

std::unique_ptr<RecordCutter> cutJsonLines(const TextInput& input, SourcePosition from, const std::stop_token& stop)
{
    from.line = std::max<qint64>(from.line, 1);
    return std::make_unique<JsonLineCutter>(
        InputWindow(input.open(from.byteOffset, stop), input.file().name(), stop, from));
}

std::unique_ptr<RecordCutter> cutJsonList(const TextInput& input, std::string path, Failure notFound,
                                          const std::stop_token& stop)
{
    return std::make_unique<JsonListCutter>(InputWindow(input.open(0, stop), input.file().name(), stop),
                                            std::move(path), std::move(notFound));
}

} // namespace rowferry
