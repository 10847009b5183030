// libzip finds the parts, and ISA-L inflates them: it is about three times as fast as the zlib inside libzip.

#include "core/source/workbook/ZipPackage.h"

#include "core/model/Text.h"
#include "core/source/workbook/Workbook.h"

#include <QFileInfo>

#include <isa-l/igzip_lib.h>
#include <zip.h>

#include <mutex>

namespace rowferry {

struct ZipPackage::Archive
{
    std::mutex mutex; // libzip serves one thread at a time.
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip{nullptr, zip_discard};

    std::optional<zip_stat_t> find(std::string part)
    {
        const std::scoped_lock lock(mutex);
        zip_stat_t entry;
        if (zip_stat(zip.get(), part.c_str(), 0, &entry) == 0
            || zip_stat(zip.get(), part.c_str(), ZIP_FL_NOCASE, &entry) == 0
            || zip_stat(zip.get(), ('/' + part).c_str(), ZIP_FL_NOCASE, &entry) == 0)
            return entry;
        std::ranges::replace(part, '/', '\\');
        return zip_stat(zip.get(), part.c_str(), ZIP_FL_NOCASE, &entry) == 0 ? std::optional(entry) : std::nullopt;
    }
};

namespace {

class PartStream : public ByteStream
{
public:
    PartStream(std::shared_ptr<ZipPackage::Archive> archive, const zip_stat_t& entry, QString fileName)
        : m_archive(std::move(archive))
        , m_entry(entry)
        , m_fileName(std::move(fileName))
    {
        if (entry.comp_method == ZIP_CM_DEFLATE) {
            m_inflater = std::make_unique<Inflater>();
            isal_inflate_init(&m_inflater->state);
            m_inflater->state.crc_flag = ISAL_GZIP_NO_HDR;
        }
        const std::scoped_lock lock(m_archive->mutex);
        m_file = zip_fopen_index(m_archive->zip.get(), entry.index, m_inflater ? ZIP_FL_COMPRESSED : 0);
        if (!m_file)
            throw damage();
    }

    ~PartStream() override
    {
        const std::scoped_lock lock(m_archive->mutex);
        zip_fclose(m_file);
    }

    Q_DISABLE_COPY_MOVE(PartStream)

    size_t read(char* buffer, size_t size) override
    {
        const size_t count = m_inflater ? inflate(buffer, size) : readFromZip(buffer, size);
        m_bytesGiven += count;
        const bool isEnd = count < size;
        const bool hasWrongSum = m_inflater && m_inflater->state.crc != m_entry.crc;
        if (m_bytesGiven > m_entry.size || (isEnd && (m_bytesGiven < m_entry.size || hasWrongSum)))
            throw damage();
        return count;
    }

    double fractionRead() const override
    {
        return m_entry.size == 0 ? 1 : static_cast<double>(m_bytesGiven) / static_cast<double>(m_entry.size);
    }

private:
    struct Inflater
    {
        inflate_state state;
        std::array<uint8_t, 64 * 1024> input;
    };

    Failure damage() const
    {
        return damagedWorkbook(m_fileName, Tr::tr("Its part %1 does not unpack.").arg(excerpt(m_entry.name)));
    }

    size_t readFromZip(void* buffer, size_t size)
    {
        const std::scoped_lock lock(m_archive->mutex);
        const zip_int64_t count = zip_fread(m_file, buffer, size);
        if (count < 0)
            throw damage();
        return static_cast<size_t>(count);
    }

    size_t inflate(char* buffer, size_t size)
    {
        inflate_state& state = m_inflater->state;
        state.next_out = reinterpret_cast<uint8_t*>(buffer);
        state.avail_out = static_cast<uint32_t>(size);
        while (state.avail_out > 0 && state.block_state != ISAL_BLOCK_FINISH) {
            if (state.avail_in == 0) {
                state.next_in = m_inflater->input.data();
                state.avail_in = static_cast<uint32_t>(readFromZip(state.next_in, m_inflater->input.size()));
            }
            const auto before = std::pair(state.avail_in, state.avail_out);
            const bool failed = isal_inflate(&state) < 0;
            const bool isStuck = before == std::pair(state.avail_in, state.avail_out);
            if (failed || (isStuck && state.block_state != ISAL_BLOCK_FINISH))
                throw damage();
        }
        return size - state.avail_out;
    }

    std::shared_ptr<ZipPackage::Archive> m_archive;
    zip_stat_t m_entry;
    QString m_fileName;
    zip_file_t* m_file = nullptr;
    std::unique_ptr<Inflater> m_inflater;
    zip_uint64_t m_bytesGiven = 0;
};

} // namespace

ZipPackage::ZipPackage(const SourceFile& file)
    : m_fileName(file.name())
    , m_allowedExpansion(
          std::max(SourceFile::expansionAlwaysAllowed, QFileInfo(file.path()).size() * SourceFile::largestExpansion))
    , m_archive(std::make_shared<Archive>())
{
    m_archive->zip.reset(zip_open(QFile::encodeName(file.path()).constData(), ZIP_RDONLY, nullptr));
    if (!m_archive->zip)
        throw damagedWorkbook(m_fileName, Tr::tr("The list of parts at its end cannot be read."));
}

bool ZipPackage::has(const std::string& part) const
{
    return m_archive->find(part).has_value();
}

qint64 ZipPackage::sizeOf(const std::string& part) const
{
    const std::optional<zip_stat_t> entry = m_archive->find(part);
    return entry ? static_cast<qint64>(std::min(entry->size, static_cast<zip_uint64_t>(m_allowedExpansion))) : 0;
}

std::unique_ptr<ByteStream> ZipPackage::open(const std::string& part) const
{
    const std::optional<zip_stat_t> entry = m_archive->find(part);
    if (!entry)
        throw damagedWorkbook(m_fileName, Tr::tr("Its part %1 is missing.").arg(excerpt(part)));
    if (entry->encryption_method != ZIP_EM_NONE)
        throw encryptedWorkbook(m_fileName);
    if (entry->size > static_cast<zip_uint64_t>(m_allowedExpansion))
        throw workbookExpandsTooFar(m_fileName);
    return std::make_unique<PartStream>(m_archive, *entry, m_fileName);
}

XmlStream ZipPackage::openXml(const std::string& part, const std::stop_token& stop, const QString& title) const
{
    const QString name = u"%1 (%2)"_s.arg(m_fileName, title.isEmpty() ? excerpt(part) : title);
    InputWindow window(open(part), name, stop);
    window.setLine(1);
    return XmlStream(std::move(window));
}

} // namespace rowferry
