#include "core/source/json/JsonSource.h"

#include "core/model/Text.h"
#include "core/source/json/JsonCutters.h"
#include "core/source/json/JsonRecords.h"
#include "core/source/json/JsonSurvey.h"
#include "core/source/json/JsonWalker.h"
#include "core/source/layout/Layout.h"
#include "core/source/nested/NestedSource.h"

#include <QRegularExpression>

namespace rowferry {

namespace {

// How the top of the document is shown and given.
const QString topPath = u"$"_s;

// Takes data.items, $.data.items[*] and /data/items alike.
std::string pathFromOption(QString option)
{
    if (option.startsWith(u'/'))
        option = option.mid(1).replace(u'/', u'.');
    static const QRegularExpression decoration(uR"(^\$?\.|^\$(?=$|\[)|\[\*?\])"_s);
    return option.remove(decoration).toStdString();
}

QString shownPath(const std::string& path)
{
    return path.empty() ? topPath : toQString(path);
}

bool isJsonLines(const TextInput& input, const QByteArray& start, std::optional<Format> named)
{
    const QByteArray text = start.trimmed();
    const bool isListOfObjects = text.startsWith('[') && text.mid(1).trimmed().startsWith('{');
    const QByteArray firstLine = text.left(text.indexOf('\n') < 0 ? text.size() : text.indexOf('\n')).trimmed();
    if (isListOfObjects || firstLine == "{" || firstLine == "[" || firstLine.contains('\r'))
        return false;
    if (named == Format::JsonLines)
        return true;
    try {
        JsonWalker walker(InputWindow(input.open(), {}, {}));
        if (firstLine.size() == text.size() || !walker.nextValue())
            return false;
        const qint64 line = walker.window().position().line;
        walker.take();
        return walker.window().position().line == line && walker.nextValue() && walker.window().position().line > line;
    } catch (const Failure&) {
        return false; // Reading it as a document reports the damage.
    }
}

// As in {"columns": ["id", "name"], "data": [[1, "Ana"]]}.
QStringList namesBeside(const JsonSurvey& survey, size_t width)
{
    static const QStringList usualNames = u"columns fields header headers"_s.split(u' ');
    for (const JsonList& list : survey.lists) {
        if (static_cast<size_t>(list.texts.size()) == width
            && usualNames.contains(toQString(list.name()), Qt::CaseInsensitive))
            return uniqueColumnNames(list.texts);
    }
    return {};
}

// A list of lists is a grid, which may have a header like a sheet. Its rows are counted as records, not as lines.
// Returns where the data starts.
SourcePosition findGridLayout(const JsonRecordRules& rules, const RecordSample& sample, const JsonSurvey& survey,
                              SourceInfo& info)
{
    // With no columns, every row comes back as a ragged one, with its cells.
    RecordBatch batch = parseUpToDamage([&] { return parseJsonRecords(rules, sample.records, {}); });
    std::vector<SampleRow> rows;
    size_t width = 0;
    for (Flaw& flaw : batch.flaws) {
        width = std::max(width, flaw.cells.size());
        if (!isBlankRow(flaw.cells))
            rows.push_back({static_cast<qint64>(flaw.recordIndex) + 1, std::move(flaw.cells)});
    }
    if (info.settings.headerRow.value_or(0) == 0)
        info.columns = namesBeside(survey, width);
    if (rows.empty() || !info.columns.isEmpty())
        return {};

    const Layout layout = findLayout(rows, info.settings.headerRow, RowLengths::Arbitrary);
    layout.describeIn(info);
    while (static_cast<size_t>(info.columns.size()) < width)
        info.columns.append(QString());
    info.columns = uniqueColumnNames(info.columns);
    if (layout.firstDataLine <= 1)
        return {};
    // Just past the start of the last row that is set aside.
    const size_t setAside = std::min(static_cast<size_t>(layout.firstDataLine - 1), sample.records->size());
    const SourcePosition last = sample.records->start(setAside - 1);
    return {last.byteOffset, last.line + 1};
}

NestedSource::OpenCutter chooseRecordList(const TextInput& input, const JsonSurvey& survey, SourceInfo& info)
{
    const std::optional<QString> given = info.settings.records;
    const std::string path = given ? pathFromOption(*given) : survey.likeliestPath;
    QStringList rivals;
    for (const JsonList& list : survey.lists) {
        info.recordLists.append(shownPath(list.path));
        if (list.holdsRecords() && list.path != path)
            rivals.append(shownPath(list.path));
    }
    const Failure notFound = noSuchRecordList(input.file().name(), shownPath(path), info.recordLists);
    info.recordLists.append(topPath);
    info.recordLists.prepend(shownPath(path));
    info.recordLists.removeDuplicates();
    info.settings.records = shownPath(path);
    if (!given && !path.empty() && !rivals.isEmpty())
        info.notes.append(noteOnOtherLists(shownPath(path), rivals));
    return [=](SourcePosition, const std::stop_token& stop) { return cutJsonList(input, path, notFound, stop); };
}

} // namespace

std::unique_ptr<Source> openJson(const TextInput& input, const ReadOptions& options)
{
    const QByteArray start = decodedStart(input);
    const bool recordsAreNested = options.records && !pathFromOption(*options.records).empty();
    const bool isLines = !recordsAreNested && isJsonLines(input, start, options.format);

    SourceInfo info{.settings = options};
    info.settings.format = isLines ? Format::JsonLines : Format::Json;
    JsonSurvey survey;
    NestedSource::OpenCutter openCutter;
    if (isLines) {
        openCutter = [input](SourcePosition from, const std::stop_token& stop) {
            return cutJsonLines(input, from, stop);
        };
    } else {
        survey = surveyJson(input);
        openCutter = chooseRecordList(input, survey, info);
    }

    const RecordSample sample = sampleNestedRecords(*openCutter({}, {}));
    const JsonRecordRules rules{input, shapeOf(*sample.records), isLines};
    auto parse = std::bind_front(parseJsonRecords, rules);
    if (rules.shape != JsonShape::Lists)
        return std::make_unique<NestedSource>(info, openCutter, parse, sample);
    const SourcePosition firstRecord = findGridLayout(rules, sample, survey, info);
    return std::make_unique<NestedSource>(info, openCutter, parse, std::nullopt, firstRecord);
}

} // namespace rowferry
