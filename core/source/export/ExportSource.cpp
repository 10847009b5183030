#include "core/source/export/ExportSource.h"

#include "core/model/Text.h"
#include "core/source/export/Markers.h"
#include "core/source/layout/CellLooks.h"
#include "core/source/layout/Layout.h"

#include <QRegularExpression>

namespace rowferry {
namespace {

struct ExportShape
{
    size_t width = 0; // Without the markers.
    bool isText = true; // Not a workbook.
    bool padsShortRows = false;
};

// Whether a cell, perhaps corrected since, can still be of the kind that it had.
bool canBe(Cell::Kind kind, const Cell& cell)
{
    static const QRegularExpression number(uR"(\A-?\d+(\.\d+)?([eE][-+]?\d+)?\z)"_s);
    static const QRegularExpression temporal(uR"(\A(\d{4}-\d\d-\d\d|(\d{4}-\d\d-\d\d )?\d\d:\d\d:\d\d(\.\d{3})?)\z)"_s);
    switch (kind) {
    case Cell::Kind::Absent:
        return cell.kind == Cell::Kind::Null;
    case Cell::Kind::Quoted:
        return true;
    case Cell::Kind::Number:
    case Cell::Kind::SheetNumber:
        return number.match(toQString(cell.text())).hasMatch();
    case Cell::Kind::Temporal:
        return temporal.match(toQString(cell.text())).hasMatch();
    case Cell::Kind::Boolean:
        return cell.text() == "true" || cell.text() == "false";
    default:
        return false;
    }
}

struct ReturnedRow
{
    std::vector<Cell> cells;
    std::string_view error;
    std::optional<RowCode> code;
};

// The markers end the row, wherever a ragged row or its correction has pushed them. They may also have been cleared.
ReturnedRow withoutMarkers(std::span<const Cell> cells, size_t width)
{
    size_t end = cells.size();
    while (end > 0 && isBlankCell(cells[end - 1]))
        --end;
    ReturnedRow row{.error = end > 0 ? cells[end - 1].text() : ""};
    row.code = RowCode::takeFrom(row.error);
    const bool endsWithMarkers = end >= 2 && wholeNumberIn(cells[end - 2]) && lookOf(cells[end - 1]) == CellLook::Text
        && (end > width || isSentence(cells[end - 1]));
    if (end >= 2 && (row.code || endsWithMarkers))
        end -= 2;
    else if (end > width && end <= width + 2 && (isBlankCell(cells[width]) || wholeNumberIn(cells[width])))
        end = width;
    else
        end = std::max(end, std::min(cells.size(), width));
    while (end > width && isBlankCell(cells[end - 1]))
        --end;
    row.cells.assign(cells.begin(), cells.begin() + static_cast<ptrdiff_t>(end));
    return row;
}

std::optional<Problem> restore(ReturnedRow& row, const ExportShape& shape)
{
    for (size_t index = 0; index < row.cells.size(); ++index) {
        Cell& cell = row.cells[index];
        if (shape.isText && cell.text().starts_with('\'') && needsGuard(cell.text().substr(1)))
            cell = Cell::of(cell.kind, cell.text().substr(1));
        if (row.code && index < row.code->kinds.size() && canBe(row.code->kinds[index], cell))
            cell.kind = row.code->kinds[index];
    }
    if (row.cells.size() > shape.width || (row.cells.size() < shape.width && !shape.padsShortRows))
        return raggedRow(row.cells.size(), shape.width);
    if (!row.code || !row.code->fingerprint)
        return std::nullopt;
    const quint32 fingerprint = *row.code->fingerprint;
    if (fingerprint != fingerprintOfWords(row.cells) && fingerprint != fingerprintOfGaps(row.cells))
        return std::nullopt;
    const QString advice = Tr::tr("If the row is right as it stands, clear its rowferry_error cell.");
    const QString error = toQString(row.error);
    return Problem{Tr::tr("Not corrected yet"), error.endsWith(advice) ? error : error + u' ' + advice};
}

RecordBatch restoreBatch(RecordBatch flat, const ExportShape& shape)
{
    RecordBatch batch{.width = shape.width, .bytes = flat.bytes, .arena = std::move(flat.arena)};
    auto nextFlaw = flat.flaws.begin();
    for (size_t index = 0; index < flat.size(); ++index) {
        Flaw* flaw = nextFlaw != flat.flaws.end() && nextFlaw->recordIndex == index ? &*nextFlaw++ : nullptr;
        ReturnedRow row = withoutMarkers(flaw ? std::span<const Cell>(flaw->cells) : flat.record(index), shape.width);
        std::optional<Problem> problem = restore(row, shape);
        if (flaw && !flaw->ragged) {
            problem = flaw->problem;
            if (problem->columnIndex >= static_cast<int>(shape.width))
                problem->columnIndex.reset();
        }
        if (problem)
            batch.flaws.push_back({.recordIndex = index, .problem = *problem, .cells = row.cells});
        row.cells.resize(shape.width);
        batch.cells.insert(batch.cells.end(), row.cells.begin(), row.cells.end());
    }
    batch.lines = std::move(flat.lines);
    return batch;
}

// Takes the decimal mark and the date order of the original file from the codes of the first rows.
void recallConventions(const Source& flat, size_t width, ReadOptions& settings)
{
    constexpr size_t bytesSearched = 1024 * 1024;
    std::unique_ptr<ChunkReader> reader;
    RecordBatch batch;
    try {
        reader = flat.read({}, bytesSearched, {});
        if (const std::optional<Chunk> chunk = reader->next())
            batch = chunk->parse();
    } catch (const Failure&) {
        return; // Damage is reported when its turn comes.
    }
    for (size_t index = 0; index < batch.size(); ++index) {
        const RowCode code = withoutMarkers(batch.record(index), width).code.value_or(RowCode());
        settings.decimalMark = settings.decimalMark ? settings.decimalMark : code.decimalMark;
        settings.dateOrder = settings.dateOrder ? settings.dateOrder : code.dateOrder;
    }
}

class ExportReader final : public ChunkReader
{
public:
    ExportReader(std::unique_ptr<ChunkReader> flat, const ExportShape& shape)
        : m_flat(std::move(flat))
        , m_shape(shape)
    {
    }

