#include "core/source/workbook/xls/Biff.h"

#include <QStringDecoder>

namespace rowferry {

namespace {

constexpr size_t recordHeadSize = 4;

QByteArray encodingOfCodePage(quint16 codePage)
{
    switch (codePage) {
    case 367: // ASCII
    case 1200: // UTF-16, which BIFF5 cannot be
    case 32769:
        return "windows-1252";
    case 10000:
    case 32768:
        return "macintosh";
    default:
        return (codePage < 874 ? "cp" : "windows-") + QByteArray::number(codePage);
    }
}

std::optional<std::string> decodedText(std::string_view bytes, quint16 codePage)
{
    if (std::ranges::all_of(bytes, [](char byte) { return (byte & 0x80) == 0; }))
        return std::string(bytes);
    QStringDecoder decoder(encodingOfCodePage(codePage).constData());
    if (!decoder.isValid())
        return std::nullopt;
    const QString text = decoder(QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size())));
    return decoder.hasError() ? std::nullopt : std::optional(text.toStdString());
}

} // namespace

QString fromUtf16Bytes(std::string_view bytes)
{
    QString text(static_cast<qsizetype>(bytes.size() / 2), Qt::Uninitialized);
    qFromLittleEndian<quint16>(bytes.data(), text.size(), text.data());
    return text;
}

std::optional<BiffRecord> takeRecord(std::string_view& stream)
{
    const auto sizeAt = [stream](size_t offset) { return recordHeadSize + numberAt<quint16>(stream, offset + 2); };
    size_t size = sizeAt(0);
    while (BiffType{numberAt<quint16>(stream, size)} == BiffType::Continue)
        size += sizeAt(size);
    if (size > stream.size())
        return std::nullopt;
    const BiffRecord record{BiffType{numberAt<quint16>(stream, 0)},
                            stream.substr(recordHeadSize, sizeAt(0) - recordHeadSize), stream.substr(0, size)};
    stream.remove_prefix(size);
    return record;
}

BiffReader::BiffReader(const BiffRecord& record, const BiffDialect& dialect)
    : m_dialect(dialect)
    , m_data(record.data)
    , m_continuations(record.whole.substr(recordHeadSize + record.data.size()))
{
}

bool BiffReader::atEnd()
{
    while (m_data.empty() && !m_continuations.empty()) {
        m_data = bytesAt(m_continuations, recordHeadSize, numberAt<quint16>(m_continuations, 2));
        m_continuations = bytesAt(m_continuations, recordHeadSize + m_data.size());
    }
    return m_data.empty();
}

void BiffReader::skip(size_t size)
{
    while (size > 0 && !atEnd()) {
        const size_t step = std::min(size, m_data.size());
        m_data.remove_prefix(step);
        size -= step;
    }
    m_ranOut = m_ranOut || size > 0;
}

size_t BiffReader::readNumber(size_t size)
{
    size_t number = 0;
    for (size_t index = 0; index < size; ++index) {
        number |= atEnd() ? 0 : size_t{numberAt<quint8>(m_data, 0)} << (8 * index);
        skip(1);
    }
    return number;
}

std::optional<std::string> BiffReader::readText(size_t countSize)
{
    size_t count = readNumber(countSize);
    if (!m_dialect.isBiff8) {
        std::string bytes;
        while (bytes.size() < count && !m_ranOut)
            bytes += static_cast<char>(readNumber(1));
        return m_ranOut ? std::nullopt : decodedText(bytes, m_dialect.codePage);
    }
    if (count == 0 && !m_ranOut && atEnd())
        return std::string();

    enum Flag { Wide = 1, HasPhonetics = 4, HasRuns = 8 };
    size_t flags = readNumber(1);
    const size_t runBytes = flags & HasRuns ? 4 * readNumber(2) : 0;
    const size_t phoneticBytes = flags & HasPhonetics ? readNumber(4) : 0;
    QString text;
    while (count > 0 && !m_ranOut) {
        // Each continuation says anew whether its characters take one byte or two.
        if (m_data.empty())
            flags = readNumber(1);
        const size_t characterSize = flags & Wide ? 2 : 1;
        const std::string_view bytes = m_data.substr(0, count * characterSize);
        if (bytes.size() % characterSize != 0)
            return std::nullopt;
        text += flags & Wide ? fromUtf16Bytes(bytes)
                             : QString::fromLatin1(bytes.data(), static_cast<qsizetype>(bytes.size()));
        count -= bytes.size() / characterSize;
        m_data.remove_prefix(bytes.size());
    }
    const bool isWhole = !m_ranOut && text.isValidUtf16();
    skip(runBytes + phoneticBytes);
    return isWhole ? std::optional(text.toStdString()) : std::nullopt;
}

} // namespace rowferry
