#pragma once

#include "core/model/Plan.h"

namespace rowferry {

// Why an import with this plan could not be undone, in the user's words. Empty if it could.
std::optional<QString> obstacleToUndo(const Plan& plan);

} // namespace rowferry