    std::optional<Chunk> next() override
    {
        std::optional<Chunk> chunk = m_flat->next();
        if (!chunk)
            return std::nullopt;
        chunk->parse = [parse = std::move(chunk->parse), shape = m_shape] {
            try {
                return restoreBatch(parse(), shape);
            } catch (const DamagedChunk& damage) {
                throw DamagedChunk(damage, restoreBatch(std::move(*damage.recordsBefore), shape));
            }
        };
        return chunk;
    }

private:
    const std::unique_ptr<ChunkReader> m_flat;
    const ExportShape m_shape;
};

class ExportSource final : public Source
{
public:
    ExportSource(std::unique_ptr<Source> flat, bool padsShortRows)
        : m_flat(std::move(flat))
        , m_info(m_flat->info())
    {
        m_info.isRejectsExport = true;
        m_info.settings.padShortRows = padsShortRows;
        m_info.columns.resize(m_info.columns.lastIndexOf(toQString(lineMarker)));
        m_shape = {static_cast<size_t>(m_info.columns.size()), m_info.settings.format == Format::Csv, padsShortRows};
        for (QString& column : m_info.columns) {
            if (m_shape.isText && column.startsWith(u'\'') && needsGuard(toView(column.mid(1).toUtf8())))
                column.remove(0, 1);
        }
        m_info.columns = uniqueColumnNames(m_info.columns);
        recallConventions(*m_flat, m_shape.width, m_info.settings);
    }

    const SourceInfo& info() const override { return m_info; }

    std::unique_ptr<ChunkReader> read(SourcePosition from, size_t chunkBytes, std::stop_token stop) const override
    {
        return std::make_unique<ExportReader>(m_flat->read(from, chunkBytes, std::move(stop)), m_shape);
    }

private:
    const std::unique_ptr<Source> m_flat;
    SourceInfo m_info;
    ExportShape m_shape;
};

} // namespace

bool isRejectsExport(const SourceInfo& info)
{
    const qsizetype line = info.columns.lastIndexOf(toQString(lineMarker));
    return line > 0 && info.columns.value(line + 1) == toQString(errorMarker);
}

std::unique_ptr<Source> readAsRejectsExport(std::unique_ptr<Source> flat, bool padsShortRows)
{
    return std::make_unique<ExportSource>(std::move(flat), padsShortRows);
}

} // namespace rowferry
