#include "core/model/RejectedRow.h"

#include "core/model/Text.h"

namespace rowferry {

QString describe(const Problem& problem, qint64 line, const QStringList& fileColumns)
{
    if (!problem.columnIndex)
        return Tr::tr("Line %1: %2").arg(QString::number(line), problem.message);
    return Tr::tr("Line %1, %2: %3")
        .arg(QString::number(line), fileColumns.value(*problem.columnIndex), problem.message);
}

} // namespace rowferry
