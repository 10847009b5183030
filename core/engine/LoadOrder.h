#pragma once

#include "core/model/ImportRequest.h"

namespace rowferry {

class Database;

// Replaces each folder by the data files in it, by name. With `allSheets`, a workbook gives one entry for each sheet.
// Each entry gets `profile`, with the table named after the file or sheet unless the profile names one.
QList<InputFile> listInputs(const QStringList& paths, const Profile& profile, bool allSheets);

// Parents first, then by name. A cycle of foreign keys, or files with no table, throw a Failure that names them.
QList<InputFile> inLoadOrder(QList<InputFile> files, Database& database);

} // namespace rowferry
