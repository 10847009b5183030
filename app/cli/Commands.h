#pragma once

#include "app/cli/Arguments.h"
#include "app/cli/Report.h"

namespace rowferry::cli {

// Does what the words after the program's name say. Throws a Failure if there is no import to report on.
Exit run(QStringList words);

// The commands. Each gets the number of operands that it is listed with in Commands.cpp.
Exit runImport(const Arguments& arguments);
Exit runResume(const Arguments& arguments);
Exit runRetry(const Arguments& arguments);
Exit runUndo(const Arguments& arguments);

Exit runInspect(const Arguments& arguments);

Exit runHistory(const Arguments& arguments);
Exit runStatus(const Arguments& arguments);
Exit runRejects(const Arguments& arguments);
Exit runForget(const Arguments& arguments);

} // namespace rowferry::cli
