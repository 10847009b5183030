#pragma once

#include "core/source/input/TextInput.h"
#include "core/source/scan/RecordCutter.h"

namespace rowferry {

// Every line that is not blank, starting at `from`.
std::unique_ptr<RecordCutter> cutJsonLines(const TextInput& input, SourcePosition from, const std::stop_token& stop);

// The values of each list at `path`, or the value there if it is no list. The top of the document has the empty path.
// `notFound` is thrown at the end if nothing was there.
std::unique_ptr<RecordCutter> cutJsonList(const TextInput& input, std::string path, Failure notFound,
                                          const std::stop_token& stop);

} // namespace rowferry
