#pragma once

#include "core/history/ImportRecord.h"

#include <QFuture>

namespace rowferry {

// Hashes of an import's files, made beside the import so that it need not wait for them before its first commit.
class Fingerprints
{
public:
    Fingerprints(const QList<FileRecord>& files, const std::stop_token& stop);
    ~Fingerprints();
    Q_DISABLE_COPY_MOVE(Fingerprints)

    QString of(const QString& path) const; // Waits. Empty if the file cannot be read.
    bool changedMeanwhile(const QString& path) const;

private:
    using Stamp = std::pair<qint64, QDateTime>;
    static Stamp stampOf(const QString& path);

    std::stop_source m_stop;
    std::stop_callback<std::function<void()>> m_forwardStop;
    QHash<QString, Stamp> m_stamps;
    QFuture<QHash<QString, QString>> m_hashes;
};

} // namespace rowferry
