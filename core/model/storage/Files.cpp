#include "core/model/storage/Files.h"

#include "core/model/Text.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

#include <fcntl.h>
#include <unistd.h>

namespace rowferry {
namespace {

// After a write that got part of the way, Qt's own message is "Unknown error".
void writeAndFlush(QFileDevice& file, const char* data, qint64 size)
{
    if (file.write(data, size) != size || !file.flush())
        throw cannotWrite(file.fileName(), qt_error_string());
}

} // namespace

QString dataPath(const QString& name)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + u'/' + name;
}

QString settingsPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini"_L1;
}

void makeSettingsFile()
{
    QFile file(settingsPath());
    makePrivateFolder(QFileInfo(file).absolutePath());
    if (!file.open(QIODevice::Append, ownerOnly))
        throw cannotWrite(file.fileName(), file.errorString());
}

void makePrivateFolder(const QString& path)
{
    const QFileInfo folder(path);
    if (folder.isDir())
        return;
    makePrivateFolder(folder.absolutePath());
    if (!QDir().mkdir(path, ownerOnly | QFile::ExeOwner)) {
        const QString cause = qt_error_string();
        if (!QFileInfo(path).isDir()) // Another process may have been quicker.
            throw cannotWrite(path, cause);
    }
}

void syncFile(QFile& openFile)
{
    if (!openFile.flush() || ::fsync(openFile.handle()) != 0)
        throw cannotWrite(openFile.fileName(), qt_error_string(errno));
}

void syncFolder(const QString& path)
{
    const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return; // A folder that may be written but not read cannot be synced.
    const int error = ::fsync(folder) == 0 ? 0 : errno;
    ::close(folder);
    if (error != 0 && error != EINVAL) // Some file systems do not sync folders.
        throw cannotWrite(path, qt_error_string(error));
}

void replaceFile(const QString& path, const QByteArray& content, Access access)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || (access == Access::Private && !file.setPermissions(ownerOnly)))
        throw cannotWrite(path, file.errorString());
    writeAndFlush(file, content.constData(), content.size()); // commit() overlooks an error in its own flush.
    if (!file.commit())
        throw cannotWrite(path, file.errorString());
    syncFolder(QFileInfo(path).absolutePath());
}

std::optional<QByteArray> readFile(const QString& path)
{
    QFile file(path);
    if (file.open(QIODevice::ReadOnly))
        return file.readAll();
    if (!file.exists())
        return std::nullopt;
    throw Failure(Failure::Kind::Fatal, Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
}

void copyStandardInput(QFile& openFile)
{
    QFile input;
    QByteArray block(1 << 20, Qt::Uninitialized);
    qint64 size = input.open(STDIN_FILENO, QIODevice::ReadOnly | QIODevice::Unbuffered) ? 0 : -1;
    while (size >= 0 && (size = input.read(block.data(), block.size())) > 0)
        writeAndFlush(openFile, block.constData(), size);
    if (size < 0)
        throw Failure(Failure::Kind::Fatal, Tr::tr("Standard input cannot be read: %1.").arg(input.errorString()));
}

Failure cannotWrite(const QString& path, const QString& cause)
{
    return {Failure::Kind::Fatal, Tr::tr("%1 cannot be written: %2.").arg(path, cause)};
}

} // namespace rowferry
