#include "core/history/FileLock.h"

#include "core/model/storage/Files.h"

#include <fcntl.h>

namespace rowferry {

FileLock::FileLock(const QString& path)
    : m_file(path)
{
}

bool FileLock::take()
{
    if (!m_file.open(QIODevice::ReadWrite, ownerOnly))
        throw cannotWrite(m_file.fileName(), m_file.errorString());
    struct flock wholeFile = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (::fcntl(m_file.handle(), F_OFD_SETLK, &wholeFile) == 0)
        return true;
    if (errno != EAGAIN && errno != EACCES)
        throw cannotWrite(m_file.fileName(), qt_error_string());
    return false;
}

bool FileLock::isHeld()
{
    struct flock wholeFile = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return m_file.open(QIODevice::ReadOnly) && ::fcntl(m_file.handle(), F_OFD_GETLK, &wholeFile) == 0
        && wholeFile.l_type != F_UNLCK;
}

} // namespace rowferry
