#include "core/source/workbook/xlsx/XlsxRows.h"

#include "core/model/Text.h"
#include "core/source/Limits.h"
#include "core/source/input/TextInput.h"
#include "core/source/workbook/xlsx/XlsxText.h"

namespace rowferry {

namespace {

// Goes through the <c> elements of a row.
class XlsxCells
{
public:
    explicit XlsxCells(std::string_view row)
        : m_tags(row)
    {
    }

    bool next()
    {
        XmlTag tag;
        do {
            if (!m_tags.next(tag))
                return false;
            rowCount += tag.opens("row") ? 1 : 0;
        } while (!tag.opens("c"));
        readAttributes(tag);
        value = {};
        hasValue = false;
        formula.reset();
        if (tag.kind == XmlTag::Kind::Start)
            readContent();
        return true;
    }

    // Only a text formula can have an empty result.
    bool lacksResult() const
    {
        return formula && value.empty() && !(hasValue && (type == "str" || type == "inlineStr"));
    }
    bool valueIsInRow() const { return value.data() != m_valueScratch.data(); }

    int rowCount = 0; // More than one where a row lacks its end tag.
    size_t column = 0;
    size_t style = 0;
    std::string_view type;
    std::string_view value;
    bool hasValue = false;
    bool isInline = false;
    std::optional<std::string_view> formula;

private:
    void readAttributes(const XmlTag& tag)
    {
        // Some programs leave out the reference, and then a cell follows the one before.
        column = m_nextColumn;
        style = 0;
        type = {};
        for (XmlAttributes attributes(tag); attributes.next();) {
            if (attributes.name == "r")
                column = columnOf(attributes.value).value_or(column);
            else if (attributes.name == "t")
                type = attributes.value;
            else if (attributes.name == "s")
                style = wholeNumberOf(attributes.value).value_or(0);
        }
        m_nextColumn = column + 1;
    }

    void readContent()
    {
        isInline = false;
        if (m_tags.pass("<v>")) {
            hasValue = true;
            value = readPlainText(m_tags, m_valueScratch);
            if (m_tags.pass("</c>"))
                return;
        }
        for (XmlTag tag; m_tags.next(tag) && tag.kind != XmlTag::Kind::End;) {
            const bool hasContent = tag.kind == XmlTag::Kind::Start;
            if (tag.opens("v") && !isInline) {
                hasValue = true;
                value = hasContent ? readPlainText(m_tags, m_valueScratch) : "";
            } else if (tag.opens("is")) {
                hasValue = isInline = true;
                value = hasContent ? readRichText(m_tags, m_valueScratch) : "";
            } else if (tag.opens("f")) {
                formula = hasContent ? readPlainText(m_tags, m_formulaScratch) : "";
            } else {
                m_tags.skip(tag);
            }
        }
    }

    static std::optional<size_t> columnOf(std::string_view reference)
    {
        size_t number = 0;
        for (const char character : reference) {
            const auto letter = static_cast<size_t>((character | ' ') - 'a');
            if (letter >= 26 || number > largestColumnCount)
                break;
            number = number * 26 + letter + 1;
        }
        return number == 0 ? std::nullopt : std::optional(number - 1);
    }

    XmlTags m_tags;
    size_t m_nextColumn = 0;
    std::string m_valueScratch;
    std::string m_formulaScratch;
};

class XlsxRowCutter : public RecordCutter
{
public:
    XlsxRowCutter(XmlStream sheet, double textPerByte)
        : m_sheet(std::move(sheet))
        , m_textPerByte(textPerByte)
    {
    }

