#pragma once

#include "core/model/ImportRequest.h"

namespace rowferry {

// The rowferry-cli call that does what `request` does, quoted for a POSIX shell. Files with different settings get a
// line each, in the order given. Where options cannot say all that a profile does, the call names a copy of it, which
// is saved in the user's data folder. Throws a Failure if that fails.
QString shellCommand(const ImportRequest& request);

} // namespace rowferry
