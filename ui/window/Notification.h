#pragma once

#include <QString>

namespace rowferry {

// Shows a notification on the desktop, if it has a service for that. Both texts are plain. Returns at once.
void notifyDesktop(const QString& title, const QString& text);

} // namespace rowferry
