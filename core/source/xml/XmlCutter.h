#pragma once

#include "core/source/input/TextInput.h"
#include "core/source/scan/RecordCutter.h"

namespace rowferry {

// The elements at `path`. If there are none, `notFound` is thrown at the end.
std::unique_ptr<RecordCutter> cutXmlRecords(const TextInput& input, std::string path, std::optional<Failure> notFound,
                                            const std::stop_token& stop);

} // namespace rowferry
