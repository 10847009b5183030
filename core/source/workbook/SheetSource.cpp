#include "core/source/workbook/SheetSource.h"

#include "core/model/Text.h"
#include "core/source/layout/Layout.h"

namespace rowferry {

namespace {

// Which of the sheet's columns are the table's.
struct ColumnRange
{
    size_t first = 0;
    size_t count = 0;

    bool holds(size_t column) const { return column >= first && column < first + count; }
};

bool isFilled(const SheetRow::PlacedCell& placed)
{
    return !isBlankRow({&placed.cell, 1});
}

// Cells outside the table follow its own in the flaw, so that nothing is lost.
void addSheetRow(const SheetRow& row, ColumnRange range, RecordBatch& batch)
{
    const size_t start = batch.cells.size();
    batch.cells.resize(start + range.count);
    std::vector<Cell> strays;
    std::optional<Problem> problem;
    for (const SheetRow::PlacedCell& placed : row.cells()) {
        if (range.holds(placed.column)) {
            batch.cells[start + placed.column - range.first] = placed.cell;
        } else if (isFilled(placed)) {
            strays.push_back(placed.cell);
            if (!problem) {
                problem = {Tr::tr("Value outside the table"),
                           Tr::tr("Cell %1 holds \"%2\", but its column has no name. Clear the cell, or give the "
                                  "column a name in the header.")
                               .arg(row.cellName(placed.column), excerpt(placed.cell.text()))};
            }
        }
    }
    if (row.problem() && strays.empty()) {
        problem = row.problem();
        const auto column = static_cast<size_t>(*problem->columnIndex);
        problem->columnIndex =
            range.holds(column) ? std::optional(static_cast<int>(column - range.first)) : std::nullopt;
    }
    if (!problem)
        return;
    Flaw flaw{.recordIndex = batch.size(), .problem = std::move(*problem), .ragged = !strays.empty()};
    flaw.cells.assign(batch.cells.begin() + static_cast<ptrdiff_t>(start), batch.cells.end());
    flaw.cells.insert(flaw.cells.end(), strays.begin(), strays.end());
    batch.flaws.push_back(std::move(flaw));
}

RecordBatch parseSheetRows(const std::shared_ptr<const Workbook>& workbook, ColumnRange range,
                           const std::stop_token& stop, const SharedRecords& records)
{
    RecordBatch batch{.width = range.count};
    batch.bytes = std::make_shared<std::pair<std::shared_ptr<const Workbook>, SharedRecords>>(workbook, records);
    batch.cells.reserve(records->size() * range.count);
    const std::unique_ptr<RowParser> parser = workbook->newParser(batch.arena, stop);
    SheetRow row;
    for (size_t index = 0; index < records->size(); ++index) {
        row.start(records->start(index).line);
        try {
            parser->parse(records->text(index), row);
        } catch (const Failure& failure) {
            throw DamagedChunk(failure, std::move(batch));
        }
        if (std::ranges::none_of(row.cells(), isFilled))
            continue;
        addSheetRow(row, range, batch);
        batch.lines.push_back(records->start(index).line);
    }
    return batch;
}

// Leaves out the rows above the data, and verifies the workbook after the last.
class DataRowCutter : public RecordCutter
{
public:
    DataRowCutter(std::shared_ptr<const Workbook> workbook, size_t sheetIndex, qint64 firstRow, std::stop_token stop)
        : m_workbook(std::move(workbook))
        , m_rows(m_workbook->cutRows(sheetIndex, stop))
        , m_firstRow(firstRow)
        , m_stop(std::move(stop))
    {
    }

    std::optional<RecordText> next() override
    {
        std::optional<RecordText> row = m_rows->next();
        while (row && !m_hasReachedData && row->start.line < m_firstRow)
            row = m_rows->next();
        m_hasReachedData = true;
        if (!row)
            m_workbook->verify(m_stop);
        return row;
    }

    double fractionRead() const override { return m_rows->fractionRead(); }

private:
    std::shared_ptr<const Workbook> m_workbook;
    std::unique_ptr<RecordCutter> m_rows;
    qint64 m_firstRow;
    std::stop_token m_stop;
    bool m_hasReachedData = false;
};

// The first rows that are not blank.
class SheetSample
{
public:
    SheetSample(const Workbook& workbook, size_t sheetIndex, qint64 headerRow)
    {
        constexpr size_t mostRows = 1000;
        constexpr size_t mostBytes = 16 * 1024 * 1024;
        const std::unique_ptr<RecordCutter> cutter = workbook.cutRows(sheetIndex, {});
        const std::unique_ptr<RowParser> parser = workbook.newParser(m_arena, {});
        size_t cellBytes = 0;
        size_t rowsBelowHeader = 0;
        try {
            while (rowsBelowHeader < mostRows && m_arena.bytes() + cellBytes < mostBytes) {
                const std::optional<RecordText> text = cutter->next();
                if (!text)
                    break;
                // A header far down has too much above it to keep.
                if (text->start.line < headerRow
                    && (rows.size() >= mostRows || m_arena.bytes() + cellBytes > mostBytes / 2))
                    continue;
                if (add(*text, *parser)) {
                    cellBytes += rows.back().cells.size() * sizeof(Cell);
                    rowsBelowHeader += text->start.line > headerRow ? 1 : 0;
                }
            }
        } catch (const Failure&) {
            // The import meets the damage again, after the rows before it.
            if (rows.size() < 2)
                throw;
        }
    }

