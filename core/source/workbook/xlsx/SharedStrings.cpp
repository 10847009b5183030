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
    , m_memoryBytes(memoryBytes)
    , m_hasEnded(!m_package.has(m_part))
{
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

std::string_view SharedStrings::page(size_t number, std::string& spilled, const std::stop_token& stop)
{
    const std::scoped_lock lock(m_mutex);
    loadPages(number + 1, stop);
    if (number >= m_pages.size())
        return {};
    const Page& page = m_pages[number];
    if (page.data)
        return {page.data, page.size};
    if (page.fileOffset >= m_fileSize)
        return spilled.assign(m_unwritten, static_cast<size_t>(page.fileOffset - m_fileSize), page.size);
    spilled.resize(page.size);
    const auto size = static_cast<qint64>(page.size);
    if (!m_file.seek(page.fileOffset) || m_file.read(spilled.data(), size) != size)
        throw spillFailure();
    return spilled;
}

void SharedStrings::loadPages(size_t count, const std::stop_token& stop)
{
    while (m_pages.size() < count && !m_hasEnded) {
        throwIfStopped(stop);
        if (m_damage)
            m_damage->raise();
        try {
            store(readPage());
        } catch (const Failure& failure) {
            m_damage = failure;
            throw;
        }
    }
}

std::string SharedStrings::readPage()
{
    constexpr size_t mostPages = 4 * 1024 * 1024;
    if (m_pages.size() == mostPages)
        throw workbookExpandsTooFar(m_package.fileName());
    if (!m_stream)
        m_stream = m_package.openXml(m_part);

    std::string bytes;
    std::string scratch;
    std::array<quint32, stringsPerPage + 1> numbers{};
    size_t count = 0;
    bool decodes = true;
    while (count < stringsPerPage && !m_hasEnded) {
        const XmlTag* tag = m_stream->next();
        m_hasEnded = !tag;
        if (!tag || !tag->opens("si"))
            continue;
        const size_t startTagSize = tag->whole.size();
        XmlTags tags(m_stream->takeElement().substr(startTagSize));
        const std::string_view text = readRichText(tags, scratch);
        decodes = decodes && (text.empty() || (text.front() & 0xC0) != 0x80);
        bytes += text;
        if (bytes.size() > largestRecordBytes) {
            throw Failure(Failure::Kind::Fatal,
                          Tr::tr("The text of some cells in \"%1\" is larger than the limit of %2 MiB for a record.")
                              .arg(m_package.fileName(), countText(largestRecordBytes / 1024 / 1024)));
        }
        numbers[count++] = static_cast<quint32>(bytes.size());
    }
    if (!decodes || !isValidUtf8(bytes))
        throw damagedWorkbook(m_package.fileName(), Tr::tr("Some of its text is not valid UTF-8."));
    numbers[count] = static_cast<quint32>(count);
    return bytes.append(reinterpret_cast<const char*>(numbers.data()), (count + 1) * sizeof(quint32));
}

void SharedStrings::store(const std::string& bytes)
{
    if (m_memory.bytes() + bytes.size() <= m_memoryBytes) {
        m_pages.push_back({.data = m_memory.keep(bytes).data(), .size = bytes.size()});
        return;
    }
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
    m_pages.push_back({.fileOffset = m_fileSize + static_cast<qint64>(m_unwritten.size()), .size = bytes.size()});
    m_unwritten += bytes;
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
    const size_t number = index / stringsPerPage;
    CachedPage& cached = m_cache[number % m_cache.size()];
    if (cached.number != number) {
        if (const auto copy = m_longCopies.find(index); copy != m_longCopies.end())
            return copy->second;
        cached.bytes = m_strings.page(number, cached.spilled, m_stop);
        cached.number = number;
    }
    const std::optional<std::string_view> text = stringOfPage(cached.bytes, index % stringsPerPage);
    if (!text || cached.bytes.data() != cached.spilled.data())
        return text;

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
