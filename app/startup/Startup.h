#pragma once

namespace rowferry {

// The first call of both programs, before there is an application object or a second thread.
void prepareProcess();

} // namespace rowferry
