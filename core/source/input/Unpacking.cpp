#include "core/source/input/Unpacking.h"

#include "core/model/Failure.h"
#include "core/model/Text.h"

#include <QFile>
#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>
#include <isa-l/igzip_lib.h>

namespace rowferry {
namespace {

constexpr size_t packedBlockBytes = 64 * 1024;

class PlainStream final : public ByteStream
{
public:
    PlainStream(const QString& path, qint64 offset)
        : m_file(path)
    {
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || !m_file.seek(offset))
            throw unreadable(Failure::Kind::NeedsDecision);
        m_size = m_file.size();
    }

    size_t read(char* buffer, size_t size) override
    {
        const qint64 count = m_file.read(buffer, static_cast<qint64>(size));
        if (count < 0)
            throw unreadable(Failure::Kind::Fatal);
        return static_cast<size_t>(count);
    }

    double fractionRead() const override
    {
        return position() >= m_size ? 1 : static_cast<double>(position()) / static_cast<double>(m_size);
    }

    QString name() const { return QFileInfo(m_file).fileName(); }
    qint64 position() const { return m_file.pos(); }
    int handle() const { return m_file.handle(); }
    qint64 size() const { return m_size; }

private:
    Failure unreadable(Failure::Kind kind) const
    {
        return {kind, Tr::tr("The file \"%1\" cannot be read: %2.").arg(name(), m_file.errorString())};
    }

    QFile m_file;
    qint64 m_size = 0;
};

// Enforces the cap on expansion, and holds back damage until the bytes before it are handed out.
class UnpackingStream : public ByteStream
{
public:
    explicit UnpackingStream(const QString& path)
        : m_file(path, 0)
    {
    }

    size_t read(char* buffer, size_t size) final
    {
        size_t filled = 0;
        while (filled < size && !m_ended)
            filled += unpack(buffer + filled, std::min(size - filled, packedBlockBytes));
        m_unpackedBytes += static_cast<qint64>(filled);
        if (filled == 0 && m_damage) {
            throw Failure(Failure::Kind::Fatal,
                          Tr::tr("The compressed file \"%1\" is damaged or cut short after %2 bytes of its content. "
                                 "Get a new copy of it.")
                              .arg(m_file.name(), countText(m_unpackedBytes)),
                          *m_damage);
        }
        if (m_unpackedBytes
            > std::max(SourceFile::expansionAlwaysAllowed, packedBytesRead() * SourceFile::largestExpansion)) {
            throw Failure(Failure::Kind::Fatal,
                          Tr::tr("The compressed file \"%1\" expands beyond the limit of %2 times its size. If you "
                                 "trust it, unpack it first.")
                              .arg(m_file.name(), countText(SourceFile::largestExpansion)));
        }
        return filled;
    }

    double fractionRead() const final
    {
        return std::min(1.0, static_cast<double>(packedBytesRead()) / static_cast<double>(m_file.size()));
    }

protected:
    virtual size_t unpack(char* buffer, size_t size) = 0;
    virtual qint64 packedBytesRead() const = 0;

    void end() { m_ended = true; }
    void endDamaged(const char* details = nullptr)
    {
        m_ended = true;
        m_damage = QString::fromUtf8(details);
    }

    PlainStream m_file;

private:
    qint64 m_unpackedBytes = 0;
    bool m_ended = false;
    std::optional<QString> m_damage;
};

// Through ISA-L, which is quicker than libarchive and, unlike it, checks a gzip file's checksum.
class GzipStream final : public UnpackingStream
{
public:
    explicit GzipStream(const QString& path)
        : UnpackingStream(path)
    {
        isal_inflate_init(&m_state);
    }

private:
    enum class Part { BetweenMembers, Header, Content };

    size_t unpack(char* buffer, size_t size) override
    {
        if (m_state.avail_in == 0) {
            m_state.next_in = reinterpret_cast<uint8_t*>(m_packed.data());
            m_state.avail_in = static_cast<uint32_t>(m_file.read(m_packed.data(), m_packed.size()));
        }
        if (m_part == Part::Content)
            return inflate(buffer, size);
        if (m_part == Part::Header)
            readHeader();
        else
            findMember();
        return 0;
    }

    // Gzip files may be joined end to end, and padded with zeros.
    void findMember()
    {
        if (m_state.avail_in == 0)
            end();
        for (; m_state.avail_in > 0 && *m_state.next_in == 0; --m_state.avail_in)
            ++m_state.next_in;
        if (m_state.avail_in > 0) {
            isal_inflate_reset(&m_state);
            isal_gzip_header_init(&m_header);
            m_state.crc_flag = ISAL_GZIP_NO_HDR_VER;
            m_part = Part::Header;
        }
    }

    void readHeader()
    {
        const bool hasInput = m_state.avail_in > 0;
        const int status = isal_read_gzip_header(&m_state, &m_header);
        if (status == ISAL_DECOMP_OK)
            m_part = Part::Content;
        else if (status != ISAL_END_INPUT || !hasInput)
            endDamaged();
    }

