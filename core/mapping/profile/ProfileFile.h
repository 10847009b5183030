#pragma once

#include "core/model/Profile.h"

namespace rowferry {

// Both throw a Failure. For a damaged file, it names the line or the setting at fault.
Profile loadProfile(const QString& path);
void saveProfile(const Profile& profile, const QString& path); // Replaces the file in one step, or not at all.

} // namespace rowferry
