// Chooses the reader for a file, from its content and then its ending.

#include "core/model/Text.h"
#include "core/source/Files.h"
#include "core/source/export/ExportSource.h"
#include "core/source/export/Markers.h"
#include "core/source/json/JsonSource.h"
#include "core/source/text/TextSource.h"
#include "core/source/workbook/OpenWorkbook.h"
#include "core/source/xml/XmlSource.h"

#include <QRegularExpression>

namespace rowferry {
namespace {

using namespace std::string_view_literals;

constexpr size_t sniffedBytes = 64 * 1024;

Failure refusal(const QString& sentence, const SourceFile& file, Failure::Remedy remedy = Failure::Remedy::None)
{
    return {Failure::Kind::NeedsDecision, sentence.arg(file.name()), {}, remedy};
}

bool hasWorkbookContainer(std::string_view start)
{
    return start.starts_with("PK\3\4") || start.starts_with("\xD0\xCF\x11\xE0");
}

void refuseKnownBinary(std::string_view start, const SourceFile& file)
{
    const auto startsWithAny = [start](std::initializer_list<std::string_view> signatures) {
        return std::ranges::any_of(signatures,
                                   [start](std::string_view signature) { return start.starts_with(signature); });
    };
    constexpr size_t tarSignatureOffset = 257;
    const std::string_view tarSignature = start.substr(std::min(start.size(), tarSignatureOffset), 8);
    if (start.empty())
        throw refusal(Tr::tr("The file \"%1\" is empty."), file);
    if (start.starts_with("%PDF-"))
        throw refusal(Tr::tr("\"%1\" is a PDF document, not a data file. Ask for the table as CSV or a workbook."),
                      file);
    if (startsWithAny({"\x89PNG", "\xFF\xD8\xFF", "GIF89a"}))
        throw refusal(Tr::tr("\"%1\" is a picture, a binary file and not a data file."), file);
    if (start.starts_with("SQLite format 3\0"sv))
        throw refusal(Tr::tr("\"%1\" is a SQLite database, a binary file and not a data file."), file);
    if (start.starts_with("PAR1\x15"))
        throw refusal(Tr::tr("\"%1\" is a Parquet file, a binary format that Rowferry does not read."), file);
    if (startsWithAny({"7z\xBC\xAF", "Rar!\x1A", "\x1F\x8B"}) || tarSignature == "ustar  \0"sv
        || tarSignature.starts_with("ustar\0"sv))
        throw refusal(Tr::tr("\"%1\" is an archive that Rowferry does not open. Unpack it first."), file);
}

// A stray control character is not enough.
void refuseOtherBinary(std::string_view text, const SourceFile& file)
{
    const auto controlCount = static_cast<size_t>(std::ranges::count_if(text, [](char byte) {
        return byte >= 0 && byte < ' '
            && "\t\n\v\f\r\x01\x1A\x1B\x1C\x1D\x1E\x1F"sv.find(byte) == std::string_view::npos;
    }));
    if (controlCount < 3 || controlCount * 25 < text.size())
        return;
    if (static_cast<size_t>(std::ranges::count(text, '\0')) * 4 > text.size()
        && text.find('\n') != std::string_view::npos) {
        Failure failure = refusal(Tr::tr("\"%1\" is a binary file, or text in an encoding such as UTF-16. If it is "
                                         "text, choose its encoding."),
                                  file, Failure::Remedy::ChooseEncoding);
        failure.line = 1;
        throw Failure(failure);
    }
    throw refusal(Tr::tr("\"%1\" is a binary file, not text or a workbook."), file);
}

bool startsLike(const QString& text, const QString& pattern)
{
    return QRegularExpression(uR"(\A\s*(?:%1))"_s.arg(pattern),
                              QRegularExpression::CaseInsensitiveOption
                                  | QRegularExpression::DotMatchesEverythingOption)
        .match(text)
        .hasMatch();
}

// The content decides where it is plain, since endings often lie.
Format formatOfText(std::string_view start, const SourceFile& file)
{
    const QString text = toQString(start.substr(0, 4096));
    const std::optional<Format> named = formatOfEnding(file.ending());
    const QString prologue = uR"((?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)?)"_s;
    if (startsLike(text, prologue + uR"(<(?:!doctype html|html\b))"_s)
        || startsLike(text, u"mime-version:.*text/html"_s)
        || (named != Format::Xml && startsLike(text, uR"(<(?:table|head|meta|body|style|div)\b.*<tr\b)"_s))) {
        throw refusal(Tr::tr("\"%1\" is really a web page (HTML). If it shows the table, open it in a spreadsheet and "
                             "save it as .xlsx or CSV."),
                      file);
    }
    if (startsLike(text, uR"(<.*<(?:\w+:)?Workbook\b[^>]*urn:schemas-microsoft-com:office:spreadsheet)"_s)) {
        throw refusal(Tr::tr("\"%1\" is an Excel 2003 XML spreadsheet. Open it in a spreadsheet and save it as .xlsx."),
                      file);
    }
    if (named == Format::Xml
        || startsLike(text, named == Format::Csv ? uR"(<\?xml\b)"_s : uR"(<[?!]|<[\w:.-]+[^<>]*>\s*<)"_s))
        return Format::Xml;
    if (named == Format::Json || named == Format::JsonLines)
        return *named;
    const QString object = uR"(\{\s*"(?:[^"\\]|\\.)*"\s*:)"_s;
    const bool isJson = startsLike(text, uR"((?:\[\s*)?)"_s + object)
        || (named != Format::Csv && startsLike(text, uR"(\[\s*(?:[\["{]|\]\s*\z))"_s));
    return isJson ? Format::Json : Format::Csv;
}

// How the rejected rows were laid out says nothing about how their export is.
ReadOptions withoutLayout(ReadOptions options)
{
    options.format.reset();
    options.headerRow.reset();
    options.delimiter = options.quote = options.escape = options.sheet = options.records = std::nullopt;
    options.widths.clear();
    options.padShortRows = false;
    return options;
}

std::unique_ptr<Source> openWorkbookOrExport(const SourceFile& file, const ReadOptions& options)
{
    if (file.isPacked())
        throw refusal(Tr::tr("\"%1\" holds a workbook or another archive. Unpack it first."), file);
    std::unique_ptr<Source> source;
    try {
        source = openWorkbook(file, withoutLayout(options));
    } catch (const Failure&) {
        if (!options.sheet && !options.headerRow)
            throw;
    }
    if (source && isRejectsExport(source->info()))
        return readAsRejectsExport(std::move(source), options.padShortRows);
    const bool isAsAsked = source && (!options.sheet || options.sheet == source->info().settings.sheet)
        && (!options.headerRow || options.headerRow == source->info().settings.headerRow) && !options.padShortRows;
    if (isAsAsked)
        return source;
    source.reset();
    return openWorkbook(file, options);
}

std::unique_ptr<Source> openTextExport(const TextInput& input, const ReadOptions& options)
{
    std::unique_ptr<Source> source = openText(input, withoutLayout(options));
    return isRejectsExport(source->info()) ? readAsRejectsExport(std::move(source), options.padShortRows) : nullptr;
}

} // namespace

std::unique_ptr<Source> openSource(const QString& path, const ReadOptions& options)
{
    const SourceFile file(path);
    const QByteArray start = file.open()->readUpTo(512);
    if (hasWorkbookContainer(toView(start)))
        return openWorkbookOrExport(file, options);
    refuseKnownBinary(toView(start), file);

    const TextInput input(file, options.encoding);
    const QByteArray text = input.open()->readUpTo(sniffedBytes);
    refuseOtherBinary(toView(text), file);
    if (delimiterOfExport(toView(text))) {
        if (std::unique_ptr<Source> source = openTextExport(input, options))
            return source;
    }

    const bool optionsSayText = options.delimiter || !options.widths.isEmpty();
    Format format = options.format.value_or(Format::Csv);
    if (isWorkbookFormat(format) || (!options.format && !optionsSayText))
        format = formatOfText(toView(text), file);
    if (isWorkbookFormat(options.format))
        throw refusal(Tr::tr("\"%1\" is really text, not a workbook. Choose another format (--format)."), file);

    if (format == Format::Xml)
        return openXml(file, options);
    if (format == Format::Json || format == Format::JsonLines) {
        ReadOptions json = options;
        if (format == Format::JsonLines)
            json.format = format;
        return openJson(input, json);
    }
    return openText(input, options);
}

} // namespace rowferry
