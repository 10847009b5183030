#include "core/source/export/ExportRow.h"

#include "core/model/Text.h"
#include "core/source/export/Markers.h"
#include "core/source/input/TextInput.h"
#include "core/source/layout/Layout.h"
#include "core/values/Characters.h"

namespace rowferry {
namespace {

// Bytes that did not decode are spelled out, as in Z\xFCrich, so that the export itself can be read.
std::string withBytesSpelledOut(std::string_view text)
{
    std::string spelled;
    while (!text.empty()) {
        size_t size = 1;
        while (size <= 4 && !isValidUtf8(text.substr(0, size)))
            ++size;
        if (size <= 4)
            spelled += text.substr(0, size);
        else
            spelled += "\\x" + QByteArray(1, text.front()).toHex().toUpper().toStdString();
        text.remove_prefix(size <= 4 ? size : 1);
    }
    return spelled;
}

std::vector<Cell::Kind> kindsToKeep(std::span<const Cell> cells, bool keepsQuotes)
{
    std::vector<Cell::Kind> kinds;
    for (const Cell& cell : cells) {
        const bool quotesMatter = cell.size == 0 || trimmed(cell.text()).size() != cell.size;
        const bool isEvident =
            cell.kind == Cell::Kind::Null || (cell.kind == Cell::Kind::Quoted && (keepsQuotes || !quotesMatter));
        kinds.push_back(isEvident ? Cell::Kind::Bare : cell.kind);
    }
    while (!kinds.empty() && kinds.back() == Cell::Kind::Bare)
        kinds.pop_back();
    return kinds;
}

bool mayHaveThousands(const Cell& cell)
{
    const std::string_view text = cell.text();
    const size_t mark = text.find_last_of(".,");
    return mark != std::string_view::npos
        && std::min(text.find_first_not_of("0123456789", mark + 1), text.size()) == mark + 4;
}

} // namespace

ExportRow exportHeader(const QStringList& columns)
{
    ExportRow header;
    for (const QString& column : columns)
        header.cells.push_back(Cell::of(Cell::Kind::Bare, header.arena.keep(toView(column.toUtf8()))));
    header.cells.push_back(Cell::of(Cell::Kind::Bare, lineMarker));
    header.cells.push_back(Cell::of(Cell::Kind::Bare, errorMarker));
    return header;
}

ExportRow exportRow(const RejectedRow& row, const RejectsOrigin& origin, const ExportLimits& limits)
{
    const QStringList& columns = origin.columns;
    const auto width = static_cast<size_t>(columns.size());
    ExportRow out;
    const auto add = [&out](Cell::Kind kind, std::string_view text) {
        out.cells.push_back(Cell::of(kind, isValidUtf8(text) ? text : out.arena.keep(withBytesSpelledOut(text))));
    };
    for (const StoredCell& cell : row.currentCells())
        add(cell.kind, toView(cell.text));

    // A damaged line of JSON has no cells, only its text. A sound record may predate columns found after it.
    const bool staysRejected = row.flawed && !row.editedCells;
    if (staysRejected && std::ranges::all_of(out.cells, isBlankCell) && !row.rawText.isEmpty()) {
        out.cells.clear();
        add(Cell::Kind::Bare, toView(row.rawText));
    }
    const bool isShort = out.cells.size() < width;
    out.cells.resize(std::max(out.cells.size(), width), Cell::of(row.flawed ? Cell::Kind::Null : Cell::Kind::Absent));

    for (size_t index = 0; limits.longestCell && index < out.cells.size(); ++index) {
        const std::string_view text = out.cells[index].text();
        if (std::ssize(text) > *limits.longestCell && toQString(text).size() > *limits.longestCell) {
            throw Failure(Failure::Kind::NeedsDecision,
                          Tr::tr("Line %1 has a value longer than the %2 characters that a workbook's cell can hold. "
                                 "Export the rows as CSV instead.")
                              .arg(QString::number(row.line), countText(*limits.longestCell)));
        }
    }

    RowCode code{.kinds = kindsToKeep(out.cells, limits.keepsQuotes), .dateOrder = origin.settings.dateOrder};
    // The point is too usual to be worth a code on every row.
    if (origin.settings.decimalMark == DecimalMark::Comma || std::ranges::any_of(out.cells, mayHaveThousands))
        code.decimalMark = origin.settings.decimalMark;
    if (staysRejected)
        code.fingerprint = isShort ? fingerprintOfGaps(out.cells) : fingerprintOfWords(out.cells);
    QString error = row.problem.message;
    if (row.problem.columnIndex) {
        out.failingIndex = static_cast<size_t>(*row.problem.columnIndex);
        error = Tr::tr("%1: %2").arg(columns.value(*row.problem.columnIndex), error);
    }
    constexpr qsizetype longestError = 4000;
    add(Cell::Kind::Bare, out.arena.keep(std::to_string(row.line)));
    add(Cell::Kind::Quoted, out.arena.keep(error.simplified().left(longestError).toStdString() + code.spelled()));
    return out;
}

} // namespace rowferry
