#include "core/source/workbook/ods/OdsWorkbook.h"

#include "core/model/Text.h"
#include "core/source/workbook/ods/OdsRows.h"

#include <set>

namespace rowferry {

namespace {

constexpr size_t mostOdsSheets = 10'000; // LibreOffice's own limit.

void refuseOtherOpenDocuments(const ZipPackage& package)
{
    if (package.has("encrypted-package"))
        throw encryptedWorkbook(package.fileName());
    if (const std::string manifest = "META-INF/manifest.xml"; package.has(manifest)) {
        XmlStream xml = package.openXml(manifest);
        while (const XmlTag* tag = xml.next()) {
            if (tag->opens("encryption-data"))
                throw encryptedWorkbook(package.fileName());
        }
    }
    constexpr size_t longestType = 100;
    if (package.has("mimetype") && !package.open("mimetype")->readUpTo(longestType).contains("spreadsheet")) {
        throw Failure(Failure::Kind::NeedsDecision,
                      Tr::tr("\"%1\" is a text document or a presentation, not a workbook.").arg(package.fileName()));
    }
}

class OdsWorkbook : public Workbook
{
public:
    OdsWorkbook(const ZipPackage& package, const std::optional<QString>& wantedSheet)
        : m_package(package)
    {
        refuseOtherOpenDocuments(package);
        try {
            if (!findSheets(wantedSheet))
                addSheetsFromSettings();
        } catch (const Failure&) {
            // Reading the sheet reports the damage, after the rows before it.
            if (!hasSheetToRead(wantedSheet))
                throw;
        }
    }

    Format format() const override { return Format::Ods; }
    const std::vector<Sheet>& sheets() const override { return m_sheets; }

    std::unique_ptr<RecordCutter> cutRows(size_t sheetIndex, const std::stop_token& stop) const override
    {
        return cutOdsRows(m_package, sheetIndex, m_sheets[sheetIndex].name, stop);
    }

    std::unique_ptr<RowParser> newParser(Arena& arena, const std::stop_token& /*stop*/) const override
    {
        return newOdsRowParser(arena);
    }

private:
    bool hasSheetToRead(const std::optional<QString>& wanted) const
    {
        return std::ranges::any_of(
            m_sheets, [&](const Sheet& sheet) { return wanted ? sheet.name == *wanted : sheet.isOffered; });
    }

    // Returns whether it saw them all.
    bool findSheets(const std::optional<QString>& wanted)
    {
        constexpr qint64 quickBytes = 32 * 1024 * 1024;
        std::set<std::string, std::less<>> hiddenStyles;
        std::string styleName;
        bool looksForData = false;
        XmlStream xml = m_package.openXml("content.xml");
        while (const XmlTag* tag = xml.next()) {
            if (tag->opens("style")) {
                styleName = tag->attribute("name").substr(0, 256);
            } else if (tag->opens("table-properties") && tag->attribute("display") == "false") {
                if (hiddenStyles.size() < mostOdsSheets)
                    hiddenStyles.insert(styleName);
            } else if (opensOdsSheet(xml, *tag)) {
                addSheet({toQString(tag->attributeText("name"))});
                looksForData = !hiddenStyles.contains(tag->attribute("style-name"));
            } else if (tag->opens("table-row")) {
                const std::string_view row = xml.takeElement();
                if (looksForData && odsRowHoldsSomething(row)) {
                    m_sheets.back().isOffered = true;
                    looksForData = false;
                }
                if (xml.window().position().byteOffset > quickBytes && hasSheetToRead(wanted))
                    return false;
            }
        }
        return true;
    }

    // The view settings name the sheets too. Choosing one of these opens the file again, and finds it properly.
    void addSheetsFromSettings()
    {
        if (!m_package.has("settings.xml"))
            return;
        XmlStream xml = m_package.openXml("settings.xml");
        bool isInSheets = false;
        while (const XmlTag* tag = xml.next()) {
            if (tag->localName == "config-item-map-named") {
                isInSheets = tag->attribute("name") == "Tables";
            } else if (isInSheets && tag->opens("config-item-map-entry")) {
                const QString name = toQString(tag->attributeText("name"));
                if (std::ranges::find(m_sheets, name, &Sheet::name) == m_sheets.end())
                    addSheet({name, true});
            }
        }
    }

    void addSheet(Sheet sheet)
    {
        constexpr qsizetype longestName = 1024;
        if (m_sheets.size() == mostOdsSheets || sheet.name.size() > longestName)
            throw workbookExpandsTooFar(m_package.fileName());
        m_sheets.push_back(std::move(sheet));
    }

    ZipPackage m_package;
    std::vector<Sheet> m_sheets;
};

} // namespace

std::shared_ptr<const Workbook> loadOds(const ZipPackage& package, const std::optional<QString>& wantedSheet)
{
    return std::make_shared<OdsWorkbook>(package, wantedSheet);
}

} // namespace rowferry
