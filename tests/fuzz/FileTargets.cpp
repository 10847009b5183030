#include "tests/formats/Tables.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/WorkbookBuilder.h"

namespace rowferry::test {

namespace {

// A refusal is fine. Records that depend on the chunk size, or on where reading starts, are not.
void readEveryWay(const QString& fileName, const QByteArray& content, const ReadOptions& options = {})
{
    if (const QString table = tableOf(fileName, content, options); table.startsWith(readingsDiffer))
        qFatal("%s", qPrintable(table));
}

} // namespace

void fuzzDelimited(const QByteArray& input)
{
    readEveryWay("in.csv", input);
}

// The first line gives the widths, one digit each.
void fuzzFixedWidth(const QByteArray& input)
{
    const qsizetype lineEnd = input.indexOf('\n');
    ReadOptions options{.format = Format::FixedWidth};
    for (const char digit : input.left(std::min<qsizetype>(lineEnd, 16)))
        options.widths.append(std::max(digit & 0x0F, 1));
    readEveryWay("in.txt", input.mid(lineEnd + 1), options);
}

void fuzzJson(const QByteArray& input)
{
    readEveryWay("in.json", input);
    readEveryWay("in.jsonl", input);
}

void fuzzXml(const QByteArray& input)
{
    readEveryWay("in.xml", input);
}

// The rows, the shared strings and then number formats, with | between.
void fuzzXlsx(const QByteArray& input)
{
    const QByteArrayList pieces = input.split('|');
    readEveryWay("in.xlsx", zipOf(xlsxParts({{"S", pieces[0]}}, pieces.value(1), pieces.mid(2)), Zipping::Stored));
}

void fuzzOds(const QByteArray& input)
{
    readEveryWay("in.ods", zipOf(odsParts({{"S", input}}), Zipping::Stored));
}

void fuzzXls(const QByteArray& input)
{
    readEveryWay("in.xls", input);
}

} // namespace rowferry::test
