#include "tests/support/WorkbookBuilder.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <zip.h>

namespace rowferry::test {

namespace {

bool isWrittenAsNumber(const QString& cell)
{
    static const QRegularExpression number(R"(\A-?(0|[1-9]\d{0,14})(\.\d+)?\z)");
    return number.match(cell).hasMatch();
}

QByteArray relationshipXml(const QByteArray& id, const QByteArray& type, const QByteArray& target)
{
    return "<Relationship Id='" + id + "' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/"
        + type + "' Target='" + target + "'/>";
}

} // namespace

QByteArray xlsxOf(const QList<QStringList>& rows)
{
    QByteArray sheet;
    QByteArray strings;
    int stringCount = 0;
    for (const QStringList& row : rows) {
        sheet += "<row>";
        for (const QString& cell : row) {
            if (isWrittenAsNumber(cell)) {
                sheet += "<c><v>" + cell.toUtf8() + "</v></c>";
            } else {
                sheet += "<c t='s'><v>" + QByteArray::number(stringCount++) + "</v></c>";
                strings += "<si><t xml:space='preserve'>" + cell.toHtmlEscaped().toUtf8() + "</t></si>";
            }
        }
        sheet += "</row>";
    }
    return zipOf(xlsxParts({{"Data", sheet}}, strings));
}

QByteArray odsOf(const QList<QStringList>& rows)
{
    QByteArray sheet;
    for (const QStringList& row : rows) {
        sheet += "<table:table-row>";
        for (const QString& cell : row) {
            const QByteArray text = cell.toHtmlEscaped().toUtf8();
            const QByteArray type = isWrittenAsNumber(cell) ? "'float' office:value='" + text + "'" : "'string'";
            sheet +=
                "<table:table-cell office:value-type=" + type + "><text:p>" + text + "</text:p></table:table-cell>";
        }
        sheet += "</table:table-row>";
    }
    return zipOf(odsParts({{"Data", sheet}}));
}

PackageParts xlsxParts(const QList<SheetXml>& sheets, const QByteArray& sharedStrings,
                       const QByteArrayList& formatCodes)
{
    PackageParts parts;
    QByteArray list;
    QByteArray relationships =
        relationshipXml("text", "sharedStrings", "sharedStrings.xml") + relationshipXml("look", "styles", "styles.xml");
    for (qsizetype index = 0; index < sheets.size(); ++index) {
        const SheetXml& sheet = sheets[index];
        const QByteArray id = "sheet" + QByteArray::number(index + 1);
        list += "<sheet name='" + sheet.name + "' r:id='" + id + (sheet.isHidden ? "' state='hidden'/>" : "'/>");
        relationships += relationshipXml(id, "worksheet", "worksheets/" + id + ".xml");
        parts["xl/worksheets/" + id + ".xml"] = "<worksheet><sheetData>" + sheet.rows + "</sheetData></worksheet>";
    }
    QByteArray formats;
    QByteArray styles = "<xf numFmtId='0'/>";
    for (qsizetype index = 0; index < formatCodes.size(); ++index) {
        const QByteArray id = QByteArray::number(164 + index);
        const QByteArray code = QString::fromUtf8(formatCodes[index]).toHtmlEscaped().toUtf8();
        formats += "<numFmt numFmtId='" + id + "' formatCode='" + code + "'/>";
        styles += "<xf numFmtId='" + id + "'/>";
    }
    parts["[Content_Types].xml"] = "<Types/>";
    parts["_rels/.rels"] =
        "<Relationships>" + relationshipXml("book", "officeDocument", "xl/workbook.xml") + "</Relationships>";
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relationships + "</Relationships>";
    parts["xl/workbook.xml"] = "<workbook><workbookPr/><sheets>" + list + "</sheets></workbook>";
    parts["xl/sharedStrings.xml"] = "<sst>" + sharedStrings + "</sst>";
    parts["xl/styles.xml"] =
        "<styleSheet><numFmts>" + formats + "</numFmts><cellXfs>" + styles + "</cellXfs></styleSheet>";
    return parts;
}

PackageParts odsParts(const QList<SheetXml>& sheets)
{
    QByteArray content = "<office:document-content><office:automatic-styles><style:style style:name='hidden'>"
                         "<style:table-properties table:display='false'/></style:style></office:automatic-styles>"
                         "<office:body><office:spreadsheet>";
    for (const SheetXml& sheet : sheets) {
        content += "<table:table table:name='" + sheet.name + (sheet.isHidden ? "' table:style-name='hidden'>" : "'>")
            + sheet.rows + "</table:table>";
    }
    return {{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
            {"content.xml", content + "</office:spreadsheet></office:body></office:document-content>"}};
}

QByteArray zipOf(const PackageParts& parts, Zipping zipping)
{
    const QTemporaryDir folder;
    QFile file(folder.filePath("parts.zip"));
    zip_t* zip = zip_open(QFile::encodeName(file.fileName()).constData(), ZIP_CREATE, nullptr);
    for (auto part = parts.begin(); zip && part != parts.end(); ++part) {
        zip_source_t* source = zip_source_buffer(zip, part->constData(), part->size(), 0);
        const zip_int64_t index = zip_file_add(zip, part.key().toUtf8().constData(), source, 0);
        zip_set_file_compression(zip, index, zipping == Zipping::Stored ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 1);
    }
    if (!zip || zip_close(zip) != 0 || !file.open(QIODevice::ReadOnly))
        qFatal("Cannot write a zip file in %s", qPrintable(folder.path()));
    return file.readAll();
}

} // namespace rowferry::test
