#pragma once

#include "core/model/Table.h"

namespace rowferry::postgresql {

// `name` is the pg_type.typname of a type that is no domain, and `modifier` its typmod.
ColumnType typeOf(const QString& name, int modifier);

// Whether PostgreSQL holds two values of this type equal only if Rowferry does.
bool comparesExactly(const QString& name, const ColumnType& type);

// The type of a new column, as the catalog will then give it.
Column columnFor(const ColumnType& wanted);

} // namespace rowferry::postgresql
