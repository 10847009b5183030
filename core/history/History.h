#pragma once

#include "core/history/ImportRecord.h"

#include <memory>

namespace rowferry {

// The right to run one import, across processes. A crash gives it up.
class ImportLock
{
public:
    virtual ~ImportLock() = default;
};

// How far a running job has come, saved or not.
struct LiveCounts
{
    Counts counts;
    std::optional<qint64> total;
};

// The local store of imports, shared by every Rowferry process of this user. Each call stands alone, so any thread may
// make one, and throws a Failure when the disk is full or the store is from a newer version.
class History
{
public:
    History(); // In the standard place.
    explicit History(QString folder);

    // Gives the record its id and a private folder, and locks it before anyone else can see it.
    std::unique_ptr<ImportLock> add(ImportRecord& record) const;
    std::unique_ptr<ImportLock> tryLock(const ImportId& id) const; // Null while someone else holds it.

    // Atomic, and on disk when it returns.
    void save(const ImportRecord& record) const;

    // An import that is stored as queued or running, but that nobody holds, reads as interrupted.
    std::optional<ImportRecord> find(const ImportId& id) const;
    QList<ImportRecord> list() const; // Newest first, less any that are damaged.
    // What a new import into that table has to know of, found quickly in a long history: the unfinished imports, and a
    // completed one for each content whose fingerprint starts so. Trial runs are left out.
    QList<ImportRecord> listInto(const QString& databaseUrl, const QString& table,
                                 const QString& fingerprintStart) const;

    // For watchers in other processes. Cheap and not durable, and never throws.
    void publish(const ImportId& id, const LiveCounts& live) const;
    std::optional<LiveCounts> liveCounts(const ImportId& id) const; // Means something only while the import runs.

    qint64 undoDataBytes(const ImportId& id) const; // The size of the files named undo* in its folder.
    QString folderOf(const ImportId& id) const; // For its rejected rows, undo data and copied input.
    void remove(const ImportId& id) const; // With that folder.

private:
    void checkVersion() const;
    QString indexFolder(const QString& databaseUrl, const QString& table) const;
    std::optional<ImportRecord> load(const ImportId& id) const;
    std::optional<ImportRecord> loadUnlessDamaged(const ImportId& id) const;

    QString m_folder;
};

} // namespace rowferry
