#include "core/source/workbook/ods/OdsRows.h"

#include "core/source/Limits.h"
#include "core/source/input/TextInput.h"
#include "core/source/workbook/NumberStyle.h"

namespace rowferry {

namespace {

size_t repeatCountOf(std::string_view attribute)
{
    return std::clamp<size_t>(wholeNumberOf(attribute).value_or(1), 1, largestSheetRow + 1);
}

// Goes through the cells of a row.
class OdsCells
{
public:
    struct Attributes
    {
        size_t repeatCount = 1;
        std::string_view type;
        std::string_view value;
        std::optional<std::string_view> stringValue;
        std::string_view formula;
        bool isError = false;
    };

    explicit OdsCells(std::string_view row)
        : m_tags(row)
    {
    }

    bool next()
    {
        XmlTag tag;
        do {
            if (!m_tags.next(tag))
                return false;
        } while (!tag.opens("table-cell") && !tag.opens("covered-table-cell"));
        column = m_nextColumn;
        readAttributes(tag);
        m_nextColumn += given.repeatCount;
        shown.clear();
        m_paragraphCount = 0;
        if (tag.kind == XmlTag::Kind::Start)
            readParagraphs();
        return true;
    }

    bool lacksResult() const { return !given.formula.empty() && given.type.empty() && m_paragraphCount == 0; }
    bool holdsSomething() const
    {
        return !shown.empty() || !given.value.empty() || !given.stringValue.value_or("").empty() || lacksResult();
    }

    size_t column = 0;
    Attributes given;
    std::string shown; // The text that the spreadsheet shows.

private:
    void readAttributes(const XmlTag& tag)
    {
        given = {};
        for (XmlAttributes attributes(tag); attributes.next();) {
            const std::string_view name = withoutPrefix(attributes.name);
            if (name == "value-type" && attributes.value == "error")
                given.isError = true;
            else if (name == "value-type")
                given.type = attributes.value;
            else if (name == "value" || name == "date-value" || name == "time-value" || name == "boolean-value")
                given.value = attributes.value;
            else if (name == "string-value")
                given.stringValue = attributes.value;
            else if (name == "formula")
                given.formula = attributes.value;
            else if (name == "number-columns-repeated")
                given.repeatCount = repeatCountOf(attributes.value);
        }
    }

    // Comments and drawings hold paragraphs too, but not directly.
    void readParagraphs()
    {
        for (XmlTag tag; m_tags.next(tag) && tag.kind != XmlTag::Kind::End;) {
            if (!tag.opens("p") && !tag.opens("h")) {
                m_tags.skip(tag);
                continue;
            }
            if (m_paragraphCount++ > 0)
                shown += '\n';
            if (tag.kind == XmlTag::Kind::Start)
                readParagraph();
        }
    }

    void readParagraph()
    {
        int depth = 1;
        for (XmlTag tag; depth > 0 && m_tags.next(tag);) {
            appendTextUpTo(shown, tag);
            if (tag.opens("annotation") || tag.opens("ruby-text") || tag.opens("frame")) {
                m_tags.skip(tag);
                continue;
            }
            constexpr size_t mostSpaces = 32'767; // All that a cell holds.
            if (tag.opens("s") && shown.size() <= largestRecordBytes)
                shown.append(std::min(repeatCountOf(tag.attribute("c")), mostSpaces), ' ');
            else if (tag.opens("tab"))
                shown += '\t';
            else if (tag.opens("line-break"))
                shown += '\n';
            if (tag.kind == XmlTag::Kind::Start)
                ++depth;
            else if (tag.kind == XmlTag::Kind::End)
                --depth;
        }
    }

    XmlTags m_tags;
    size_t m_nextColumn = 0;
    size_t m_paragraphCount = 0;
};

// The bytes that a row takes once its repeated cells and spaces are spelled out. 0 if it holds nothing.
size_t weightOfOdsRow(std::string_view row)
{
    size_t weight = 0;
    for (OdsCells cells(row); weight <= largestRecordBytes && cells.next();) {
        if (!cells.holdsSomething())
            continue;
        if (cells.column + cells.given.repeatCount > largestColumnCount)
            throw tooManyColumns();
        weight += cells.given.repeatCount * (sizeof(Cell) + cells.shown.size());
    }
    return weight;
}

class OdsRowCutter : public RecordCutter
{
public:
    OdsRowCutter(const ZipPackage& package, size_t sheetIndex, const QString& sheetName, const std::stop_token& stop)
        : m_content(package.openXml("content.xml", stop, sheetName))
        , m_fileName(package.fileName())
        , m_sheetIndex(sheetIndex)
        , m_bytesLeft(static_cast<size_t>(package.allowedExpansion()))
    {
    }

    std::optional<RecordText> next() override
    {
        if (++m_row.start.line < m_nextRowNumber)
            return m_row;
        // It reads past the sheet, since the checksum comes at the very end.
        while (const XmlTag* tag = m_content.next()) {
            if (opensOdsSheet(m_content, *tag))
                ++m_sheetsSeen;
            else if (tag->opens("dde-links"))
                m_sheetsSeen = std::max(m_sheetsSeen, m_sheetIndex + 2);
            else if (tag->opens("shapes"))
                m_content.takeElement();
            else if (m_sheetsSeen == m_sheetIndex + 1 && tag->opens("table-row") && takeRow(*tag))
                return m_row;
        }
        m_row.start.line = m_nextRowNumber;
        return std::nullopt;
    }

