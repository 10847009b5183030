#pragma once

#include "core/model/Table.h"

namespace rowferry {

// The foreign key that consists of this column alone.
const ForeignKey* foreignKeyOn(const Table& table, const QString& column);

// The parent's column that `key` references; without a key, its primary key.
std::optional<int> referencedColumn(const Table& parent, const ForeignKey* key);

// The columns that would be left without a value if a parent were added with only a name.
QStringList neededBesidesName(const Table& parent, int matchColumnIndex, int idColumnIndex);

} // namespace rowferry
