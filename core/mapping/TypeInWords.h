#pragma once

#include "core/model/Table.h"

namespace rowferry {

// "Number, 2 decimals".
QString typeInWords(const ColumnType& type);

} // namespace rowferry
