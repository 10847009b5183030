#include "core/source/text/TextRecords.h"

#include "core/model/Text.h"
#include "core/source/Limits.h"
#include "core/source/text/CsvScanner.h"
#include "core/values/Characters.h"

namespace rowferry {
namespace {

std::string_view unescaped(RawField field, const TextDialect& dialect, Arena& arena)
{
    const std::string_view text = field.text;
    char* const begin = arena.allocate(text.size());
    char* end = begin;
    for (size_t at = 0; at < text.size(); ++at) {
        if (text[at] == dialect.escape && at + 1 < text.size()) {
            const char following = text[at + 1];
            if (following == dialect.quote || following == dialect.escape || following == dialect.delimiter.front())
                ++at;
        } else if (field.isQuoted && text[at] == dialect.quote) {
            ++at;
        }
        *end++ = text[at];
    }
    return {begin, end};
}

// Member by member: copying a whole Cell that has just been put together stalls the processor.
Q_ALWAYS_INLINE void fillCell(Cell& cell, const RawField& field, const TextDialect& dialect, Arena& arena)
{
    const std::string_view text = field.hasEscapes ? unescaped(field, dialect, arena) : field.text;
    const Cell::Kind unquoted = text.empty() ? Cell::Kind::Null : Cell::Kind::Bare;
    cell.data = text.data();
    cell.size = static_cast<quint32>(text.size());
    cell.kind = field.isQuoted ? Cell::Kind::Quoted : unquoted;
}

// Past the limit on columns, the rest of the record becomes one more cell, so that memory stays bounded.
ScannedRecord scanAllCells(CsvScanner& scanner, const TextDialect& dialect, Arena& arena, std::vector<Cell>& cells)
{
    const char* rest = nullptr;
    bool restHasText = false;
    cells.clear();
    const ScannedRecord record = scanner.next([&](const RawField& field) {
        if (cells.size() < largestColumnCount) {
            fillCell(cells.emplace_back(), field, dialect, arena);
        } else {
            rest = rest ? rest : field.text.data();
            restHasText = restHasText || !field.text.empty();
        }
    });
    if (restHasText && record.kind == ScannedRecord::Kind::Whole)
        cells.push_back(Cell::of(Cell::Kind::Bare, {rest, record.text.data() + record.text.size()}));
    return record;
}

// `record` is followed in memory by its line end.
std::vector<Cell> splitAgain(const ScannedRecord& record, TextDialect dialect, Arena& arena)
{
    if (record.kind == ScannedRecord::Kind::Broken)
        dialect.quote.reset();
    size_t size = record.text.size();
    while (record.text.data()[size] == '\r' && !dialect.carriageReturnEndsLine)
        ++size;
    CsvScanner scanner({record.text.data(), size + 1}, dialect, false);
    std::vector<Cell> cells;
    scanAllCells(scanner, dialect, arena, cells);
    return cells;
}

// Widths count characters. A line may stop early, and text past the last width is one more cell.
void splitByWidths(std::string_view line, const QList<int>& widths, std::vector<Cell>& cells)
{
    cells.clear();
    const auto add = [&](size_t size) {
        const std::string_view text = line.substr(0, size);
        const bool isPadding = text.find_first_not_of(' ') == std::string_view::npos;
        cells.push_back(isPadding ? Cell() : Cell::of(Cell::Kind::Bare, text));
        line.remove_prefix(text.size());
    };
    for (const int width : widths)
        add(startOf(line, static_cast<size_t>(width), line.size()).size());
    if (!line.empty())
        add(line.size());
}

// Ordinary records go straight into the batch. Only the rare others are looked at a second time.
class TextBatchBuilder
{
public:
    TextBatchBuilder(const TextTable& table, const TextSlice& slice)
        : m_table(table)
        , m_line(slice.firstLine)
        , m_isDecodable(isValidUtf8(slice.text))
    {
        m_batch.width = table.width;
        m_batch.bytes = slice.owner;
        m_batch.cells.resize(slice.recordCount * table.width);
        m_batch.lines.reserve(slice.recordCount);
    }

    void addDelimited(CsvScanner& scanner)
    {
        Cell* const first = nextRecord();
        Cell* const last = first + m_batch.width;
        Cell* cell = first;
        bool hasExtraText = false;
        const ScannedRecord record = scanner.next([&](const RawField& field) {
            if (cell != last) [[likely]]
                fillCell(*cell++, field, m_table.dialect, m_batch.arena);
            else
                hasExtraText = hasExtraText || !field.text.empty();
        });
        if (record.kind == ScannedRecord::Kind::Whole && cell == last && !hasExtraText && isDecodable(record)) {
            if ((first->size > 0 && *first->data > ' ') || !isBlankRow({first, last}))
                m_batch.lines.push_back(m_line);
        } else {
            addCells(record, splitAgain(record, m_table.dialect, m_batch.arena));
        }
        m_line += record.lineCount;
    }