    size_t inflate(char* buffer, size_t size)
    {
        const bool hasInput = m_state.avail_in > 0;
        m_state.next_out = reinterpret_cast<uint8_t*>(buffer);
        m_state.avail_out = static_cast<uint32_t>(size);
        const int status = isal_inflate(&m_state);
        const size_t count = size - m_state.avail_out;
        if (status == ISAL_DECOMP_OK && m_state.block_state == ISAL_BLOCK_FINISH)
            m_part = Part::BetweenMembers;
        else if (status != ISAL_DECOMP_OK || (!hasInput && count == 0))
            endDamaged();
        return count;
    }

    qint64 packedBytesRead() const override { return m_file.position(); }

    inflate_state m_state{};
    isal_gzip_header m_header{};
    Part m_part = Part::BetweenMembers;
    std::array<char, packedBlockBytes> m_packed;
};

using Archive = std::unique_ptr<archive, decltype(&archive_read_free)>;

Archive newArchive()
{
    Archive reader(archive_read_new(), archive_read_free);
    archive_read_support_format_zip_seekable(reader.get());
    return reader;
}

// A warning is about the spelling of a name, which does no harm here.
bool nextMember(archive* reader, archive_entry** entry)
{
    const int status = archive_read_next_header(reader, entry);
    return status == ARCHIVE_OK || status == ARCHIVE_WARN;
}

class ArchiveStream final : public UnpackingStream
{
public:
    ArchiveStream(const QString& path, int memberIndex)
        : UnpackingStream(path)
    {
        archive_read_support_filter_zstd(m_archive.get());
        archive_read_support_filter_xz(m_archive.get());
        archive_read_support_filter_bzip2(m_archive.get());
        archive_read_support_format_raw(m_archive.get());
        archive_read_support_format_empty(m_archive.get());
        bool found = archive_read_open_fd(m_archive.get(), m_file.handle(), packedBlockBytes) == ARCHIVE_OK;
        archive_entry* entry = nullptr;
        for (int index = 0; found && index <= memberIndex; ++index)
            found = nextMember(m_archive.get(), &entry);

        const bool isRecognised = archive_format(m_archive.get()) == ARCHIVE_FORMAT_ZIP
            || archive_filter_code(m_archive.get(), 0) != ARCHIVE_FILTER_NONE;
        if (archive_format(m_archive.get()) == ARCHIVE_FORMAT_EMPTY) {
            end();
        } else if (!found || !isRecognised) {
            endDamaged(archive_error_string(m_archive.get()));
        } else if (archive_entry_is_encrypted(entry) != 0) {
            throw Failure(
                Failure::Kind::NeedsDecision,
                Tr::tr("The zip file \"%1\" is protected by a password. Unpack it first.").arg(m_file.name()));
        }
    }

private:
    size_t unpack(char* buffer, size_t size) override
    {
        // In whole blocks: archive_read_data() would drop what it had copied when it meets damage.
        if (m_block.empty()) {
            const void* block = nullptr;
            size_t blockSize = 0;
            la_int64_t offset = 0;
            const int status = archive_read_data_block(m_archive.get(), &block, &blockSize, &offset);
            if (status == ARCHIVE_OK)
                m_block = {static_cast<const char*>(block), blockSize};
            else if (status == ARCHIVE_EOF)
                end();
            else
                endDamaged(archive_error_string(m_archive.get()));
        }
        const size_t count = m_block.copy(buffer, size);
        m_block.remove_prefix(count);
        return count;
    }

    qint64 packedBytesRead() const override { return archive_filter_bytes(m_archive.get(), -1); }

    Archive m_archive = newArchive();
    std::string_view m_block;
};

} // namespace

std::unique_ptr<ByteStream> openPlainFile(const QString& path, qint64 offset)
{
    return std::make_unique<PlainStream>(path, offset);
}

std::unique_ptr<ByteStream> openGzipFile(const QString& path)
{
    return std::make_unique<GzipStream>(path);
}

std::unique_ptr<ByteStream> openArchiveMember(const QString& path, int memberIndex)
{
    return std::make_unique<ArchiveStream>(path, memberIndex);
}

std::optional<QStringList> zipMemberNames(const QString& path)
{
    const PlainStream file(path, 0);
    const Archive reader = newArchive();
    if (archive_read_open_fd(reader.get(), file.handle(), packedBlockBytes) != ARCHIVE_OK)
        return std::nullopt;
    QStringList names;
    for (archive_entry* entry = nullptr;;) {
        const int status = archive_read_next_header(reader.get(), &entry);
        if (status == ARCHIVE_EOF)
            return names;
        if (status < ARCHIVE_WARN)
            return std::nullopt;
        names.append(QFile::decodeName(archive_entry_pathname(entry)));
    }
}

} // namespace rowferry
