#include "core/source/xml/XmlSource.h"

#include "core/model/Text.h"
#include "core/source/nested/NestedSource.h"
#include "core/source/scan/XmlTags.h"
#include "core/source/xml/XmlCutter.h"
#include "core/source/xml/XmlRecords.h"

namespace rowferry {

namespace {

// A declaration that can be read byte by byte is not in UTF-16, whatever it says: .NET programs write such files.
std::optional<QString> declaredEncoding(const SourceFile& file)
{
    constexpr size_t longestDeclaration = 256;
    const QByteArray start = file.open()->readUpTo(longestDeclaration).trimmed();
    XmlTag declaration;
    if (!start.startsWith("<?xml") || !XmlTags(toView(start)).next(declaration))
        return std::nullopt;
    declaration.inside = declaration.whole.substr(std::string_view("<?xml").size());
    const QString encoding = toQString(declaration.attribute("encoding"));
    if (encoding.isEmpty() || encoding.startsWith(u"utf"_s, Qt::CaseInsensitive))
        return std::nullopt;
    return encoding;
}

void refuseFlatOpenDocument(const SourceFile& file, const XmlSurvey& survey, const QByteArray& start)
{
    if (start.contains("urn:oasis:names:tc:opendocument:xmlns:office") && survey.rootName == "document") {
        throw Failure(Failure::Kind::NeedsDecision,
                      Tr::tr("%1 is a flat OpenDocument file. Open it in a spreadsheet program and save it as .ods.")
                          .arg(file.name()));
    }
}

} // namespace

std::unique_ptr<Source> openXml(const SourceFile& file, const ReadOptions& options)
{
    const TextInput input(file, options.encoding ? options.encoding : declaredEncoding(file));
    const QByteArray start = decodedStart(input);
    const XmlSurvey survey = surveyXml(input, options.records);
    if (!options.records)
        refuseFlatOpenDocument(file, survey, start);
    constexpr size_t largestDoctype = 1024 * 1024; // Every chunk task reads it again.
    if (survey.doctype.size() > largestDoctype)
        throw Place{file.name()}.failure(
            Tr::tr("The DOCTYPE and its entities take more than 1 MiB, which is the limit."));

    const QString path = toQString(survey.recordPath);
    SourceInfo info{.settings = options, .recordLists = survey.lists};
    info.settings.format = Format::Xml;
    std::optional<Failure> notFound;
    if (!path.isEmpty()) {
        info.settings.records = path;
        info.recordLists.prepend(path);
        info.recordLists.removeDuplicates();
        // A root with nothing in it is an export with no rows, whatever its records would be called.
        if (!survey.rootIsEmpty)
            notFound = noSuchRecordList(file.name(), path, survey.lists);
    }
    if (!options.records && !survey.rivals.isEmpty())
        info.notes.append(noteOnOtherLists(path, survey.rivals));

    const auto openCutter = [input, path = survey.recordPath, notFound](SourcePosition, const std::stop_token& stop) {
        return cutXmlRecords(input, path, notFound, stop);
    };
    const RecordSample sample = sampleNestedRecords(*openCutter({}, {}));
    XmlRecordRules rules{input, survey.doctype, survey.namesThatNeedPrefix};
    rules.listPaths = findRepeatedPaths(rules, sample.records);
    return std::make_unique<NestedSource>(info, openCutter, std::bind_front(parseXmlRecords, rules), sample);
}

} // namespace rowferry
