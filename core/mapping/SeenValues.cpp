#include "core/mapping/SeenValues.h"

#include "core/model/Failure.h"
#include "core/model/Text.h"

#include <QDir>

#include <unistd.h>
#include <xxhash.h>

namespace rowferry {

namespace {

constexpr size_t entriesPerPage = 256;
constexpr size_t pagesPerTransfer = 64;

struct LogHeader
{
    qint64 line = 0;
    size_t size = 0;
};

quint64 hashOfValue(std::string_view value)
{
    return std::max<quint64>(XXH3_64bits(value.data(), value.size()), 1);
}

// All of a value's bits are in one word of the filter, so that asking costs one cache miss.
quint64 filterBits(quint64 hash)
{
    quint64 bits = 0;
    for (const int shift : {34, 40, 46, 52, 58})
        bits |= quint64{1} << (hash >> shift & 63);
    return bits;
}

[[noreturn]] void failSpill(const QString& cause)
{
    throw Failure(Failure::Kind::Fatal,
                  Tr::tr("The values that must be unique cannot be kept in %1: %2.").arg(QDir::tempPath(), cause));
}

void appendToSpill(std::unique_ptr<QTemporaryFile>& file, const void* bytes, size_t size)
{
    if (!file)
        file = std::make_unique<QTemporaryFile>();
    const auto wanted = static_cast<qint64>(size);
    if ((!file->isOpen() && !file->open()) || file->write(static_cast<const char*>(bytes), wanted) != wanted
        || !file->flush())
        failSpill(file->errorString());
}

// Returns the bytes read, which are fewer only at the end of the file.
size_t readFromSpill(const QTemporaryFile& file, qint64 offset, void* bytes, size_t size)
{
    const ssize_t count = ::pread(file.handle(), bytes, size, offset);
    if (count < 0)
        failSpill(qt_error_string());
    return count;
}

} // namespace

void SeenValues::Run::append(std::span<const Entry> entries)
{
    for (size_t index = 0; index < entries.size(); index += entriesPerPage)
        firstHashes.push_back(entries[index].hash);
    appendToSpill(file, entries.data(), entries.size_bytes());
    entryCount += entries.size();
}

std::vector<SeenValues::Entry> SeenValues::Run::pages(size_t first, size_t count) const
{
    std::vector<Entry> entries(count * entriesPerPage);
    const auto offset = static_cast<qint64>(first) * qint64{entriesPerPage * sizeof(Entry)};
    entries.resize(readFromSpill(*file, offset, entries.data(), entries.size() * sizeof(Entry)) / sizeof(Entry));
    return entries;
}

SeenValues::SeenValues(const Capacity& capacity)
    : m_capacity(capacity)
    , m_table(16)
{
}

std::optional<qint64> SeenValues::lineOf(std::string_view value)
{
    const quint64 hash = hashOfValue(value);
    const size_t mask = m_table.size() - 1;
    for (size_t index = hash & mask; m_table[index].hash != 0; index = (index + 1) & mask) {
        if (const auto line = m_table[index].hash == hash ? lineAt(m_table[index], value) : std::nullopt)
            return line;
    }
    if (m_runs.empty() || (m_filter[hash % m_filter.size()] & filterBits(hash)) != filterBits(hash))
        return std::nullopt;
    for (const Run& run : m_runs) {
        if (const std::optional<qint64> line = lineInRun(run, hash, value))
            return line;
    }
    return std::nullopt;
}

std::optional<qint64> SeenValues::lineInRun(const Run& run, quint64 hash, std::string_view value)
{
    // Equal hashes may start on the page before the first that begins with one.
    const auto [from, to] = std::equal_range(run.firstHashes.begin(), run.firstHashes.end(), hash);
    const size_t firstPage = std::max<ptrdiff_t>(from - run.firstHashes.begin() - 1, 0);
    for (const Entry& entry : run.pages(firstPage, to - run.firstHashes.begin() - firstPage)) {
        if (const auto line = entry.hash == hash ? lineAt(entry, value) : std::nullopt)
            return line;
    }
    return std::nullopt;
}

std::optional<qint64> SeenValues::lineAt(const Entry& entry, std::string_view value)
{
    std::string_view logged;
    if (entry.logOffset >= m_logFileSize) {
        logged = std::string_view(m_logTail).substr(entry.logOffset - m_logFileSize);
    } else {
        m_readBack.resize(sizeof(LogHeader) + value.size());
        logged = {m_readBack.data(), readFromSpill(*m_logFile, entry.logOffset, m_readBack.data(), m_readBack.size())};
    }
    LogHeader header;
    std::memcpy(&header, logged.data(), sizeof header);
    const bool same = header.size == value.size() && logged.substr(sizeof header, header.size) == value;
    return same ? std::optional(header.line) : std::nullopt;
}

void SeenValues::add(std::string_view value, qint64 line)
{
    if (m_recentCount == m_capacity.recentValues)
        spillTable();
    if (++m_recentCount * 2 > m_table.size())
        growTable();
    place({hashOfValue(value), m_logFileSize + static_cast<qint64>(m_logTail.size())});

    const LogHeader header{line, value.size()};
    if (m_logTail.size() + sizeof header + value.size() > m_capacity.logBytes) {
        appendToSpill(m_logFile, m_logTail.data(), m_logTail.size());
        m_logFileSize += static_cast<qint64>(m_logTail.size());
        m_logTail.clear();
    }
    m_logTail.append(reinterpret_cast<const char*>(&header), sizeof header).append(value);
}

void SeenValues::place(const Entry& entry)
{
    const size_t mask = m_table.size() - 1;
    size_t index = entry.hash & mask;
    while (m_table[index].hash != 0)
        index = (index + 1) & mask;
    m_table[index] = entry;
}

void SeenValues::growTable()
{
    for (const Entry& entry : std::exchange(m_table, std::vector<Entry>(m_table.size() * 2))) {
        if (entry.hash != 0)
            place(entry);
    }
}

void SeenValues::spillTable()
{
    const size_t tableSize = m_table.size();
    std::erase_if(m_table, [](const Entry& entry) { return entry.hash == 0; });
    std::ranges::sort(m_table, {}, &Entry::hash);
    m_filter.resize(m_capacity.filterWords);
    for (const Entry& entry : m_table)
        m_filter[entry.hash % m_filter.size()] |= filterBits(entry.hash);
    Run run;
    run.append(m_table);
    m_table.assign(tableSize, {});
    m_recentCount = 0;

    for (; !m_runs.empty() && m_runs.back().entryCount <= run.entryCount; m_runs.pop_back())
        run = merged(m_runs.back(), run);
    m_runs.push_back(std::move(run));
}

SeenValues::Run SeenValues::merged(const Run& older, const Run& newer)
{
    struct Reader
    {
        const Run& run;
        std::vector<Entry> entries;
        size_t index = 0;
        size_t nextPage = 0;

        const Entry* current()
        {
            if (index == entries.size() && nextPage < run.firstHashes.size()) {
                entries = run.pages(nextPage, pagesPerTransfer);
                nextPage += pagesPerTransfer;
                index = 0;
            }
            return index < entries.size() ? &entries[index] : nullptr;
        }
    };

    Reader left{older};
    Reader right{newer};
    Run result;
    std::vector<Entry> pending;
    while (left.current() || right.current()) {
        const bool fromLeft = !right.current() || (left.current() && left.current()->hash <= right.current()->hash);
        Reader& reader = fromLeft ? left : right;
        pending.push_back(reader.entries[reader.index++]);
        if (pending.size() == pagesPerTransfer * entriesPerPage) {
            result.append(pending);
            pending.clear();
        }
    }
    result.append(pending);
    return result;
}

} // namespace rowferry
