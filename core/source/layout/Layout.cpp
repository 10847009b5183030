#include "core/source/layout/Layout.h"

#include "core/model/Text.h"
#include "core/source/Limits.h"
#include "core/source/export/Markers.h"
#include "core/source/layout/HeaderSearch.h"

#include <QSet>

namespace rowferry {
namespace {

QString nameAt(const SampleRow& row, size_t column)
{
    return column < row.cells.size() ? toQString(row.cells[column].text()).trimmed() : QString();
}

// A row of group names lends them to the columns whose own names are missing or repeated.
void borrowGroupNames(QStringList& names, const SampleRow& groups)
{
    QHash<QString, int> uses;
    for (const QString& name : std::as_const(names))
        ++uses[name];
    QString group;
    for (qsizetype column = 0; column < names.size(); ++column) {
        const QString above = nameAt(groups, static_cast<size_t>(column));
        group = above.isEmpty() ? group : above;
        if (names[column].isEmpty())
            names[column] = above;
        else if (uses[names[column]] > 1 && !group.isEmpty())
            names[column] = group + u' ' + names[column];
    }
}

SourceInfo::TitleLine titleLineOf(const SampleRow& row)
{
    constexpr qsizetype longestText = 500;
    QStringList texts;
    for (const Cell& cell : row.cells) {
        if (!isBlankCell(cell))
            texts.append(toQString(cell.text().substr(0, 4 * longestText)).simplified());
    }
    return {row.line, texts.join(u' ').left(longestText)};
}

// Quotes no more than a few.
QString listOfLines(const QList<SourceInfo::TitleLine>& lines)
{
    constexpr qsizetype mostQuoted = 5;
    QStringList parts;
    for (const SourceInfo::TitleLine& title : lines.first(std::min(lines.size(), mostQuoted)))
        parts.append(Tr::tr("line %1, \"%2\"").arg(QString::number(title.line), excerpt(toView(title.text.toUtf8()))));
    if (lines.size() > mostQuoted)
        parts.append(Tr::tr("and so on to line %1").arg(lines.back().line));
    return parts.join("; "_L1);
}

void setAside(Layout& layout, std::span<const SampleRow> rows, const QString& note)
{
    QList<SourceInfo::TitleLine> lines;
    for (const SampleRow& row : rows)
        lines.append(titleLineOf(row));
    if (!lines.isEmpty())
        layout.notes.append(note.arg(listOfLines(lines)));
    layout.titleLines += lines;
}

// Columns without a name count only if the data uses them.
size_t tableWidth(const SampleRow* header, std::span<const SampleRow> data, RowLengths lengths, size_t usualLength)
{
    size_t usedWidth = header ? extentOf(header->cells) : 1;
    for (const SampleRow& row : data)
        usedWidth = std::max(usedWidth, extentOf(row.cells));
    if (lengths == RowLengths::Arbitrary)
        return usedWidth;
    return header ? std::clamp<size_t>(usedWidth, 1, header->cells.size()) : usualLength;
}

FooterRule footerRuleFor(std::span<const SampleRow> data, size_t width, bool firstColumnIsTyped)
{
    // Rows at the end of the sample may be the footnotes themselves.
    const auto isLone = [](const SampleRow& row) { return extentOf(row.cells) == 1; };
    const auto lastFullRow = std::find_if_not(data.rbegin(), data.rend(), isLone);
    const bool hasSentences = std::any_of(
        lastFullRow, data.rend(), [&](const SampleRow& row) { return isLone(row) || isSentence(row.cells.front()); });
    return {.applies = width > 1,
            .firstColumnIsTyped = firstColumnIsTyped,
            .sentenceIsNote = firstColumnIsTyped || (lastFullRow != data.rend() && !hasSentences)};
}

size_t indexOfLine(std::span<const SampleRow> rows, int line)
{
    const auto row = std::ranges::find(rows, line, &SampleRow::line);
    if (row == rows.end()) {
        throw Failure(
            Failure::Kind::NeedsDecision,
            Tr::tr("Line %1 holds no column names. Choose another line as the header (--header-row).").arg(line));
    }
    return static_cast<size_t>(row - rows.begin());
}

Layout layoutWithoutHeader(std::span<const SampleRow> rows, RowLengths lengths)
{
    const HeaderSearch search(rows, lengths);
    const size_t first = search.findDataWithoutHeader();
    const size_t width = tableWidth(nullptr, rows.subspan(first), lengths, search.usualLength());
    Layout layout{.firstDataLine = rows[first].line,
                  .columns = QStringList(static_cast<qsizetype>(width)),
                  .footer = footerRuleFor(rows.subspan(first), width, search.holdsTypedValues(0, first))};
    setAside(layout, rows.first(first), Tr::tr("Set aside above the data: %1."));
    return layout;
}

// Depends only on which row is the header, and not on whether it was chosen or detected, so that a profile which
// records it reads the same table.
Layout layoutWithHeader(std::span<const SampleRow> rows, size_t headerIndex, RowLengths lengths)
{
    const SampleRow& header = rows[headerIndex];
    const std::span<const SampleRow> table = rows.subspan(headerIndex);
    const HeaderSearch search(table, lengths);
    const bool isExport = hasMarkerColumns(header.cells);
    const size_t first = isExport ? 1 : search.findDataBelow(0);
    const size_t width = tableWidth(&header, table.subspan(first), lengths, search.usualLength());

    Layout layout{.headerRow = static_cast<int>(header.line), .firstDataLine = table[first - 1].line + 1};
    for (size_t column = 0; column < width; ++column)
        layout.columns.append(nameAt(header, column));
    if (headerIndex > 0 && extentOf(rows[headerIndex - 1].cells) > 1 && rows[headerIndex - 1].line + 1 == header.line)
        borrowGroupNames(layout.columns, rows[headerIndex - 1]);
    if (!isExport) {
        layout.footer = footerRuleFor(table.subspan(first), width, search.holdsTypedValues(0, first));
        for (size_t column = 0; column < width; ++column)
            layout.footer.header.push_back(nameAt(header, column).toStdString());
    }
    setAside(layout, rows.first(headerIndex), Tr::tr("Set aside above the header: %1."));
    setAside(layout, table.subspan(1, first - 1), Tr::tr("Set aside as units or as part of the header: %1."));
    return layout;
}

} // namespace

void Layout::describeIn(SourceInfo& info) const
{
    info.columns = columns;
    info.settings.headerRow = headerRow;
    info.titleLines = titleLines;
    info.notes += notes;
}

Layout findLayout(std::span<const SampleRow> rows, std::optional<int> headerRow, RowLengths lengths)
{
    std::optional<size_t> header;
    if (headerRow > 0)
        header = indexOfLine(rows, *headerRow);
    else if (!headerRow)
        header = hasMarkerColumns(rows.front().cells) ? 0 : HeaderSearch(rows, lengths).findHeader();

    Layout layout = header ? layoutWithHeader(rows, *header, lengths) : layoutWithoutHeader(rows, lengths);
    if (static_cast<size_t>(layout.columns.size()) > largestColumnCount)
        throw tooManyColumns();
    layout.columns = uniqueColumnNames(std::move(layout.columns));
    return layout;
}

bool isBlankCell(const Cell& cell)
{
    // DOS ended a text file with 0x1A.
    return cell.text().find_first_not_of(cell.kind == Cell::Kind::Quoted ? "" : " \t\r\x1A") == std::string_view::npos;
}

bool isBlankRow(std::span<const Cell> cells)
{
    const bool isEmptyText = cells.size() == 1 && cells.front().kind == Cell::Kind::Quoted;
    return !isEmptyText && std::ranges::all_of(cells, isBlankCell);
}

Problem raggedRow(size_t fieldCount, size_t width)
{
    if (fieldCount < width) {
        return {Tr::tr("Too few fields"),
                Tr::tr("The row has only %1 of the %2 fields. Add the missing ones.").arg(fieldCount).arg(width)};
    }
    return {Tr::tr("Too many fields"),
            Tr::tr("The row has %1 fields instead of %2. Remove the extra ones, or put quotes around a value that "
                   "holds the delimiter.")
                .arg(fieldCount)
                .arg(width)};
}

QStringList uniqueColumnNames(QStringList names)
{
    const QSet<QString> given(names.cbegin(), names.cend());
    QSet<QString> taken;
    QHash<QString, int> lastNumbers;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const bool isUnnamed = names[index].isEmpty();
        const QString stem = isUnnamed ? u"column_%1"_s.arg(index + 1) : names[index];
        QString name = stem;
        while (taken.contains(name) || ((isUnnamed || name != stem) && given.contains(name)))
            name = stem + u'_' + QString::number(++lastNumbers[stem] + 1);
        taken.insert(name);
        names[index] = name;
    }
    return names;
}

} // namespace rowferry