    std::optional<RecordText> next() override
    {
        while (const XmlTag* tag = m_sheet.next()) {
            if (tag->localName == "sheetData")
                m_isInData = tag->kind == XmlTag::Kind::Start;
            if (!m_isInData || !tag->opens("row"))
                continue;
            const size_t number = wholeNumberOf(tag->attribute("r")).value_or(0);
            if (number > largestSheetRow || m_rowNumber >= largestSheetRow)
                throw tooManySheetRows(m_sheet.window().place().fileName);
            m_rowNumber = number > 0 ? static_cast<qint64>(number) : m_rowNumber + 1;
            m_sheet.window().setLine(m_rowNumber);

            const std::string_view row = m_sheet.takeUnnestedElement();
            if (holdsSomething(row)) {
                const auto weight = static_cast<size_t>(static_cast<double>(row.size()) * m_textPerByte);
                return RecordText{row, m_sheet.window().position(), weight};
            }
        }
        return std::nullopt;
    }

    double fractionRead() const override { return m_sheet.window().fractionRead(); }

private:
    static bool holdsSomething(std::string_view row)
    {
        for (XlsxCells cells(row); cells.next();) {
            if (!cells.value.empty() || cells.lacksResult())
                return true;
        }
        return false;
    }

    XmlStream m_sheet;
    double m_textPerByte;
    bool m_isInData = false;
    qint64 m_rowNumber = 0;
};

class XlsxRowParser : public RowParser
{
public:
    XlsxRowParser(const XlsxGlobals& globals, Arena& arena, const std::stop_token& stop)
        : m_globals(globals)
        , m_strings(*globals.strings, arena, stop)
        , m_arena(arena)
    {
    }

    void parse(std::string_view text, SheetRow& row) override
    {
        const bool decodes = isValidUtf8(text);
        for (XlsxCells cells(text); cells.next();) {
            if (cells.value.empty() && !cells.lacksResult())
                continue;
            if (cells.column >= largestColumnCount || row.cells().size() >= largestColumnCount)
                throw tooManyColumns();
            if (cells.rowCount > 1
                || (!decodes && !(isValidUtf8(cells.value) && isValidUtf8(cells.formula.value_or("")))))
                row.putUnreadable(cells.column, {});
            else if (cells.lacksResult() || (m_globals.asksToBeCalculated && cells.formula && cells.value == "0"))
                row.putFormulaWithoutValue(cells.column, m_arena.keep('=' + std::string(*cells.formula)));
            else
                putValue(cells, cells.valueIsInRow() ? cells.value : m_arena.keep(cells.value), row);
        }
    }

private:
    void putValue(const XlsxCells& cells, std::string_view value, SheetRow& row)
    {
        const size_t column = cells.column;
        const std::string_view type = cells.isInline ? "inlineStr" : cells.type;
        if (type.empty() || type == "n") {
            const std::string_view number = withoutXmlSpace(value);
            row.put(column,
                    isSheetNumber(number) ? m_globals.styles.cellOf(number, cells.style, m_arena)
                                          : Cell::of(Cell::Kind::Bare, value));
        } else if (type == "s") {
            const std::optional<size_t> index = wholeNumberOf(value);
            if (const std::optional<std::string_view> shared = index ? m_strings.at(*index) : std::nullopt)
                row.put(column, Cell::of(Cell::Kind::Bare, *shared));
            else
                row.putUnreadable(column, {});
        } else if (type == "b") {
            row.put(column, cellOfTruth(withoutXmlSpace(value)));
        } else if (type == "e") {
            row.putError(column, value);
        } else if (type == "d") {
            row.put(column, cellOfIsoMoment(withoutXmlSpace(value), m_arena));
        } else {
            row.put(column, Cell::of(Cell::Kind::Bare, value));
        }
    }

    const XlsxGlobals& m_globals;
    SharedStrings::Cursor m_strings;
    Arena& m_arena;
};

} // namespace

std::unique_ptr<RecordCutter> cutXlsxRows(XmlStream sheet, double textPerByte)
{
    return std::make_unique<XlsxRowCutter>(std::move(sheet), textPerByte);
}

std::unique_ptr<RowParser> newXlsxRowParser(const XlsxGlobals& globals, Arena& arena, const std::stop_token& stop)
{
    return std::make_unique<XlsxRowParser>(globals, arena, stop);
}

} // namespace rowferry
