#include "core/source/scan/InputWindow.h"

#include "core/model/Text.h"
#include "core/source/Limits.h"

namespace rowferry {

Failure Place::failure(const QString& cause) const
{
    return {Failure::Kind::Fatal, Tr::tr("%1, line %2: %3").arg(fileName, QString::number(line), cause)};
}

Failure Place::damaged(const QString& cause) const
{
    return failure(Tr::tr("The file is damaged. %1").arg(cause));
}

Failure Place::cutOff() const
{
    return failure(
        Tr::tr("The file ends in the middle of its data, so it is cut off or damaged. Get a complete copy."));
}

Failure Place::nestedTooDeeply() const
{
    return failure(Tr::tr("The data is nested more than %1 levels deep, which is the limit.").arg(deepestNesting));
}

qint64 countLineEnds(std::string_view text)
{
    qint64 count = 0;
    for (size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
        ++count;
    return count;
}

InputWindow::InputWindow(std::unique_ptr<ByteStream> stream, QString fileName, std::stop_token stop,
                         SourcePosition start)
    : m_stream(std::move(stream))
    , m_stop(std::move(stop))
    , m_place{std::move(fileName), start.line}
    , m_offset(start.byteOffset)
{
}

void InputWindow::advance(size_t size)
{
    if (m_countsLines)
        m_place.line += countLineEnds(rest().substr(0, size));
    m_begin += size;
    m_offset += static_cast<qint64>(size);
}

bool InputWindow::extend()
{
    throwIfStopped(m_stop);
    const std::string_view held = rest();
    if (held.size() > largestRecordBytes)
        throw recordTooLarge(m_place.line);

    // Doubling keeps the scans of a long record linear in all.
    constexpr size_t smallestRead = 128 * 1024;
    const size_t wanted = std::min(std::max(smallestRead, held.size()), largestRecordBytes + 1 - held.size());
    if (held.size() + wanted > m_capacity) {
        m_capacity = held.size() + wanted + smallestRead;
        auto larger = std::make_unique_for_overwrite<char[]>(m_capacity);
        std::copy(held.begin(), held.end(), larger.get());
        m_buffer = std::move(larger);
    } else {
        std::memmove(m_buffer.get(), held.data(), held.size());
    }
    m_begin = 0;
    m_end = held.size();
    const size_t count = m_stream->read(m_buffer.get() + m_end, wanted);
    m_end += count;
    return count > 0;
}

Place InputWindow::placeAt(size_t offsetInRest) const
{
    return {m_place.fileName, m_place.line + (m_countsLines ? countLineEnds(rest().substr(0, offsetInRest)) : 0)};
}

} // namespace rowferry
