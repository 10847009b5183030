#include "core/engine/CellBlock.h"

#include "core/model/Text.h"

#include <QRegularExpression>

namespace rowferry {

CellBlock cellBlockFromText(const QString& text)
{
    // Spreadsheets leave a cell such as `"Best" buy` unquoted, so quotes count only around a whole cell.
    static const QRegularExpression cellPattern(uR"re(\G(?:"((?:[^"]++|"")*+)"|([^\t\r\n]*+))(\t|\r\n|\r|\n|\z))re"_s);

    CellBlock block;
    QStringList row;
    for (const QRegularExpressionMatch& cell : cellPattern.globalMatch(text)) {
        if (cell.capturedLength() == 0 && row.isEmpty() && !block.isEmpty())
            break;
        row.append(cell.hasCaptured(1) ? cell.captured(1).replace("\"\""_L1, "\""_L1) : cell.captured(2));
        if (cell.capturedView(3) != u"\t")
            block.append(std::exchange(row, {}));
    }
    return block;
}

QString cellBlockLine(const QStringList& cells)
{
    static const QRegularExpression needsQuotes(uR"(^"|[\t\r\n])"_s);

    QStringList fields = cells;
    for (QString& field : fields) {
        if (field.contains(needsQuotes))
            field = u'"' + field.replace(u'"', "\"\""_L1) + u'"';
    }
    return fields.join(u'\t');
}

} // namespace rowferry
