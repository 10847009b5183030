#include "core/source/export/RejectsWriter.h"

#include "core/model/Failure.h"
#include "core/model/Text.h"
#include "core/source/Files.h"
#include "core/source/Limits.h"
#include "core/source/export/ExportRow.h"
#include "core/source/export/Markers.h"

#include <QDir>
#include <QSaveFile>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <xlsxwriter.h>

namespace rowferry {
namespace {

// Appears at its path whole, or not at all.
class ExportFile
{
public:
    explicit ExportFile(const QString& path)
        : m_file(path)
    {
        check(m_file.open(QIODevice::WriteOnly));
    }

    void write(std::string_view bytes) { check(m_file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes)); }
    void commit() { check(m_file.commit()); }

    Failure failure(const QString& cause) const
    {
        return {Failure::Kind::Fatal,
                Tr::tr("The rejected rows cannot be saved as \"%1\": %2.").arg(m_file.fileName(), cause)};
    }

private:
    void check(bool succeeded) const
    {
        if (!succeeded)
            throw failure(m_file.errorString());
    }

    QSaveFile m_file;
};

class CsvRejectsWriter final : public RejectsWriter
{
public:
    CsvRejectsWriter(const QString& path, const RejectsOrigin& origin)
        : m_file(path)
        , m_origin(origin)
        , m_lineEnd(origin.lineEnd.isEmpty() ? "\n" : origin.lineEnd.toStdString())
    {
        const ReadOptions& settings = origin.settings;
        if (settings.format.value_or(Format::Csv) == Format::Csv) {
            m_delimiter = settings.delimiter.value_or(u","_s).toStdString();
            m_quote = settings.quote == "'"_L1 ? '\'' : '"';
        } else if (settings.format == Format::FixedWidth) {
            m_delimiter = "\t"; // Between commas, 1.234 would come back as a decimal without a question.
        }
        // The same profile reads the export, so it is in the profile's encoding.
        const QByteArray encoding = settings.encoding.value_or(u"UTF-8"_s).toLatin1();
        const auto builtIn = QStringConverter::encodingForName(encoding.constData());
        const bool isText = !isWorkbookFormat(settings.format) && settings.format != Format::Xml;
        if (isText && builtIn != QStringConverter::Utf8) {
            m_encoding = encoding;
            m_encoder = std::make_unique<QStringEncoder>(
                encoding.constData(), builtIn ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default);
        } else if (!isText || origin.hasByteOrderMark) {
            m_file.write("\xEF\xBB\xBF"); // Without it, Excel does not expect UTF-8.
        }
        write(exportHeader(m_origin.columns), 1);
    }

    void add(const RejectedRow& row) override { write(exportRow(row, m_origin, {.keepsQuotes = true}), row.line); }
    void finish() override { m_file.commit(); }

private:
    void write(const ExportRow& row, qint64 line)
    {
        m_line.clear();
        for (const Cell& cell : std::span(row.cells).first(row.cells.size() - 1)) {
            appendField(cell.text(), cell.kind == Cell::Kind::Quoted);
            m_line += m_delimiter;
        }
        const Cell& error = row.cells.back();
        if (m_encoder && !canEncode(toQString(m_line))) {
            throw m_file.failure(Tr::tr("line %1 has characters that %2 lacks, so export a workbook instead")
                                     .arg(QString::number(line), QString::fromLatin1(m_encoding)));
        }
        appendField(error.text(), error.kind == Cell::Kind::Quoted);
        m_line += m_lineEnd;
        if (m_encoder)
            m_file.write(toView(QByteArray(m_encoder->encode(withoutUnencodable(toQString(m_line))))));
        else
            m_file.write(m_line);
    }

    void appendField(std::string_view text, bool wasQuoted)
    {
        // A spreadsheet may split at another delimiter than ours, and so find a formula inside a bare field.
        const bool isQuoted = wasQuoted
            || text.find_first_of(m_delimiter + m_quote + "\"\r\n") != std::string_view::npos
            || (text.find_first_of(",;\t") != std::string_view::npos
                && text.find_first_of("=@") != std::string_view::npos)
            || (needsGuard(text) && m_quote == '\'');
        const auto append = [this](char byte) { m_line.append(byte == m_quote ? 2 : 1, byte); };
        m_line.append(isQuoted ? 1 : 0, m_quote);
        if (needsGuard(text))
            append('\'');
        std::ranges::for_each(text, append);
        m_line.append(isQuoted ? 1 : 0, m_quote);
    }

    bool canEncode(const QString& text) const
    {
        if (std::ranges::all_of(text, [](QChar character) { return character.unicode() < 0x80; }))
            return true;
        QStringEncoder encoder(m_encoding.constData());
        const QByteArray ignored = encoder.encode(text);
        return !encoder.hasError();
    }

    // Only our own message can hold such characters, as when it shortens a value.
    QString withoutUnencodable(QString line) const
    {
        if (!canEncode(line)) {
            for (QChar& character : line)
                character = character.isSurrogate() || canEncode(character) ? character : u'?';
        }
        return line;
    }

