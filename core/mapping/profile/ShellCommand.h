#pragma once

#include "core/model/ImportRequest.h"

#include <functional>

namespace rowferry {

// The rowferry-cli call that does what `request` does, quoted for a POSIX shell. Where options cannot say all that a
// profile does, `profilePath` is asked for a file that holds it. Files with different settings get a call each, in the
// order given.
QString shellCommand(const ImportRequest& request, const std::function<QString(const Profile&)>& profilePath);

// The same, with such profiles saved in the user's data folder. Throws a Failure.
QString shellCommand(const ImportRequest& request);

} // namespace rowferry