    void addFixedWidth(CsvScanner& scanner)
    {
        const ScannedRecord record = scanner.next([](const RawField&) {});
        splitByWidths(record.text, m_table.widths, m_lineCells);
        addCells(record, m_lineCells);
        ++m_line;
    }

    RecordBatch finish()
    {
        m_batch.cells.resize(m_batch.size() * m_batch.width);
        return std::move(m_batch);
    }

private:
    Cell* nextRecord() { return m_batch.cells.data() + m_batch.size() * m_batch.width; }
    bool isDecodable(const ScannedRecord& record) const { return m_isDecodable || isValidUtf8(record.text); }

    void addCells(const ScannedRecord& record, std::span<const Cell> cells)
    {
        if (isBlankRow(cells))
            return;
        const size_t width = m_batch.width;
        while (cells.size() > width && isBlankCell(cells.back()))
            cells = cells.first(cells.size() - 1);

        const auto addFlaw = [&](Problem problem, bool ragged) {
            m_batch.flaws.push_back(
                {m_batch.size(), std::move(problem), {cells.begin(), cells.end()}, record.text, ragged});
        };
        if (record.kind == ScannedRecord::Kind::Broken)
            addFlaw(brokenQuoting(), false);
        else if (!isDecodable(record))
            addFlaw(undecodable(cells), false);
        else if (cells.size() > width || (cells.size() < width && !m_table.padsShortRows))
            addFlaw(ragged(cells.size()), true);

        Cell* const first = nextRecord();
        std::fill(std::copy_n(cells.begin(), std::min(cells.size(), width), first), first + width, Cell());
        m_batch.lines.push_back(m_line);
    }

    // A file with one such flaw often has thousands, which can share their words.
    const Problem& ragged(size_t fieldCount)
    {
        Problem& problem = m_raggedProblems[fieldCount];
        if (problem.message.isEmpty())
            problem = raggedRow(fieldCount, m_batch.width);
        return problem;
    }

    const Problem& brokenQuoting()
    {
        if (m_brokenQuoting.message.isEmpty()) {
            m_brokenQuoting = {Tr::tr("Broken quotes"),
                               Tr::tr("A quote opens a field but does not close at its end. Close it, and double any "
                                      "quote inside it.")};
        }
        return m_brokenQuoting;
    }

    Problem undecodable(std::span<const Cell> cells) const
    {
        const auto bad = std::ranges::find_if(cells, [](const Cell& cell) { return !isValidUtf8(cell.text()); });
        const auto index = static_cast<size_t>(bad - cells.begin());
        return m_table.input.undecodable(index < m_batch.width ? std::optional(static_cast<int>(index)) : std::nullopt);
    }

    const TextTable& m_table;
    qint64 m_line;
    const bool m_isDecodable;
    RecordBatch m_batch;
    std::vector<Cell> m_lineCells;
    std::unordered_map<size_t, Problem> m_raggedProblems;
    Problem m_brokenQuoting;
};

} // namespace

RecordBatch parseTextRecords(const TextTable& table, const TextSlice& slice)
{
    TextBatchBuilder builder(table, slice);
    CsvScanner scanner(slice.text, table.dialect, false);
    while (!scanner.atEnd()) {
        if (table.widths.isEmpty())
            builder.addDelimited(scanner);
        else
            builder.addFixedWidth(scanner);
    }
    return builder.finish();
}

TextSample sampleText(const SampleRequest& request, const TextDialect& dialect, const QList<int>& widths)
{
    constexpr size_t mostCells = 1024 * 1024;

    TextSample sample;
    CsvScanner scanner(wholeLines(request.text, dialect), dialect, request.moreFollows);
    std::vector<Cell> cells;
    size_t rowCount = 0;
    size_t cellCount = 0;
    for (qint64 line = request.firstLine; !scanner.atEnd() && rowCount < request.rowCount && cellCount < mostCells;) {
        const ScannedRecord record = scanAllCells(scanner, dialect, sample.arena, cells);
        if (record.kind == ScannedRecord::Kind::Unfinished)
            break;
        const bool isBroken = record.kind == ScannedRecord::Kind::Broken;
        if (isBroken)
            cells = splitAgain(record, dialect, sample.arena);
        else if (!widths.isEmpty())
            splitByWidths(record.text, widths, cells);
        if (!isBlankRow(cells)) {
            rowCount += line >= request.countedFromLine ? 1 : 0;
            cellCount += cells.size();
            sample.rows.push_back({line, cells});
            sample.origins.push_back({record.text, isBroken});
        }
        line += record.lineCount;
    }
    return sample;
}

} // namespace rowferry