    double fractionRead() const override { return m_content.window().fractionRead(); }

private:
    bool takeRow(const XmlTag& tag)
    {
        const size_t repeatCount = repeatCountOf(tag.attribute("number-rows-repeated"));
        const qint64 number = m_nextRowNumber;
        m_nextRowNumber += static_cast<qint64>(repeatCount);
        m_content.window().setLine(number);
        const std::string_view text = m_content.takeElement();
        const size_t weight = weightOfOdsRow(text);
        if (weight == 0)
            return false;
        if (weight > largestRecordBytes)
            throw recordTooLarge(number);
        if (m_nextRowNumber > largestSheetRow + 1)
            throw tooManySheetRows(m_fileName);
        if (weight * repeatCount > m_bytesLeft)
            throw workbookExpandsTooFar(m_fileName);
        m_bytesLeft -= weight * repeatCount;
        m_row = {text, m_content.window().position(), weight};
        return true;
    }

    XmlStream m_content;
    QString m_fileName;
    size_t m_sheetIndex;
    size_t m_sheetsSeen = 0;
    size_t m_bytesLeft;
    RecordText m_row;
    qint64 m_nextRowNumber = 1;
};

class OdsRowParser : public RowParser
{
public:
    explicit OdsRowParser(Arena& arena)
        : m_arena(arena)
    {
    }

    void parse(std::string_view text, SheetRow& row) override
    {
        const bool decodes = isValidUtf8(text);
        for (OdsCells cells(text); cells.next();) {
            if (!cells.holdsSomething())
                continue;
            const Cell cell = cellOf(cells);
            for (size_t column = cells.column; column < cells.column + cells.given.repeatCount; ++column) {
                if (!decodes && !isValidUtf8(cell.text()))
                    row.putUnreadable(column, {});
                else if (cells.lacksResult())
                    row.putFormulaWithoutValue(column, cell.text());
                else if (isError(cells))
                    row.putError(column, cell.text());
                else
                    row.put(column, cell);
            }
        }
    }

private:
    // Only LibreOffice marks an error as one. Others show it in a formula's cell.
    static bool isError(const OdsCells& cells)
    {
        const std::string_view shown = cells.shown;
        const bool looksLikeError = shown == "#N/A" || shown.starts_with("Err:")
            || (shown.starts_with('#') && (shown.ends_with('!') || shown.ends_with('?')) && shown.size() <= 8);
        return cells.given.isError || (!cells.given.formula.empty() && looksLikeError);
    }

    Cell cellOf(const OdsCells& cells)
    {
        const OdsCells::Attributes& given = cells.given;
        if (cells.lacksResult())
            return unescapedCell(given.formula.substr(given.formula.starts_with("of:") ? 3 : 0));
        if (isError(cells) || given.value.empty() || given.type == "string") {
            const bool hasOwnText = !isError(cells) && !given.stringValue.value_or("").empty();
            return hasOwnText ? unescapedCell(*given.stringValue)
                              : Cell::of(Cell::Kind::Bare, m_arena.keep(cells.shown));
        }
        if (given.type == "boolean")
            return cellOfTruth(given.value);
        if (given.type == "date" || given.type == "time")
            return cellOfIsoMoment(given.value, m_arena);
        if (!isSheetNumber(given.value))
            return unescapedCell(given.value);

        // What is shown tells a style like 00000 more simply than the styles do.
        const std::string_view shown = cells.shown;
        const bool isPadded = shown.size() > given.value.size() && shown.ends_with(given.value)
            && shown.find_first_not_of('0') >= shown.size() - given.value.size() && wholeNumberOf(given.value);
        return Cell::of(Cell::Kind::SheetNumber, isPadded ? m_arena.keep(shown) : given.value);
    }

    Cell unescapedCell(std::string_view escaped)
    {
        std::string text;
        appendUnescaped(text, escaped);
        return Cell::of(Cell::Kind::Bare, m_arena.keep(text));
    }

    Arena& m_arena;
};

} // namespace

bool opensOdsSheet(const XmlStream& content, const XmlTag& tag)
{
    constexpr size_t depthOfSheets = 4; // document-content, body, spreadsheet, table
    return tag.kind == XmlTag::Kind::Start && tag.localName == "table" && content.depth() == depthOfSheets;
}

bool odsRowHoldsSomething(std::string_view row)
{
    for (OdsCells cells(row); cells.next();) {
        if (cells.holdsSomething())
            return true;
    }
    return false;
}

std::unique_ptr<RecordCutter> cutOdsRows(const ZipPackage& package, size_t sheetIndex, const QString& sheetName,
                                         const std::stop_token& stop)
{
    return std::make_unique<OdsRowCutter>(package, sheetIndex, sheetName, stop);
}

std::unique_ptr<RowParser> newOdsRowParser(Arena& arena)
{
    return std::make_unique<OdsRowParser>(arena);
}

} // namespace rowferry
