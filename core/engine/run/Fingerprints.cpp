#include "core/engine/run/Fingerprints.h"

#include <QFileInfo>
#include <QtConcurrentRun>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace rowferry {
namespace {

QString hashOfFile(const QString& path, const std::stop_token& stop)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return {};
    XXH3_state_t state;
    XXH3_64bits_reset(&state);
    std::vector<char> block(128 << 10);
    qint64 size = 0;
    while (!stop.stop_requested() && (size = file.read(block.data(), std::ssize(block))) > 0)
        XXH3_64bits_update(&state, block.data(), static_cast<size_t>(size));
    return size < 0 ? QString() : QStringLiteral("%1-%2").arg(file.pos()).arg(XXH3_64bits_digest(&state), 0, 16);
}

} // namespace

Fingerprints::Fingerprints(const QList<FileRecord>& files, const std::stop_token& stop)
    : m_forwardStop(stop, [this] { m_stop.request_stop(); })
{
    for (const FileRecord& file : files)
        m_stamps.insert(file.path, stampOf(file.path));
    m_hashes = QtConcurrent::run([paths = m_stamps.keys(), stop = m_stop.get_token()] {
        QHash<QString, QString> hashes;
        for (const QString& path : paths)
            hashes.insert(path, hashOfFile(path, stop));
        return hashes;
    });
}

Fingerprints::~Fingerprints()
{
    m_stop.request_stop();
    m_hashes.waitForFinished();
}

Fingerprints::Stamp Fingerprints::stampOf(const QString& path)
{
    const QFileInfo info(path);
    return {info.size(), info.lastModified()};
}

QString Fingerprints::of(const QString& path) const
{
    QString hash = m_hashes.result().value(path);
    throwIfStopped(m_stop.get_token());
    return hash;
}

bool Fingerprints::changedMeanwhile(const QString& path) const
{
    return QFileInfo::exists(path) && stampOf(path) != m_stamps.value(path);
}

} // namespace rowferry
