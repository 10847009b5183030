#pragma once

#include "core/history/ImportRecord.h"

namespace rowferry {

QByteArray writeRecord(const ImportRecord& record);
ImportRecord readRecord(const QByteArray& json); // Throws a Failure that names what is damaged.

} // namespace rowferry