    std::vector<SampleRow> rows;

private:
    bool add(const RecordText& text, RowParser& parser)
    {
        m_row.start(text.start.line);
        parser.parse(text.text, m_row);
        if (std::ranges::none_of(m_row.cells(), isFilled))
            return false;
        std::vector<Cell>& cells = rows.emplace_back(SampleRow{text.start.line}).cells;
        for (const auto& [column, cell] : m_row.cells()) {
            cells.resize(std::max(cells.size(), column + 1));
            cells[column] = Cell::of(cell.kind, m_arena.keep(cell.text()));
        }
        return true;
    }

    Arena m_arena;
    SheetRow m_row;
};

// A table with a header often starts in column B or C.
size_t emptyColumnsBefore(std::span<const SampleRow> rows, const Layout& layout)
{
    size_t count = layout.headerRow > 0 ? static_cast<size_t>(layout.columns.size()) - 1 : 0;
    for (const SampleRow& row : rows) {
        const auto filled = std::ranges::find_if(row.cells, [](const Cell& cell) { return cell.size > 0; });
        if (row.line >= layout.headerRow)
            count = std::min(count, static_cast<size_t>(filled - row.cells.begin()));
    }
    return count;
}

class SheetSource : public Source
{
public:
    SheetSource(std::shared_ptr<const Workbook> workbook, size_t sheetIndex, const ReadOptions& options,
                std::span<const SampleRow> rows)
        : m_workbook(std::move(workbook))
        , m_sheetIndex(sheetIndex)
        , m_layout(findLayout(rows, options.headerRow, RowLengths::Arbitrary))
        , m_info{.settings = options}
    {
        m_layout.describeIn(m_info);
        m_range.first = emptyColumnsBefore(rows, m_layout);
        m_info.columns.remove(0, static_cast<qsizetype>(m_range.first));
        m_range.count = static_cast<size_t>(m_info.columns.size());

        const QString& name = m_workbook->sheets()[sheetIndex].name;
        m_info.settings.format = m_workbook->format();
        m_info.settings.sheet = name;
        for (const Workbook::Sheet& sheet : m_workbook->sheets()) {
            if (sheet.isOffered || sheet.name == name)
                m_info.sheets.append(sheet.name);
        }
        if (!options.sheet && m_info.sheets.size() > 1) {
            m_info.notes.append(Tr::tr("The rows are read from the sheet \"%1\". The workbook has %Ln other sheet(s) "
                                       "with data (--sheet).",
                                       nullptr, static_cast<int>(m_info.sheets.size() - 1))
                                    .arg(name));
        }
    }

    const SourceInfo& info() const override { return m_info; }

    std::unique_ptr<ChunkReader> read(SourcePosition from, size_t chunkBytes, std::stop_token stop) const override
    {
        auto rows = std::make_unique<DataRowCutter>(m_workbook, m_sheetIndex, m_layout.firstDataLine, stop);
        return rejectingFooter(chunksOf(std::move(rows), {from, chunkBytes, m_range.count},
                                        std::bind_front(parseSheetRows, m_workbook, m_range, stop)),
                               m_layout.footer);
    }

private:
    std::shared_ptr<const Workbook> m_workbook;
    size_t m_sheetIndex;
    Layout m_layout;
    ColumnRange m_range;
    SourceInfo m_info;
};

} // namespace

std::unique_ptr<Source> openSheet(const std::shared_ptr<const Workbook>& workbook, size_t sheetIndex,
                                  const ReadOptions& options)
{
    const SheetSample sample(*workbook, sheetIndex, options.headerRow.value_or(0));
    if (sample.rows.empty())
        return nullptr;
    return std::make_unique<SheetSource>(workbook, sheetIndex, options, sample.rows);
}

bool isCoverSheet(const Workbook& workbook, size_t sheetIndex)
{
    constexpr size_t mostLines = 30;
    static const QStringList usualNames = u"about contents cover info instructions notes readme"_s.split(u' ');
    const QString name = QString(workbook.sheets()[sheetIndex].name).remove(u' ');
    const bool hasUsualName = usualNames.contains(name, Qt::CaseInsensitive);
    const auto isRemark = [hasUsualName](const SampleRow& row) {
        const std::string_view text = row.cells.back().text();
        return std::ranges::count(row.cells, Cell::Kind::Null, &Cell::kind) + 1 == std::ssize(row.cells)
            && (hasUsualName || std::ranges::count(text, ' ') >= 2);
    };
    const SheetSample sample(workbook, sheetIndex, 0);
    return sample.rows.size() <= mostLines && std::ranges::all_of(sample.rows, isRemark);
}

} // namespace rowferry
