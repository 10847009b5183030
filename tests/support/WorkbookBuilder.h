#pragma once

#include <QMap>
#include <QStringList>

namespace rowferry::test {

using PackageParts = QMap<QString, QByteArray>;

// The bytes of a workbook with one sheet, "Data". What is written like 12 or -1.5 becomes a number.
QByteArray xlsxOf(const QList<QStringList>& rows);
QByteArray odsOf(const QList<QStringList>& rows);

struct SheetXml
{
    QByteArray name;
    QByteArray rows;
    bool isHidden = false;
};

// Style 0 is General, and style N has the Nth of `formatCodes`. `sharedStrings` is a run of <si> elements.
PackageParts xlsxParts(const QList<SheetXml>& sheets, const QByteArray& sharedStrings = {},
                       const QByteArrayList& formatCodes = {});
PackageParts odsParts(const QList<SheetXml>& sheets);

enum class Zipping { Deflated, Stored };
QByteArray zipOf(const PackageParts& parts, Zipping zipping = Zipping::Deflated);

} // namespace rowferry::test
