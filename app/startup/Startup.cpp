#include "app/startup/Startup.h"

#include <QCoreApplication>

#include <csignal>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace rowferry {

void prepareProcess()
{
    QCoreApplication::setApplicationName(QStringLiteral("rowferry"));
    QCoreApplication::setApplicationVersion(QStringLiteral(ROWFERRY_VERSION));

#ifdef __GLIBC__
    // Each chunk's buffers would otherwise go back to the system, and be faulted in again for the next chunk.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    // An arena reserves 64 MiB of address space, and by default there are eight for each core.
    mallopt(M_ARENA_MAX, 4);
#endif

#ifdef Q_OS_UNIX
    // A closed pipe or a file size limit is then an error that can be reported, rather than the end of the process.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace rowferry
