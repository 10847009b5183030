#pragma once

#include "core/model/Plan.h"

#include <QDateTime>

namespace rowferry {

// CreatedAt or UpdatedAt for a column that gets the time of the import when nothing else fills it.
std::optional<PlannedColumn::Origin> timeStampOrigin(const Column& column);

// In UTC and in whole seconds, so that every such column can hold it.
QString timeStampText(const QDateTime& importTime, const ColumnType& type);

} // namespace rowferry
