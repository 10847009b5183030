// Programs differ in where they put the parts and in the prefixes and namespaces that they use. So parts are found
// through their relationships, and elements by their local names.

#include "core/source/workbook/xlsx/XlsxWorkbook.h"

#include "core/model/Text.h"
#include "core/source/workbook/xlsx/XlsxRows.h"

#include <QDir>

namespace rowferry {

namespace {

constexpr size_t mostRelationships = 65'536;

struct Relationship
{
    std::string id;
    std::string type; // The last word of its address.
    std::string part;
};

// Of the package itself if `part` is empty.
std::vector<Relationship> relationshipsOf(const ZipPackage& package, const std::string& part)
{
    const size_t nameStart = part.rfind('/') + 1;
    const std::string folder = part.substr(0, nameStart);
    const std::string listPart = folder + "_rels/" + part.substr(nameStart) + ".rels";
    std::vector<Relationship> relationships;
    if (!package.has(listPart))
        return relationships;
    XmlStream xml = package.openXml(listPart);
    while (const XmlTag* tag = xml.next()) {
        constexpr size_t longestTag = 4096;
        if (!tag->opens("Relationship") || tag->whole.size() > longestTag)
            continue;
        if (relationships.size() == mostRelationships)
            throw workbookExpandsTooFar(package.fileName());
        const std::string_view type = tag->attribute("Type");
        const QString target = toQString(tag->attributeText("Target")).replace(u'\\', u'/');
        std::string path =
            QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : toQString(folder) + target).toStdString();
        if (!package.has(path))
            path = QByteArray::fromPercentEncoding(QByteArray::fromStdString(path)).toStdString();
        relationships.push_back({tag->attributeText("Id"), std::string(type.substr(type.rfind('/') + 1)), path});
    }
    return relationships;
}

std::string partOfType(const std::vector<Relationship>& relationships, std::string_view type, const char* usualPart)
{
    const auto found = std::ranges::find(relationships, type, &Relationship::type);
    return found == relationships.end() ? usualPart : found->part;
}

std::string mainPartOf(const ZipPackage& package)
{
    std::string part = partOfType(relationshipsOf(package, {}), "officeDocument", "xl/workbook.xml");
    const auto refusal = [&](const QString& sentence) {
        return Failure(Failure::Kind::NeedsDecision, sentence.arg(package.fileName()));
    };
    if (part.ends_with(".bin"))
        throw refusal(Tr::tr("\"%1\" is a binary workbook (.xlsb). Open it in a spreadsheet and save it as .xlsx."));
    if (part.starts_with("word/"))
        throw refusal(Tr::tr("\"%1\" is a Word document, not a workbook."));
    if (part.starts_with("ppt/"))
        throw refusal(Tr::tr("\"%1\" is a PowerPoint presentation, not a workbook."));
    return part;
}

void readStyles(XmlStream xml, NumberStyles& styles)
{
    // Both kinds of element occur in other lists too.
    bool isInFormats = false;
    bool isInCellStyles = false;
    while (const XmlTag* tag = xml.next()) {
        const auto formatId = [tag] {
            return static_cast<quint32>(wholeNumberOf(tag->attribute("numFmtId")).value_or(0));
        };
        if (tag->localName == "numFmts")
            isInFormats = tag->kind == XmlTag::Kind::Start;
        else if (tag->localName == "cellXfs")
            isInCellStyles = tag->kind == XmlTag::Kind::Start;
        else if (isInFormats && tag->opens("numFmt"))
            styles.defineFormat(formatId(), tag->attributeText("formatCode"));
        else if (isInCellStyles && tag->opens("xf"))
            styles.addStyle(formatId());
    }
}

class XlsxWorkbook final : public Workbook
{
public:
    explicit XlsxWorkbook(const ZipPackage& package)
        : m_package(package)
    {
        const std::string mainPart = mainPartOf(package);
        const std::vector<Relationship> relationships = relationshipsOf(package, mainPart);
        m_globals.strings = std::make_unique<SharedStrings>(
            package, partOfType(relationships, "sharedStrings", "xl/sharedStrings.xml"));
        if (const std::string part = partOfType(relationships, "styles", "xl/styles.xml"); package.has(part))
            readStyles(package.openXml(part), m_globals.styles);

        XmlStream xml = package.openXml(mainPart);
        while (const XmlTag* tag = xml.next()) {
            // A second workbookPr, in an extension, says nothing of the epoch.
            if (tag->opens("workbookPr") && cellOfTruth(tag->attribute("date1904")).text() == "true")
                m_globals.styles.epoch = Epoch::From1904;
            else if (tag->opens("calcPr"))
                m_globals.asksToBeCalculated = cellOfTruth(tag->attribute("fullCalcOnLoad")).text() == "true";
            else if (tag->opens("sheet"))
                addSheet(*tag, relationships);
        }
    }

    Format format() const override { return Format::Xlsx; }
    const std::vector<Sheet>& sheets() const override { return m_sheets; }

    std::unique_ptr<RecordCutter> cutRows(size_t sheetIndex, const std::stop_token& stop) const override
    {
        const std::string& part = m_sheetParts[sheetIndex];
        // A small sheet beside large ones would otherwise be cut into single rows.
        constexpr double mostTextPerByte = 256;
        const double textPerByte =
            static_cast<double>(m_globals.strings->partSize()) / static_cast<double>(m_package.sizeOf(part) + 1);
        return cutXlsxRows(m_package.openXml(part, stop, m_sheets[sheetIndex].name),
                           std::min(textPerByte, mostTextPerByte));
    }

    std::unique_ptr<RowParser> newParser(Arena& arena, const std::stop_token& stop) const override
    {
        return newXlsxRowParser(m_globals, arena, stop);
    }

    void verify(const std::stop_token& stop) const override { m_globals.strings->verify(stop); }

private:
    void addSheet(const XmlTag& tag, const std::vector<Relationship>& relationships)
    {
        if (m_sheets.size() > relationships.size())
            throw damagedWorkbook(m_package.fileName(), Tr::tr("Its list of sheets cannot be read."));
        const auto found = std::ranges::find(relationships, tag.attributeText("id"), &Relationship::id);
        if (found != relationships.end() && found->type != "worksheet")
            return;
        m_sheets.push_back({toQString(tag.attributeText("name"))});
        m_sheetParts.push_back(found == relationships.end()
                                   ? "xl/worksheets/sheet" + std::to_string(m_sheets.size()) + ".xml"
                                   : found->part);
        const std::string_view state = tag.attribute("state");
        constexpr qint64 tooLargeToSearch = 4 * 1024 * 1024;
        m_sheets.back().isOffered = (state.empty() || state == "visible")
            && (m_package.sizeOf(m_sheetParts.back()) > tooLargeToSearch || mayHoldRows(m_sheets.size() - 1));
    }

    ZipPackage m_package;
    XlsxGlobals m_globals;
    std::vector<Sheet> m_sheets;
    std::vector<std::string> m_sheetParts;
};

} // namespace

std::shared_ptr<const Workbook> loadXlsx(const ZipPackage& package)
{
    return std::make_shared<XlsxWorkbook>(package);
}

} // namespace rowferry
