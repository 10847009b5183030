#pragma once

#include "core/source/Source.h"

namespace rowferry {

// A sheet or a record list that was asked for in a format that has none. That is no error, since one profile or command
// may serve files of several formats.
QStringList notesOnUnusedOptions(const SourceInfo& info);

} // namespace rowferry
