#pragma once

#include "core/model/Table.h"

namespace rowferry::sqlite {

// SQLite enforces no declared type, so Rowferry does. An unknown type is text.
ColumnType typeOf(const QString& declaredType);

// The declared type for a new column.
QString declarationOf(const ColumnType& type);

// Whether this is a text column in which SQLite would still store "007" as the number 7.
bool turnsTextIntoNumbers(const Column& column);

} // namespace rowferry::sqlite
