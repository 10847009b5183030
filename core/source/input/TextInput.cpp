#include "core/source/input/TextInput.h"

#include "core/model/Text.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <simdjson.h>

namespace rowferry {
namespace {

constexpr char neverInUtf8 = '\xFF';
constexpr qint64 utf8ByteOrderMarkSize = 3;

// Qt counts what it cannot convert, but tells the count only to a subclass.
template <typename Converter>
struct Counting : Converter
{
    using Converter::Converter;

    qsizetype errorCount() const { return this->state.invalidChars; }
    bool holdsPartOfCharacter() const { return this->state.remainingChars != 0; }
};

// Qt marks what does not decode with a zero, which becomes a byte that no UTF-8 text holds.
class DecodingStream final : public ByteStream
{
public:
    DecodingStream(std::unique_ptr<ByteStream> bytes, const QString& encoding)
        : m_bytes(std::move(bytes))
        , m_decoder(encoding.toLatin1().constData(), QStringConverter::Flag::ConvertInvalidToNull)
    {
    }

    size_t read(char* buffer, size_t size) override
    {
        size_t filled = 0;
        while (filled < size && !(m_unread.empty() && m_ended)) {
            if (m_unread.empty())
                decodeBlock();
            const size_t count = m_unread.copy(buffer + filled, size - filled);
            m_unread.remove_prefix(count);
            filled += count;
        }
        if (filled == 0 && m_damage)
            std::rethrow_exception(m_damage);
        return filled;
    }

    double fractionRead() const override { return m_bytes->fractionRead(); }

private:
    void decodeBlock()
    {
        size_t count = 0;
        try {
            count = m_bytes->read(m_block.data(), m_block.size());
        } catch (const Failure&) {
            m_damage = std::current_exception();
        }
        const qsizetype errorsBefore = errorCount();
        m_ended = count == 0;
        if (m_ended) {
            m_text = endsInsideCharacter() ? QByteArray(1, neverInUtf8) : QByteArray();
        } else {
            m_text = m_encoder.encode(QString(m_decoder.decode(QByteArrayView(m_block.data(), count))));
            if (errorCount() != errorsBefore)
                m_text.replace('\0', neverInUtf8);
        }
        m_unread = toView(m_text);
    }

    // A decoder cannot be flushed, but a line end cannot continue a character.
    bool endsInsideCharacter()
    {
        if (m_decoder.holdsPartOfCharacter() || m_encoder.holdsPartOfCharacter())
            return true;
        const qsizetype errorsBefore = errorCount();
        const QString ignored = m_decoder.decode("\n");
        return errorCount() != errorsBefore;
    }

    qsizetype errorCount() const { return m_decoder.errorCount() + m_encoder.errorCount(); }

    std::unique_ptr<ByteStream> m_bytes;
    Counting<QStringDecoder> m_decoder; // Must not be moved: ICU keeps its address.
    Counting<QStringEncoder> m_encoder{QStringConverter::Utf8, QStringConverter::Flag::ConvertInvalidToNull};
    std::array<char, 32 * 1024> m_block;
    QByteArray m_text;
    std::string_view m_unread;
    bool m_ended = false;
    std::exception_ptr m_damage; // Waits until the text before it is handed out.
};

bool isUtf8Name(const QString& encoding)
{
    return QStringConverter::encodingForName(encoding.toLatin1().constData()) == QStringConverter::Utf8;
}

} // namespace

TextInput::TextInput(SourceFile file, const std::optional<QString>& encoding)
    : m_file(std::move(file))
    , m_encoding(encoding.value_or(u"UTF-8"_s))
{
    if (m_encoding.isEmpty() || !QStringDecoder(m_encoding.toLatin1().constData()).isValid()) {
        throw Failure(
            Failure::Kind::NeedsDecision,
            Tr::tr("The encoding \"%1\" is not known. Choose one such as UTF-8 or windows-1252.").arg(m_encoding), {},
            Failure::Remedy::ChooseEncoding);
    }
    if (const auto marked = QStringConverter::encodingForData(m_file.open()->readUpTo(4))) {
        m_encoding = QString::fromLatin1(QStringConverter::nameForEncoding(*marked));
        m_hasByteOrderMark = true;
    }
}

std::unique_ptr<ByteStream> TextInput::open(qint64 offset, const std::stop_token& stop) const
{
    if (isUtf8Name(m_encoding))
        return m_file.open(offset + (m_hasByteOrderMark ? utf8ByteOrderMarkSize : 0), stop);
    auto stream = std::make_unique<DecodingStream>(m_file.open(), m_encoding);
    stream->skip(offset, stop);
    return stream;
}

void TextInput::requireDecodable(std::string_view sample, bool isWholeFile) const
{
    while (!isWholeFile && !sample.empty() && (sample.back() & 0x80) != 0)
        sample.remove_suffix(1);
    if (isValidUtf8(sample))
        return;
    const char lineEnd = sample.find('\n') == std::string_view::npos ? '\r' : '\n';
    qint64 line = 1;
    for (size_t end = sample.find(lineEnd); end != std::string_view::npos && isValidUtf8(sample.substr(0, end));
         end = sample.find(lineEnd)) {
        sample.remove_prefix(end + 1);
        ++line;
    }
    Failure failure(Failure::Kind::NeedsDecision,
                    Tr::tr("Line %1 is not %2. Choose the file's encoding.").arg(QString::number(line), m_encoding), {},
                    Failure::Remedy::ChooseEncoding);
    failure.line = line;
    throw Failure(failure);
}

Problem TextInput::undecodable(std::optional<int> columnIndex) const
{
    return {Tr::tr("Wrong encoding"),
            Tr::tr("Some characters are not %1. Type them again, or choose the file's encoding (--encoding).")
                .arg(m_encoding),
            columnIndex};
}

bool isValidUtf8(std::string_view text)
{
    return text.empty() || simdjson::validate_utf8(text.data(), text.size());
}

} // namespace rowferry
