#include "core/model/Table.h"

#include <algorithm>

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

bool Table::isUnique(const QList<int>& columnIndexes) const
{
    return std::ranges::any_of(uniqueKeys, [&](const UniqueKey& unique) {
        return unique.plain
            && std::ranges::all_of(unique.columnIndexes, [&](int index) { return columnIndexes.contains(index); });
    });
}

} // namespace rowferry