    ExportFile m_file;
    const RejectsOrigin m_origin;
    const std::string m_lineEnd;
    std::string m_delimiter = ",";
    char m_quote = '"';
    QByteArray m_encoding;
    std::unique_ptr<QStringEncoder> m_encoder; // None for UTF-8.
    std::string m_line;
};

class WorkbookRejectsWriter final : public RejectsWriter
{
public:
    WorkbookRejectsWriter(const QString& path, const RejectsOrigin& origin)
        : m_file(path)
        , m_origin(origin)
    {
        if (!m_folder.isValid())
            throw m_file.failure(m_folder.errorString());
        QByteArray folder = QFile::encodeName(m_folder.path());
        lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = folder.data(), .use_zip64 = LXW_FALSE};
        m_workbook.reset(workbook_new_opt(QFile::encodeName(draftPath()).constData(), &options));
        m_sheet = m_workbook ? workbook_add_worksheet(m_workbook.get(), nullptr) : nullptr;
        if (!m_sheet)
            check(LXW_ERROR_CREATING_TMPFILE);

        lxw_format* heading = addTextFormat();
        format_set_bold(heading);
        m_plain = addTextFormat();
        m_failing = addTextFormat();
        format_set_bg_color(m_failing, 0xFFC7CE);
        format_set_font_color(m_failing, 0x9C0006);

        constexpr double columnWidth = 18;
        const ExportRow header = exportHeader(m_origin.columns);
        write(header, heading);
        check(worksheet_set_column(m_sheet, 0, static_cast<lxw_col_t>(header.cells.size() - 1), columnWidth, m_plain));
        worksheet_freeze_panes(m_sheet, 1, 0);
    }

    void add(const RejectedRow& row) override
    {
        write(exportRow(row, m_origin, {.longestCell = longestCell}), m_plain);
    }

    void finish() override
    {
        // The library does not check its writes, and would pack what a full disk has left of the sheet.
        if (std::fflush(m_sheet->optimize_tmpfile) != 0 || std::ferror(m_sheet->optimize_tmpfile) != 0)
            throw m_file.failure(Tr::tr("there is no room for temporary files in %1").arg(QDir::tempPath()));
        check(workbook_close(m_workbook.release()));
        QFile draft(draftPath());
        if (!draft.open(QIODevice::ReadOnly))
            throw m_file.failure(draft.errorString());
        while (!draft.atEnd() && draft.error() == QFile::NoError)
            m_file.write(toView(draft.read(1024 * 1024)));
        if (draft.error() != QFile::NoError)
            throw m_file.failure(draft.errorString());
        m_file.commit();
    }

private:
    static constexpr qsizetype longestCell = 32767;
    static constexpr lxw_row_t mostRows = 1048576;

    QString draftPath() const { return m_folder.filePath(u"draft.xlsx"_s); }

    // In a cell formatted as text, what the user types stays as typed.
    lxw_format* addTextFormat()
    {
        lxw_format* format = workbook_add_format(m_workbook.get());
        format_set_num_format(format, "@");
        return format;
    }

    // A workbook spells awkward characters as _x0000_. The library does so itself for all but these.
    static QByteArray escapedForSheet(std::string_view text)
    {
        return QByteArray(text.data(), std::ssize(text))
            .replace("_x", "_x005F_x")
            .replace(QByteArrayView("\0", 1), "_x0000_")
            .replace("\xEF\xBF\xBE", "_xFFFE_")
            .replace("\xEF\xBF\xBF", "_xFFFF_")
            .replace("<r>", "_x003C_r>"); // The library would take this for markup.
    }

    void write(const ExportRow& row, lxw_format* format)
    {
        if (m_rowCount == mostRows || row.cells.size() > largestColumnCount) {
            throw Failure(Failure::Kind::NeedsDecision,
                          Tr::tr("The rejected rows do not fit on a sheet, which holds %1 rows and %2 columns. Export "
                                 "them as CSV instead.")
                              .arg(countText(mostRows), countText(largestColumnCount)));
        }
        for (size_t index = 0; index < row.cells.size(); ++index) {
            check(worksheet_write_string(m_sheet, m_rowCount, static_cast<lxw_col_t>(index),
                                         escapedForSheet(row.cells[index].text()).constData(),
                                         index == row.failingIndex ? m_failing : format));
        }
        ++m_rowCount;
    }

    void check(lxw_error error) const
    {
        if (error != LXW_NO_ERROR)
            throw m_file.failure(QString::fromUtf8(lxw_strerror(error)).chopped(1));
    }

    ExportFile m_file;
    const RejectsOrigin m_origin;
    QTemporaryDir m_folder;
    // Only closing a workbook releases all that it holds.
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> m_workbook{nullptr, workbook_close};
    lxw_worksheet* m_sheet = nullptr;
    lxw_format* m_plain = nullptr;
    lxw_format* m_failing = nullptr;
    lxw_row_t m_rowCount = 0;
};

} // namespace

std::unique_ptr<RejectsWriter> createRejectsWriter(const QString& path, const RejectsOrigin& origin)
{
    if (path.endsWith(".xlsx"_L1, Qt::CaseInsensitive))
        return std::make_unique<WorkbookRejectsWriter>(path, origin);
    return std::make_unique<CsvRejectsWriter>(path, origin);
}

} // namespace rowferry
