#pragma once

#include <QStringList>

namespace rowferry {

// Rows of cells as spreadsheets put them on the clipboard: tabs between cells, and quotes around a cell that holds a
// tab or a line break.
using CellBlock = QList<QStringList>;

CellBlock cellBlockFromText(const QString& text);
QString cellBlockLine(const QStringList& cells); // Without a line end.

} // namespace rowferry
