#include "core/model/storage/Files.h"

#include "core/model/Text.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

#include <fcntl.h>
#include <unistd.h>

namespace rowferry {
namespace {

Failure cannotRead(const QFile& file, Failure::Kind kind)
{
    return {kind, Tr::tr("%1 cannot be read: %2.").arg(file.fileName(), file.errorString())};
}

// QSaveFile::commit() overlooks an error in its own flush, and Qt calls a partial write an unknown error.
void writeAndFlush(QSaveFile& file, const char* data, qint64 size)
{
    if (file.write(data, size) != size || !file.flush())
        throw cannotWrite(file.fileName(), qt_error_string());
}

void writeWhole(const QString& path, Access access, const std::function<void(QSaveFile&)>& write)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || (access == Access::Private && !file.setPermissions(ownerOnly)))
        throw cannotWrite(path, file.errorString());
    write(file);
    if (!file.commit())
        throw cannotWrite(path, file.errorString());
    syncFolder(QFileInfo(path).absolutePath());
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
    writeWhole(path, access, [&](QSaveFile& file) { writeAndFlush(file, content.constData(), content.size()); });
}

std::optional<QByteArray> readFile(const QString& path)
{
    QFile file(path);
    if (file.open(QIODevice::ReadOnly))
        return file.readAll();
    if (!file.exists())
        return std::nullopt;
    throw cannotRead(file, Failure::Kind::Fatal);
}

bool isStream(const QString& path)
{
    const QFileInfo info(path);
    return path == u'-' || (info.exists() && !info.isFile() && !info.isDir());
}

void copyStream(const QString& path, const QString& copyPath)
{
    QFile input(path);
    if (!(path == u'-' ? input.open(stdin, QIODevice::ReadOnly) : input.open(QIODevice::ReadOnly)))
        throw cannotRead(input, Failure::Kind::NeedsDecision);
    writeWhole(copyPath, Access::Private, [&](QSaveFile& copy) {
        std::vector<char> block(1 << 20);
        while (const qint64 size = input.read(block.data(), std::ssize(block))) {
            if (size < 0)
                throw cannotRead(input, Failure::Kind::Fatal);
            writeAndFlush(copy, block.data(), size);
        }
    });
}

Failure cannotWrite(const QString& path, const QString& cause)
{
    return {Failure::Kind::Fatal, Tr::tr("%1 cannot be written: %2.").arg(path, cause)};
}

} // namespace rowferry
