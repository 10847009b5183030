// Each block is its content and then a trailer of three little-endian numbers: format version, size and hash.

#include "core/history/UndoLog.h"

#include "core/model/Text.h"
#include "core/model/storage/Files.h"

#include <QFileInfo>
#include <QtEndian>

#include <xxhash.h>

namespace rowferry {
namespace {

constexpr quint64 undoLogVersion = 1;

struct Trailer
{
    quint64_le version;
    quint64_le size;
    quint64_le hash;
};

constexpr auto trailerSize = static_cast<qint64>(sizeof(Trailer));

quint64 hashOfBlock(const QByteArray& content)
{
    return XXH3_64bits(content.constData(), static_cast<size_t>(content.size()));
}

} // namespace

UndoLog::UndoLog(const QString& path)
    : m_file(path)
{
}

void UndoLog::open()
{
    if (m_file.isOpen())
        return;
    if (!m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered, ownerOnly))
        throw cannotWrite(m_file.fileName(), m_file.errorString());
    syncFolder(QFileInfo(m_file).path());
}

void UndoLog::append(const QByteArray& content)
{
    open();
    const Trailer trailer{quint64_le(undoLogVersion), quint64_le(static_cast<quint64>(content.size())),
                          quint64_le(hashOfBlock(content))};
    if (!m_file.seek(m_size) || m_file.write(content) != content.size()
        || m_file.write(reinterpret_cast<const char*>(&trailer), trailerSize) != trailerSize)
        throw cannotWrite(m_file.fileName(), m_file.errorString());
    m_size += content.size() + trailerSize;
    m_synced = false;
}

void UndoLog::sync()
{
    if (!std::exchange(m_synced, true) && m_file.isOpen())
        syncFile(m_file);
}

void UndoLog::cutTo(qint64 size)
{
    m_size = size;
    if (size == 0)
        m_file.remove();
    else if (m_file.size() > size && !m_file.resize(size))
        throw cannotWrite(m_file.fileName(), m_file.errorString());
}

UndoLog::Block UndoLog::blockEndingAt(qint64 end)
{
    open();
    Trailer trailer{};
    if (end < trailerSize || !m_file.seek(end - trailerSize)
        || m_file.read(reinterpret_cast<char*>(&trailer), trailerSize) != trailerSize
        || trailer.version != undoLogVersion || trailer.size > static_cast<quint64>(end - trailerSize))
        failAsDamaged();
    const auto size = static_cast<qint64>(quint64(trailer.size));
    Block block{.start = end - trailerSize - size};
    m_file.seek(block.start);
    block.content = m_file.read(size);
    if (hashOfBlock(block.content) != trailer.hash)
        failAsDamaged();
    return block;
}

void UndoLog::failAsDamaged() const
{
    throw Failure(
        Failure::Kind::Fatal,
        Tr::tr("The undo data in %1 is missing, damaged or from a newer version of Rowferry.").arg(m_file.fileName()));
}

} // namespace rowferry
