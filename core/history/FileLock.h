#pragma once

#include "core/history/History.h"

#include <QFile>

namespace rowferry {

// A lock that belongs to an open file. Unlike with QLockFile, the system frees it the moment that its process dies, it
// writes nothing, and asking whether it is held does not get in the way of taking it.
class FileLock : public ImportLock
{
public:
    explicit FileLock(const QString& path);

    bool take(); // False while someone else holds it, in this process or another.
    bool isHeld();

private:
    QFile m_file;
};

} // namespace rowferry
