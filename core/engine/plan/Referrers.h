#pragma once

#include "core/model/Table.h"

namespace rowferry {

class Database;

// The other tables that have rows which refer to `table` by one of the keys that `counts` accepts.
QStringList referringTables(Database& database, const Table& table,
                            const std::function<bool(const ForeignKey&)>& counts);

} // namespace rowferry
