#include "core/model/Table.h"

namespace rowferry {

std::optional<int> Table::columnIndex(const QString& columnName) const
{
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (int index = 0; index < columns.size(); ++index) {
            if (columns[index].name.compare(columnName, sensitivity) == 0)
                return index;
        }
    }
    return std::nullopt;
}

} // namespace rowferry
