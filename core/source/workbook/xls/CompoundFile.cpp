#include "core/source/workbook/xls/CompoundFile.h"

#include "core/model/Text.h"
#include "core/source/workbook/Workbook.h"
#include "core/source/workbook/xls/Biff.h"

namespace rowferry {

namespace {

constexpr quint32 lastSector = 0xFFFFFFFA; // Higher numbers mean the end of a chain, or no sector.
constexpr size_t oleHeaderSize = 512;
constexpr size_t directoryEntrySize = 128;

// Byte offsets.
namespace inHeader {
constexpr size_t sectorShift = 30;
constexpr size_t tableSectorCount = 44;
constexpr size_t directorySector = 48;
constexpr size_t smallTableSector = 60;
constexpr size_t nextListSector = 68;
constexpr size_t tableSectors = 76;
} // namespace inHeader

namespace inEntry {
constexpr size_t nameSize = 64;
constexpr size_t left = 68;
constexpr size_t right = 72;
constexpr size_t child = 76;
constexpr size_t firstSector = 116;
constexpr size_t size = 120;
} // namespace inEntry

} // namespace

CompoundFile::CompoundFile(const SourceFile& file)
    : m_file(file.path())
    , m_fileName(file.name())
{
    const QByteArray header = m_file.open(QIODevice::ReadOnly) ? m_file.read(oleHeaderSize) : QByteArray();
    const auto shift = numberAt<quint16>(toView(header), inHeader::sectorShift);
    if (header.size() != oleHeaderSize || (shift != 9 && shift != 12))
        throw damage();
    m_sectorSize = size_t{1} << shift;
    m_sectorCount = static_cast<size_t>(m_file.size() - 1) / m_sectorSize;
    m_smallTableSector = numberAt<quint32>(toView(header), inHeader::smallTableSector);
    readSectorTable(toView(header));
    readDirectory(numberAt<quint32>(toView(header), inHeader::directorySector));
}

std::string CompoundFile::read(const QString& name)
{
    constexpr size_t smallestInSectors = 4096;
    constexpr size_t smallSectorSize = 64;
    constexpr size_t largestStream = size_t{512} * 1024 * 1024;
    const Entry& entry = *find(name);
    if (entry.size > m_sectorCount * m_sectorSize)
        throw damage();
    if (entry.size > largestStream) {
        throw Failure(Failure::Kind::NeedsDecision,
                      Tr::tr("\"%1\" is larger than the limit of 512 MiB for .xls. Save it as .xlsx.").arg(m_fileName));
    }
    if (entry.size >= smallestInSectors)
        return readChain(entry.firstSector, entry.size);

    const std::string smallSectors = readChain(m_root.firstSector);
    std::string bytes;
    for (const size_t sector : chainFrom(entry.firstSector, readChain(m_smallTableSector), smallestInSectors))
        bytes += bytesAt(smallSectors, sector * smallSectorSize, smallSectorSize);
    if (bytes.size() < entry.size)
        throw damage();
    return bytes.substr(0, entry.size);
}

const CompoundFile::Entry* CompoundFile::find(const QString& name) const
{
    const auto found = std::ranges::find_if(
        m_entries, [&](const Entry& entry) { return entry.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == m_entries.end() ? nullptr : &*found;
}

// The header lists the table's first sectors. The list goes on in sectors that each end with the number of the next.
void CompoundFile::readSectorTable(std::string_view header)
{
    const size_t count = numberAt<quint32>(header, inHeader::tableSectorCount);
    if (count > m_sectorCount)
        throw damage();
    std::string list(header.substr(inHeader::tableSectors));
    for (auto next = numberAt<quint32>(header, inHeader::nextListSector); list.size() < count * sizeof(quint32);) {
        appendSector(list, next);
        next = numberAt<quint32>(list, list.size() - sizeof(quint32));
        list.resize(list.size() - sizeof(quint32));
    }
    for (size_t index = 0; index < count; ++index) {
        if (const auto sector = numberAt<quint32>(list, index * sizeof(quint32)); sector <= lastSector)
            appendSector(m_sectorTable, sector);
    }
}

// Each folder is a binary tree. Only the top one counts: another workbook may be embedded further down.
void CompoundFile::readDirectory(quint32 firstSector)
{
    const std::string directory = readChain(firstSector);
    const auto bytesOf = [&](size_t index) {
        return bytesAt(directory, index * directoryEntrySize, directoryEntrySize);
    };
    const auto entryOf = [](std::string_view bytes) {
        const size_t nameSize = std::clamp<size_t>(numberAt<quint16>(bytes, inEntry::nameSize), 2, inEntry::nameSize);
        return Entry{fromUtf16Bytes(bytes.substr(0, nameSize - 2)), numberAt<quint32>(bytes, inEntry::firstSector),
                     numberAt<quint32>(bytes, inEntry::size)};
    };
    m_root = entryOf(bytesOf(0));
    std::vector<bool> seen(directory.size() / directoryEntrySize);
    for (std::vector<quint32> pending{numberAt<quint32>(bytesOf(0), inEntry::child)}; !pending.empty();) {
        const quint32 index = pending.back();
        pending.pop_back();
        if (index == 0 || index >= seen.size() || seen[index])
            continue;
        seen[index] = true;
        m_entries.push_back(entryOf(bytesOf(index)));
        pending.push_back(numberAt<quint32>(bytesOf(index), inEntry::left));
        pending.push_back(numberAt<quint32>(bytesOf(index), inEntry::right));
    }
}

// Some programs do not fill up the last sector.
void CompoundFile::appendSector(std::string& bytes, quint32 sector)
{
    const size_t start = bytes.size();
    bytes.resize(start + m_sectorSize);
    if (sector >= m_sectorCount || !m_file.seek((qint64{sector} + 1) * static_cast<qint64>(m_sectorSize))
        || m_file.read(&bytes[start], static_cast<qint64>(m_sectorSize)) <= 0)
        throw damage();
}

std::vector<quint32> CompoundFile::chainFrom(quint32 sector, std::string_view table, size_t longest) const
{
    std::vector<quint32> chain;
    for (; sector <= lastSector; sector = numberAt<quint32>(table, sector * sizeof(quint32))) {
        if (chain.size() == longest || sector >= table.size() / sizeof(quint32))
            throw damage();
        chain.push_back(sector);
    }
    return chain;
}

std::string CompoundFile::readChain(quint32 firstSector, std::optional<size_t> size)
{
    const std::vector<quint32> chain = chainFrom(firstSector, m_sectorTable, m_sectorCount);
    std::string bytes;
    bytes.reserve(chain.size() * m_sectorSize);
    for (const quint32 sector : chain)
        appendSector(bytes, sector);
    if (size > bytes.size())
        throw damage();
    bytes.resize(size.value_or(bytes.size()));
    return bytes;
}

Failure CompoundFile::damage() const
{
    return damagedWorkbook(m_fileName, Tr::tr("Its table of contents cannot be read, or points past its end."));
}

} // namespace rowferry
