#include "core/source/workbook/xls/XlsRows.h"

#include "core/source/Limits.h"

#include <bit>
#include <charconv>
#include <cmath>

namespace rowferry {

namespace {

// Every cell record starts with its row, column and style, in two bytes each.
constexpr size_t valueOffset = 6;

bool isCellRecord(BiffType type)
{
    using enum BiffType;
    return type == SharedLabel || type == Number || type == PackedNumber || type == PackedNumbers || type == Formula
        || type == Label || type == RichLabel || type == BooleanOrError;
}

// The cells may come in any order, so it lists them all first. A sheet has at most 65,536 rows.
class XlsRowCutter : public RecordCutter
{
public:
    XlsRowCutter(std::string_view sheet, const Failure& damage)
        : m_sheet(sheet)
    {
        // A chart on the sheet is a run of records inside it, with numbers of its own.
        int depth = 0;
        do {
            const auto offset = static_cast<quint32>(m_sheet.size() - sheet.size());
            const std::optional<BiffRecord> record = takeRecord(sheet);
            if (!record || (depth == 0 && record->type != BiffType::Begin))
                damage.raise();
            if (record->type == BiffType::Begin)
                ++depth;
            else if (record->type == BiffType::End)
                --depth;
            else if (depth == 1 && isCellRecord(record->type))
                m_cells.push_back({numberAt<quint16>(record->data, 0), offset});
            else if (depth == 1 && record->type == BiffType::FormulaText && !m_cells.empty())
                m_cells.push_back({m_cells.back().row, offset});
        } while (depth > 0);
        if (!std::ranges::is_sorted(m_cells, {}, &CellPlace::row))
            std::ranges::stable_sort(m_cells, {}, &CellPlace::row);
    }

    std::optional<RecordText> next() override
    {
        if (m_next == m_cells.size())
            return std::nullopt;
        const quint32 row = m_cells[m_next].row;
        m_row.clear();
        for (; m_next < m_cells.size() && m_cells[m_next].row == row; ++m_next) {
            std::string_view rest = m_sheet.substr(m_cells[m_next].offset);
            m_row += takeRecord(rest)->whole;
            if (m_row.size() > largestRecordBytes)
                throw recordTooLarge(row + 1);
        }
        // A packed number takes six bytes here, and many more as a cell.
        return RecordText{m_row, {0, row + 1}, 2 * m_row.size()};
    }

    double fractionRead() const override
    {
        return m_cells.empty() ? 1 : static_cast<double>(m_next) / static_cast<double>(m_cells.size());
    }

private:
    struct CellPlace
    {
        quint32 row = 0;
        quint32 offset = 0;
    };

    std::string_view m_sheet;
    std::vector<CellPlace> m_cells;
    size_t m_next = 0;
    std::string m_row;
};

// Thirty bits of an integer or of a double, which may stand for a hundred times the value.
double unpackedNumber(quint32 packed)
{
    const double value =
        packed & 2 ? std::bit_cast<qint32>(packed) >> 2 : std::bit_cast<double>(quint64{packed & ~3U} << 32);
    return packed & 1 ? value / 100 : value;
}

std::string_view errorOfCode(quint8 code)
{
    constexpr std::array<std::pair<quint8, std::string_view>, 6> errors{
        {{0x00, "#NULL!"}, {0x07, "#DIV/0!"}, {0x0F, "#VALUE!"}, {0x17, "#REF!"}, {0x1D, "#NAME?"}, {0x24, "#NUM!"}}};
    const auto* found = std::ranges::find(errors, code, [](const auto& error) { return error.first; });
    return found == errors.end() ? "#N/A" : found->second;
}

class XlsRowParser : public RowParser
{
public:
    XlsRowParser(const XlsGlobals& globals, Arena& arena)
        : m_globals(globals)
        , m_arena(arena)
    {
    }

