#pragma once

#include "core/model/Table.h"

namespace rowferry {

// The column, but for its name and options, that the catalog declares so, such as "int(10) unsigned". The collation
// counts only for types that have one.
Column mysqlColumn(const QString& declaration, const QString& collation);

// The type for a new column that holds all that `wanted` does.
QString mysqlDeclaration(const ColumnType& wanted);

bool padsWithSpaces(const QString& collation); // So that 'a' equals 'a '.
bool fitsInIndex(const Column& column); // MariaDB keeps longer values unique by a hash that it cannot search.

} // namespace rowferry
