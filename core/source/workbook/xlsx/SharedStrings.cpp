#include "core/source/workbook/xlsx/SharedStrings.h"

#include "core/model/Text.h"
#include "core/source/Limits.h"
#include "core/source/input/TextInput.h"
#include "core/source/workbook/Workbook.h"
#include "core/source/workbook/xlsx/XlsxText.h"

#include <QDir>
#include <QtEndian>

namespace rowferry {

namespace {

constexpr size_t stringsPerPage = 64;

// Of the memory, beside the text.
constexpr size_t textBytesPerStart = 16;

std::optional<std::string_view> stringOfPage(std::string_view page, size_t index)
{
    const auto numberFromEnd = [page](size_t place) {
        return qFromUnaligned<quint32>(page.end() - place * sizeof(quint32));
    };
    const size_t count = page.empty() ? 0 : numberFromEnd(1);
    if (index >= count)
        return std::nullopt;
    const size_t begin = index == 0 ? 0 : numberFromEnd(count + 2 - index);
    return page.substr(begin, numberFromEnd(count + 1 - index) - begin);
}

} // namespace

SharedStrings::SharedStrings(ZipPackage package, std::string part, size_t memoryBytes)
    : m_package(std::move(package))
    , m_part(std::move(part))
    , m_memoryBytes(std::min(memoryBytes, static_cast<size_t>(partSize()) + stringsPerPage * textBytesPerStart))
    , m_hasEnded(!m_package.has(m_part))
    , m_text(std::make_unique_for_overwrite<char[]>(m_memoryBytes))
    , m_starts(std::make_unique_for_overwrite<quint32[]>(m_memoryBytes / textBytesPerStart + 1))
{
    m_starts[0] = 0;
}

void SharedStrings::verify(const std::stop_token& stop)
{
    constexpr double nearlyAll = 0.9;
    std::unique_lock lock(m_mutex);
    if (m_stream && m_stream->window().fractionRead() > nearlyAll) {
        loadPages(std::numeric_limits<size_t>::max(), stop);
    } else if (!m_hasEnded) {
        // Other sheets use the rest, so it need not be parsed.
        lock.unlock();
        const std::unique_ptr<ByteStream> bytes = m_package.open(m_part);
        for (std::string buffer(256 * 1024, '\0'); bytes->read(buffer.data(), buffer.size()) > 0;)
            throwIfStopped(stop);
    }
}

std::string_view SharedStrings::inMemory(size_t index) const
{
    return {&m_text[m_starts[index]], m_starts[index + 1] - m_starts[index]};
}

// Leaves `bytes` empty if the page turns out to be in memory, or past the end.
void SharedStrings::readSpilledPage(size_t number, std::string& bytes, const std::stop_token& stop)
{
    const std::scoped_lock lock(m_mutex);
    loadPages(number + 1, stop);
    bytes.clear();
    const size_t firstSpilled = m_pageCount - m_spilledEnds.size();
    if (number < firstSpilled || number >= m_pageCount)
        return;
    const qint64 offset = number == firstSpilled ? 0 : m_spilledEnds[number - firstSpilled - 1];
    const qint64 size = m_spilledEnds[number - firstSpilled] - offset;
    if (offset >= m_fileSize) {
        bytes.assign(m_unwritten, static_cast<size_t>(offset - m_fileSize), static_cast<size_t>(size));
        return;
    }
    bytes.resize(static_cast<size_t>(size));
    if (!m_file.seek(offset) || m_file.read(bytes.data(), size) != size)
        throw spillFailure();
}

void SharedStrings::loadPages(size_t count, const std::stop_token& stop)
{
    while (m_pageCount < count && !m_hasEnded) {
        throwIfStopped(stop);
        if (m_damage)
            m_damage->raise();
        try {
            const Page page = readPage();
            if (!keepInMemory(page))
                spill(page);
            ++m_pageCount;
        } catch (const Failure& failure) {
            m_damage = failure;
            throw;
        }
    }
}

SharedStrings::Page SharedStrings::readPage()
{
    constexpr size_t mostPages = 4 * 1024 * 1024;
    if (m_pageCount == mostPages)
        throw workbookExpandsTooFar(m_package.fileName());
    if (!m_stream)
        m_stream = m_package.openXml(m_part);

    Page page;
    page.ends.reserve(stringsPerPage);
    std::string scratch;
    bool decodes = true;
    while (page.ends.size() < stringsPerPage && !m_hasEnded) {
        const XmlTag* tag = m_stream->next();
        m_hasEnded = !tag;
        if (!tag || !tag->opens("si"))
            continue;
        const size_t startTagSize = tag->whole.size();
        XmlTags tags(m_stream->takeUnnestedElement().substr(startTagSize));
        const std::string_view text = readRichText(tags, scratch);
        decodes = decodes && (text.empty() || (text.front() & 0xC0) != 0x80);
        page.text += text;
        if (page.text.size() > largestRecordBytes) {
            throw Failure(Failure::Kind::Fatal,
                          Tr::tr("The text of some cells in \"%1\" is larger than the limit of %2 MiB for a record.")
                              .arg(m_package.fileName(), countText(largestRecordBytes / 1024 / 1024)));
        }
        page.ends.push_back(static_cast<quint32>(page.text.size()));
    }
    if (!decodes || !isValidUtf8(page.text))
        throw damagedWorkbook(m_package.fileName(), Tr::tr("Some of its text is not valid UTF-8."));
    return page;
}

bool SharedStrings::keepInMemory(const Page& page)
{
    size_t count = m_countInMemory;
    const quint32 start = m_starts[count];
    if (!m_spilledEnds.empty() || start + page.text.size() > m_memoryBytes
        || count + page.ends.size() > m_memoryBytes / textBytesPerStart)
        return false;
    std::ranges::copy(page.text, &m_text[start]);
    for (const quint32 end : page.ends)
        m_starts[++count] = start + end;
    m_countInMemory = count;
    return true;
}

void SharedStrings::spill(const Page& page)
{
    // The latest pages stay a while, since cells mostly ask for strings in the order of the table.
    constexpr size_t writeSize = 1024 * 1024;
    if (m_unwritten.size() >= std::min(writeSize, m_memoryBytes)) {
        if (!m_file.isOpen() && !static_cast<QIODevice&>(m_file).open(QIODevice::ReadWrite | QIODevice::Unbuffered))
            throw spillFailure();
        const auto size = static_cast<qint64>(m_unwritten.size());
        if (!m_file.seek(m_fileSize) || m_file.write(m_unwritten.data(), size) != size)
            throw spillFailure();
        m_fileSize += size;
        m_unwritten.clear();
    }
    const auto count = static_cast<quint32>(page.ends.size());
    m_unwritten.append(page.text)
        .append(reinterpret_cast<const char*>(page.ends.data()), count * sizeof(quint32))
        .append(reinterpret_cast<const char*>(&count), sizeof(count));
    m_spilledEnds.push_back(m_fileSize + static_cast<qint64>(m_unwritten.size()));
}

Failure SharedStrings::spillFailure() const
{
    return {Failure::Kind::Fatal,
            Tr::tr("The text of \"%1\" could not be set aside in %2. Check that there is free space there.")
                .arg(m_package.fileName(), QDir::tempPath()),
            m_file.errorString()};
}

SharedStrings::Cursor::Cursor(SharedStrings& strings, Arena& arena, std::stop_token stop)
    : m_strings(strings)
    , m_arena(arena)
    , m_stop(std::move(stop))
{
}

std::optional<std::string_view> SharedStrings::Cursor::at(size_t index)
{
    if (index < m_strings.m_countInMemory)
        return m_strings.inMemory(index);
    const size_t number = index / stringsPerPage;
    CachedPage& cached = m_cache[number % m_cache.size()];
    if (cached.number != number) {
        if (const auto copy = m_longCopies.find(index); copy != m_longCopies.end())
            return copy->second;
        m_strings.readSpilledPage(number, cached.bytes, m_stop);
        cached.number = number;
    }
    const std::optional<std::string_view> text = stringOfPage(cached.bytes, index % stringsPerPage);
    if (!text)
        return index < m_strings.m_countInMemory ? std::optional(m_strings.inMemory(index)) : std::nullopt;

    // A long text that every row repeats is copied once.
    constexpr size_t longText = 256;
    if (text->size() < longText)
        return m_arena.keep(*text);
    const auto [copy, isNew] = m_longCopies.try_emplace(index);
    if (isNew)
        copy->second = m_arena.keep(*text);
    return copy->second;
}

} // namespace rowferry
