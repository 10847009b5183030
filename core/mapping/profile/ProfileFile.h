#pragma once

#include "core/model/Profile.h"
#include "core/model/storage/Files.h"

namespace rowferry {

// Throws a Failure. For a damaged file, it names the line or the setting at fault.
Profile loadProfile(const QString& path);

// Replaces the file in one step, or not at all. Refuses a profile that would not load again.
void saveProfile(const Profile& profile, const QString& path, Access access = Access::Usual);

} // namespace rowferry
