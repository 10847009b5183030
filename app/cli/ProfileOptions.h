#pragma once

#include "app/cli/Arguments.h"
#include "core/model/ImportRequest.h"

namespace rowferry::cli {

// The profile that --profile names, if any, with the other options laid over it.
Profile profileFrom(const Arguments& arguments);

LoadOptions loadOptionsFrom(const Arguments& arguments, LoadOptions load = {});

} // namespace rowferry::cli
