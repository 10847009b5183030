#include "core/source/Files.h"

#include "core/model/Text.h"
#include "core/source/input/SourceFile.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace rowferry {
namespace {

struct KnownEnding
{
    QLatin1StringView ending;
    std::optional<Format> format; // Empty where only the content can tell.
};

constexpr std::array knownEndings{
    KnownEnding{"csv"_L1, Format::Csv},         KnownEnding{"tsv"_L1, Format::Csv},
    KnownEnding{"tab"_L1, Format::Csv},         KnownEnding{"psv"_L1, Format::Csv},
    KnownEnding{"txt"_L1, std::nullopt},        KnownEnding{"dat"_L1, std::nullopt},
    KnownEnding{"xlsx"_L1, Format::Xlsx},       KnownEnding{"xlsm"_L1, Format::Xlsx},
    KnownEnding{"xls"_L1, Format::Xls},         KnownEnding{"ods"_L1, Format::Ods},
    KnownEnding{"json"_L1, Format::Json},       KnownEnding{"geojson"_L1, Format::Json},
    KnownEnding{"jsonl"_L1, Format::JsonLines}, KnownEnding{"ndjson"_L1, Format::JsonLines},
    KnownEnding{"xml"_L1, Format::Xml},
};
constexpr std::array packedEndings{"gz"_L1, "zst"_L1, "xz"_L1, "bz2"_L1, "zip"_L1};

const KnownEnding* findEnding(const QString& ending)
{
    const auto* known = std::ranges::find(knownEndings, ending, &KnownEnding::ending);
    return known == knownEndings.end() ? nullptr : known;
}

bool hasPackedEnding(const QFileInfo& file)
{
    return std::ranges::find(packedEndings, file.suffix().toLower()) != packedEndings.end();
}

QFileInfo withoutPackedEnding(const QString& path)
{
    const QFileInfo file(path);
    return hasPackedEnding(file) ? QFileInfo(file.completeBaseName()) : file;
}

} // namespace

bool looksLikeDataFile(const QString& fileName)
{
    const QFileInfo file(fileName);
    if (file.fileName().startsWith(u'.') || file.fileName().startsWith("~$"_L1))
        return false;
    const QString ending = contentEnding(fileName);
    return findEnding(ending) || (ending.isEmpty() && hasPackedEnding(file));
}

QStringList dataFilePatterns()
{
    QStringList patterns;
    for (const KnownEnding& known : knownEndings)
        patterns.append("*."_L1 + known.ending);
    for (const QLatin1StringView ending : packedEndings)
        patterns.append("*."_L1 + ending);
    return patterns;
}

QString dataFileBaseName(const QString& path)
{
    return withoutPackedEnding(path).completeBaseName();
}

QString contentEnding(const QString& path)
{
    return withoutPackedEnding(path).suffix().toLower();
}

std::optional<Format> formatOfEnding(const QString& ending)
{
    const KnownEnding* known = findEnding(ending);
    return known ? known->format : std::nullopt;
}

bool isWorkbookFormat(std::optional<Format> format)
{
    return format == Format::Xlsx || format == Format::Xls || format == Format::Ods;
}

QList<EncodingChoice> familiarEncodings()
{
    QList<EncodingChoice> choices{
        {u"UTF-8"_s, Tr::tr("Unicode (UTF-8)")},
        {u"windows-1252"_s, Tr::tr("Western European (Windows-1252)")},
        {u"ISO-8859-1"_s, Tr::tr("Western European (ISO-8859-1)")},
        {u"ISO-8859-15"_s, Tr::tr("Western European (ISO-8859-15)")},
        {u"macintosh"_s, Tr::tr("Western European (Mac)")},
        {u"IBM850"_s, Tr::tr("Western European (DOS 850)")},
        {u"windows-1250"_s, Tr::tr("Central European (Windows-1250)")},
        {u"ISO-8859-2"_s, Tr::tr("Central European (ISO-8859-2)")},
        {u"windows-1257"_s, Tr::tr("Baltic (Windows-1257)")},
        {u"windows-1251"_s, Tr::tr("Cyrillic (Windows-1251)")},
        {u"KOI8-R"_s, Tr::tr("Cyrillic (KOI8-R)")},
        {u"windows-1253"_s, Tr::tr("Greek (Windows-1253)")},
        {u"windows-1254"_s, Tr::tr("Turkish (Windows-1254)")},
        {u"windows-1255"_s, Tr::tr("Hebrew (Windows-1255)")},
        {u"windows-1256"_s, Tr::tr("Arabic (Windows-1256)")},
        {u"windows-874"_s, Tr::tr("Thai (Windows-874)")},
        {u"windows-1258"_s, Tr::tr("Vietnamese (Windows-1258)")},
        {u"Shift_JIS"_s, Tr::tr("Japanese (Shift_JIS)")},
        {u"EUC-JP"_s, Tr::tr("Japanese (EUC-JP)")},
        {u"GB18030"_s, Tr::tr("Simplified Chinese (GB18030)")},
        {u"Big5"_s, Tr::tr("Traditional Chinese (Big5)")},
        {u"windows-949"_s, Tr::tr("Korean (Windows-949)")},
        {u"UTF-16LE"_s, Tr::tr("Unicode (UTF-16 little-endian)")},
        {u"UTF-16BE"_s, Tr::tr("Unicode (UTF-16 big-endian)")},
    };
    choices.removeIf(
        [](const EncodingChoice& choice) { return !QStringDecoder(choice.name.toLatin1().constData()).isValid(); });
    return choices;
}

QString lineInEncoding(const QString& path, qint64 line, const QString& encoding)
{
    constexpr size_t searchedBytes = 1024 * 1024;
    constexpr qsizetype shownLength = 160;

    QStringDecoder decoder(encoding.toLatin1().constData());
    if (!decoder.isValid())
        return {};
    const QString text = decoder.decode(SourceFile(path).open()->readUpTo(searchedBytes));
    const QChar lineEnd = text.contains(u'\n') ? u'\n' : u'\r';
    const QStringView whole = QStringView(text).split(lineEnd).value(line - 1).trimmed();

    // The characters that tell encodings apart must be in view.
    const qsizetype telling = std::ranges::find_if(whole, [](QChar c) { return c.unicode() > 0x7F; }) - whole.begin();
    const qsizetype start = telling < shownLength || telling == whole.size() ? 0 : telling - shownLength / 2;
    return (start > 0 ? u"…"_s : QString()) + whole.mid(start, shownLength).toString()
        + (start + shownLength < whole.size() ? u"…"_s : QString());
}

} // namespace rowferry
