// FreeXL, the one library for .xls that Debian has, gives formulas, booleans and errors as empty cells, and so would
// lose values unseen. Hence this reader, which knows only the records that hold values.

#include "core/source/workbook/xls/XlsWorkbook.h"

#include "core/model/Text.h"
#include "core/source/workbook/xls/CompoundFile.h"
#include "core/source/workbook/xls/XlsRows.h"

namespace rowferry {

namespace {

std::string workbookStreamOf(const SourceFile& file)
{
    CompoundFile container(file);
    if (container.has(u"EncryptedPackage"_s))
        throw encryptedWorkbook(file.name());
    for (const QString& name : {u"Workbook"_s, u"Book"_s}) {
        if (container.has(name))
            return container.read(name);
    }
    throw Failure(Failure::Kind::NeedsDecision,
                  container.has(u"WordDocument"_s)
                      ? Tr::tr("\"%1\" is a Word document, not a workbook.").arg(file.name())
                      : Tr::tr("\"%1\" is a Microsoft Office file, but not a workbook.").arg(file.name()));
}

class XlsWorkbook final : public Workbook
{
public:
    explicit XlsWorkbook(const SourceFile& file)
        : m_fileName(file.name())
        , m_stream(workbookStreamOf(file))
    {
        std::string_view rest = m_stream;
        std::optional<BiffRecord> record = takeRecord(rest);
        if (!record || record->type != BiffType::Begin)
            throw damagedWorkbook(m_fileName, Tr::tr("Its list of sheets cannot be read."));
        constexpr quint16 biff8Version = 0x0600;
        m_globals.dialect.isBiff8 = numberAt<quint16>(record->data, 0) >= biff8Version;
        // Some programs leave out the End record before the first sheet.
        while ((record = takeRecord(rest)) && record->type != BiffType::End && record->type != BiffType::Begin)
            readGlobal(*record);
        if (!record)
            throw damagedWorkbook(m_fileName, Tr::tr("Its list of sheets cannot be read."));
        for (size_t index = 0; index < m_sheets.size(); ++index)
            m_sheets[index].isOffered = m_sheets[index].isOffered && mayHoldRows(index);
    }

    Format format() const override { return Format::Xls; }
    const std::vector<Sheet>& sheets() const override { return m_sheets; }

    std::unique_ptr<RecordCutter> cutRows(size_t sheetIndex, const std::stop_token& /*stop*/) const override
    {
        return cutXlsRows(
            bytesAt(m_stream, m_sheetOffsets[sheetIndex]),
            damagedWorkbook(m_fileName, Tr::tr("The sheet \"%1\" cannot be read.").arg(m_sheets[sheetIndex].name)));
    }

    std::unique_ptr<RowParser> newParser(Arena& arena, const std::stop_token& /*stop*/) const override
    {
        return newXlsRowParser(m_globals, arena);
    }

private:
    void readGlobal(const BiffRecord& record)
    {
        const auto firstNumber = numberAt<quint16>(record.data, 0);
        BiffReader reader(record, m_globals.dialect);
        switch (record.type) {
        case BiffType::Password:
            throw encryptedWorkbook(m_fileName);
        case BiffType::CodePage:
            m_globals.dialect.codePage = firstNumber;
            break;
        case BiffType::DateMode:
            m_globals.styles.epoch = firstNumber == 1 ? Epoch::From1904 : Epoch::From1900;
            break;
        case BiffType::NumberFormat:
            reader.skip(2);
            m_globals.styles.defineFormat(firstNumber, reader.readText(m_globals.dialect.isBiff8 ? 2 : 1).value_or(""));
            break;
        case BiffType::Style:
            m_globals.styles.addStyle(numberAt<quint16>(record.data, 2));
            break;
        case BiffType::Sheet:
            addSheet(record, reader);
            break;
        case BiffType::SharedStrings:
            // The counts that come first are not to be trusted.
            for (reader.skip(8); !reader.atEnd();) {
                const std::optional<std::string> text = reader.readText(2);
                m_globals.strings.push_back(text ? std::optional(m_globals.stringText.keep(*text)) : std::nullopt);
            }
            break;
        default:
            break;
        }
    }

    // Its offset in four bytes, whether it is hidden, whether it is a chart or macros, and its name.
    void addSheet(const BiffRecord& record, BiffReader& reader)
    {
        if (numberAt<quint8>(record.data, 5) != 0)
            return;
        reader.skip(6);
        m_sheets.push_back({toQString(reader.readText(1).value_or("?")), (numberAt<quint8>(record.data, 4) & 3) == 0});
        m_sheetOffsets.push_back(numberAt<quint32>(record.data, 0));
    }

    QString m_fileName;
    std::string m_stream;
    XlsGlobals m_globals;
    std::vector<Sheet> m_sheets;
    std::vector<size_t> m_sheetOffsets;
};

} // namespace

std::shared_ptr<const Workbook> loadXls(const SourceFile& file)
{
    return std::make_shared<XlsWorkbook>(file);
}

} // namespace rowferry
