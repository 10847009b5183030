#include "core/source/input/SourceFile.h"

#include "core/model/Failure.h"
#include "core/model/Text.h"
#include "core/source/Files.h"
#include "core/source/input/Unpacking.h"

#include <QFileInfo>

namespace rowferry {
namespace {

Failure unusableFile(const QString& message)
{
    return {Failure::Kind::NeedsDecision, message};
}

bool isOtherCompression(const QByteArray& start)
{
    const bool isZstd = start.startsWith("\x28\xB5\x2F\xFD") || start.mid(1).startsWith("\x2A\x4D\x18");
    const bool isBzip2 = start.startsWith("BZh") && (start.mid(4) == "1AY&SY" || start.mid(4).startsWith("\x17rE8P"));
    return isZstd || isBzip2 || start.startsWith("\3757zXZ");
}

// Not a folder, nor what an archiver adds of its own.
bool isMemberWithContent(const QString& name)
{
    return !name.endsWith(u'/') && !name.startsWith("__MACOSX/"_L1) && !QFileInfo(name).fileName().startsWith(u'.');
}

} // namespace

QByteArray ByteStream::readUpTo(size_t size)
{
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    size_t filled = 0;
    for (size_t count = 1; filled < size && count > 0; filled += count)
        count = read(bytes.data() + filled, size - filled);
    bytes.truncate(static_cast<qsizetype>(filled));
    return bytes;
}

void ByteStream::skip(qint64 size, const std::stop_token& stop)
{
    constexpr qint64 step = 256 * 1024;
    while (size > 0) {
        throwIfStopped(stop);
        const qsizetype count = readUpTo(static_cast<size_t>(std::min(size, step))).size();
        if (count == 0)
            throw Failure(Failure::Kind::Fatal, Tr::tr("The file has become shorter since it was opened."));
        size -= count;
    }
}

SourceFile::SourceFile(QString path)
    : m_path(std::move(path))
    , m_ending(contentEnding(m_path))
{
    const QFileInfo file(m_path);
    if (!file.exists())
        throw unusableFile(Tr::tr("The file \"%1\" does not exist.").arg(m_path));
    if (file.isDir())
        throw unusableFile(Tr::tr("\"%1\" is a folder, not a file.").arg(m_path));
    if (!file.isFile())
        throw unusableFile(Tr::tr("\"%1\" is a pipe or device, not a file. Pass it as standard input.").arg(m_path));

    const QByteArray start = openPlainFile(m_path, 0)->readUpTo(10);
    if (start.isEmpty())
        throw unusableFile(Tr::tr("The file \"%1\" is empty.").arg(name()));
    if (start.startsWith("\x1F\x8B"))
        m_packing = Packing::Gzip;
    else if (isOtherCompression(start))
        m_packing = Packing::OtherCompression;
    else if (start.startsWith("PK\3\4") || start.startsWith("PK\5\6"))
        lookInsideZip();
}

void SourceFile::lookInsideZip()
{
    if (const std::optional<Format> format = formatOfEnding(m_ending);
        (format == Format::Xlsx || format == Format::Ods) && !m_path.endsWith(".zip"_L1, Qt::CaseInsensitive))
        return;
    const std::optional<QStringList> names = zipMemberNames(m_path);
    if (!names) {
        throw Failure(Failure::Kind::Fatal,
                      Tr::tr("The zip file \"%1\" is damaged or cut short: its list of contents cannot be read. Get a "
                             "new copy of it.")
                          .arg(name()));
    }
    if (names->contains("[Content_Types].xml"_L1) || names->contains("mimetype"_L1))
        return;

    QStringList candidates = *names;
    candidates.removeIf([](const QString& member) { return !isMemberWithContent(member); });
    if (candidates.size() > 1)
        candidates.removeIf([](const QString& member) { return !looksLikeDataFile(member); });
    if (candidates.size() > 1) {
        candidates.removeIf([](const QString& member) {
            const QString stem = QFileInfo(member).baseName().toLower();
            return stem == "readme"_L1 || stem == "license"_L1 || stem == "licence"_L1;
        });
    }
    if (candidates.isEmpty())
        throw unusableFile(Tr::tr("The zip file \"%1\" holds no data file.").arg(name()));
    if (candidates.size() > 1) {
        throw unusableFile(Tr::tr("The zip file \"%1\" holds several data files, such as \"%2\" and \"%3\". Unpack it "
                                  "and choose among them.")
                               .arg(name(), candidates[0], candidates[1]));
    }
    m_packing = Packing::Zip;
    m_memberIndex = static_cast<int>(names->indexOf(candidates.front()));
    m_ending = contentEnding(candidates.front());
}

QString SourceFile::name() const
{
    return QFileInfo(m_path).fileName();
}

std::unique_ptr<ByteStream> SourceFile::open(qint64 offset, const std::stop_token& stop) const
{
    if (!isPacked())
        return openPlainFile(m_path, offset);
    auto stream = m_packing == Packing::Gzip ? openGzipFile(m_path) : openArchiveMember(m_path, m_memberIndex);
    stream->skip(offset, stop);
    return stream;
}

} // namespace rowferry