    void parse(std::string_view text, SheetRow& row) override
    {
        while (const std::optional<BiffRecord> record = takeRecord(text)) {
            if (!isCellRecord(record->type))
                continue;
            m_column = numberAt<quint16>(record->data, 2);
            if (m_column + record->data.size() / valueOffset > largestColumnCount
                || row.cells().size() > largestColumnCount)
                throw tooManyColumns();
            putCells(*record, text, row);
        }
    }

private:
    void putCells(const BiffRecord& record, std::string_view following, SheetRow& row)
    {
        const std::string_view value = bytesAt(record.data, valueOffset);
        const size_t style = numberAt<quint16>(record.data, 4);
        if (record.type == BiffType::Number && value.size() >= sizeof(double)) {
            putNumber(std::bit_cast<double>(numberAt<quint64>(value, 0)), style, row);
        } else if (record.type == BiffType::PackedNumber || record.type == BiffType::PackedNumbers) {
            // Pairs of a style and a number, for neighbouring columns.
            const size_t end =
                record.type == BiffType::PackedNumber ? std::min<size_t>(record.data.size(), 10) : record.data.size();
            for (size_t at = 4; at + 6 <= end; at += 6, ++m_column)
                putNumber(unpackedNumber(numberAt<quint32>(record.data, at + 2)), numberAt<quint16>(record.data, at),
                          row);
        } else if (record.type == BiffType::SharedLabel && value.size() >= sizeof(quint32)) {
            const size_t index = numberAt<quint32>(value, 0);
            putText(index < m_globals.strings.size() ? m_globals.strings[index] : std::nullopt, row);
        } else if (record.type == BiffType::Label || record.type == BiffType::RichLabel) {
            putText(textAt(record, valueOffset), row);
        } else if (record.type == BiffType::BooleanOrError && value.size() >= 2) {
            putBooleanOrError(numberAt<quint8>(value, 0), value[1] != 0, row);
        } else if (record.type == BiffType::Formula && value.size() >= sizeof(double)) {
            putFormulaResult(value, style, following, row);
        } else {
            row.putUnreadable(m_column, {});
        }
    }

    // A result that is no number looks like NaN, and its first byte tells its kind. Text is in the next record.
    void putFormulaResult(std::string_view result, size_t style, std::string_view following, SheetRow& row)
    {
        enum ResultKind { Text, Boolean, Error };
        const auto kind = numberAt<quint8>(result, 0);
        if (numberAt<quint16>(result, 6) != 0xFFFF) {
            putNumber(std::bit_cast<double>(numberAt<quint64>(result, 0)), style, row);
        } else if (kind == Boolean || kind == Error) {
            putBooleanOrError(numberAt<quint8>(result, 2), kind == Error, row);
        } else if (kind == Text) {
            const std::optional<BiffRecord> next = takeRecord(following);
            if (next && next->type == BiffType::FormulaText)
                putText(textAt(*next, 0), row);
            else
                row.putFormulaWithoutValue(m_column, "=");
        }
    }

    void putNumber(double value, size_t style, SheetRow& row)
    {
        if (!std::isfinite(value)) {
            row.putError(m_column, "#NUM!");
            return;
        }
        constexpr double smallestPlain = 1e-5;
        constexpr double largestPlain = 1e21;
        const bool isPlain = value == 0 || (std::abs(value) >= smallestPlain && std::abs(value) < largestPlain);
        std::array<char, 32> digits{};
        const char* end = std::to_chars(digits.begin(), digits.end(), value,
                                        isPlain ? std::chars_format::fixed : std::chars_format::scientific)
                              .ptr;
        row.put(m_column, m_globals.styles.cellOf(m_arena.keep({digits.data(), end}), style, m_arena));
    }

    void putText(std::optional<std::string_view> text, SheetRow& row) const
    {
        if (text)
            row.put(m_column, Cell::of(Cell::Kind::Bare, *text));
        else
            row.putUnreadable(m_column, {});
    }

    void putBooleanOrError(quint8 code, bool isError, SheetRow& row) const
    {
        if (isError)
            row.putError(m_column, errorOfCode(code));
        else
            row.put(m_column, Cell::of(Cell::Kind::Boolean, code ? "true" : "false"));
    }

    std::optional<std::string_view> textAt(const BiffRecord& record, size_t offset)
    {
        BiffReader reader(record, m_globals.dialect);
        reader.skip(offset);
        const std::optional<std::string> text = reader.readText(2);
        return text ? std::optional(m_arena.keep(*text)) : std::nullopt;
    }

    const XlsGlobals& m_globals;
    Arena& m_arena;
    size_t m_column = 0;
};

} // namespace

std::unique_ptr<RecordCutter> cutXlsRows(std::string_view sheet, const Failure& damage)
{
    return std::make_unique<XlsRowCutter>(sheet, damage);
}

std::unique_ptr<RowParser> newXlsRowParser(const XlsGlobals& globals, Arena& arena)
{
    return std::make_unique<XlsRowParser>(globals, arena);
}

} // namespace rowferry
