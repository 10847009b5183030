#pragma once

#include "core/model/Plan.h"

namespace rowferry {

// The columns by which undo finds the rows of an import again. Empty if there are none.
QList<int> undoKeyOf(const Plan& plan);

// Whether the writer has to learn the ids that the database generates.
bool undoNeedsNewIds(const Plan& plan);

// Why an import with this plan could not be undone, in the user's words. Empty if it could.
std::optional<QString> obstacleToUndo(const Plan& plan);

} // namespace rowferry
