#pragma once

#include "core/mapping/profile/ProfileLibrary.h"

#include <stop_token>

namespace rowferry {

class History;

// The settings that a dropped file seems to be meant for.
struct Recognition
{
    QList<ProfileFit> fits; // Each profile's `lastConnection` is the database to go with it.
    bool isCertain = false; // There is one, and the file's own headers say so.
    bool isRejectsExport = false;
};

// An export of rejected rows gets the settings of the import that it came from; any other file, the saved profiles
// that fit its headers. A file that cannot be read fits none.
Recognition recognise(const QString& path, const ProfileLibrary& library, const History& history,
                      const std::stop_token& stop);

} // namespace rowferry
