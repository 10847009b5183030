// The store is plain files, so that one damaged import harms no other, and a full disk still lets one be read or
// removed:
//
//     version
//     ID/record.json        replaced whole at each save
//     ID/lock, ID/live      held and written while a job runs
//     by-table/HASH/        empty files: ID for an unfinished import, FINGERPRINT.SHEET.ID for a completed one

#include "core/history/History.h"

#include "core/history/FileLock.h"
#include "core/history/RecordJson.h"
#include "core/model/Text.h"
#include "core/model/storage/Files.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QMap>
#include <QRandomGenerator>
#include <QSet>

namespace rowferry {
namespace {

constexpr int historyVersion = 1;
constexpr auto versionName = "/version"_L1;
constexpr auto recordName = "/record.json"_L1;
constexpr auto lockName = "/lock"_L1;
constexpr auto liveName = "/live"_L1;
constexpr auto indexName = "/by-table"_L1;

// No two look alike, and with no vowel they spell no word. Ids are random since all users of a database share its
// ledger.
constexpr auto idCharacters = "23456789bcdfghjkmnpqrstvwxz"_L1;
constexpr qsizetype idLength = 8;

ImportId randomId()
{
    ImportId id;
    while (id.size() < idLength)
        id += idCharacters[QRandomGenerator::system()->bounded(idCharacters.size())];
    return id;
}

// An id becomes a path, and users type them.
bool isId(const QString& text)
{
    return text.size() == idLength && std::ranges::all_of(text, [](QChar c) { return idCharacters.contains(c); });
}

bool claimsToBeActive(Status status)
{
    return status == Status::Queued || status == Status::Running;
}

QString shortHash(const QString& text)
{
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).first(8).toHex());
}

QStringList namesIn(const QString& folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Unsorted);
}

void addIndexEntry(const QString& folder, const QString& name)
{
    QFile entry(folder + u'/' + name);
    if (entry.exists())
        return;
    makePrivateFolder(folder);
    if (!entry.open(QIODevice::WriteOnly, ownerOnly))
        throw cannotWrite(entry.fileName(), entry.errorString());
    syncFolder(folder);
}

// Overwritten in place. The hash tells a reader that it met a write half-way.
struct LiveSnapshot
{
    Counts counts;
    qint64 total = -1;
    size_t hash = 0;

    size_t contentHash() const { return qHashBits(this, offsetof(LiveSnapshot, hash)); }
};

} // namespace

History::History()
    : History(dataPath(u"history"_s))
{
}

History::History(QString folder)
    : m_folder(std::move(folder))
{
}

std::unique_ptr<ImportLock> History::add(ImportRecord& record) const
{
    checkVersion();
    makePrivateFolder(m_folder);
    if (!QFile::exists(m_folder + versionName))
        replaceFile(m_folder + versionName, QByteArray::number(historyVersion) + '\n');

    do {
        record.id = randomId();
    } while (QFile::exists(folderOf(record.id)));
    makePrivateFolder(folderOf(record.id));
    try {
        auto lock = tryLock(record.id);
        syncFolder(m_folder);
        save(record);
        return lock;
    } catch (const Failure&) {
        QDir(folderOf(record.id)).removeRecursively();
        throw;
    }
}

std::unique_ptr<ImportLock> History::tryLock(const ImportId& id) const
{
    checkVersion();
    if (!isId(id) || !QFile::exists(folderOf(id)))
        throw Failure(Failure::Kind::NeedsDecision, Tr::tr("There is no import \"%1\" in the history.").arg(id));
    auto lock = std::make_unique<FileLock>(folderOf(id) + lockName);
    if (!lock->take())
        return nullptr;
    QFile::remove(folderOf(id) + liveName);
    return lock;
}

void History::save(const ImportRecord& record) const
{
    checkVersion();
    const bool finished = record.status == Status::Completed || record.status == Status::Undone;
    QStringList outdatedEntries;
    for (const FileRecord& file : record.files) {
        if (file.table.isEmpty() || record.dryRun)
            continue;
        const QString folder = indexFolder(record.databaseUrl, file.table);
        const QString content = file.fingerprint + u'.' + shortHash(file.profile.reading.sheet.value_or(QString()));
        addIndexEntry(folder, finished ? content + u'.' + record.id : record.id);
        if (finished)
            outdatedEntries.append(folder + u'/' + record.id);
    }
    replaceFile(folderOf(record.id) + recordName, writeRecord(record));
    for (const QString& entry : std::as_const(outdatedEntries))
        QFile::remove(entry);
    if (record.status != Status::Running)
        QFile::remove(folderOf(record.id) + liveName);
}

std::optional<ImportRecord> History::find(const ImportId& id) const
{
    checkVersion();
    return load(id);
}

QList<ImportRecord> History::list() const
{
    checkVersion();
    QList<ImportRecord> records;
    for (const QString& id : namesIn(m_folder)) {
        if (std::optional<ImportRecord> record = loadUnlessDamaged(id))
            records.append(std::move(*record));
    }
    std::ranges::stable_sort(records, std::greater(), &ImportRecord::importTime);
    return records;
}

QList<ImportRecord> History::listInto(const QString& databaseUrl, const QString& table,
                                      const QString& fingerprintStart) const
{
    checkVersion();
    QMap<ImportId, ImportRecord> records;
    QSet<QString> contentsFound;
    for (const QString& name : namesIn(indexFolder(databaseUrl, table))) {
        const QString content = name.left(name.size() - idLength);
        if (!content.isEmpty() && (!content.startsWith(fingerprintStart) || contentsFound.contains(content)))
            continue;
        const std::optional<ImportRecord> record = loadUnlessDamaged(name.right(idLength));
        if (!record || record->status == Status::Undone)
            continue;
        records.insert(record->id, *record);
        if (record->status == Status::Completed)
            contentsFound.insert(content);
    }
    return records.values();
}

void History::publish(const ImportId& id, const LiveCounts& live) const
{
    LiveSnapshot snapshot{live.counts, live.total.value_or(-1)};
    snapshot.hash = snapshot.contentHash();
    QFile file(folderOf(id) + liveName);
    if (file.open(QIODevice::ReadWrite, ownerOnly))
        file.write(reinterpret_cast<const char*>(&snapshot), sizeof snapshot);
}

std::optional<LiveCounts> History::liveCounts(const ImportId& id) const
{
    QFile file(folderOf(id) + liveName);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return std::nullopt;
    for (int attempt = 0; attempt < 3; ++attempt) {
        LiveSnapshot snapshot;
        if (file.seek(0) && file.read(reinterpret_cast<char*>(&snapshot), sizeof snapshot) == sizeof snapshot
            && snapshot.hash == snapshot.contentHash())
            return LiveCounts{snapshot.counts, snapshot.total < 0 ? std::nullopt : std::optional(snapshot.total)};
    }
    return std::nullopt;
}

qint64 History::undoDataBytes(const ImportId& id) const
{
    qint64 bytes = 0;
    for (const QFileInfo& file : QDir(folderOf(id)).entryInfoList({u"undo*"_s}, QDir::Files))
        bytes += file.size();
    return bytes;
}

QString History::folderOf(const ImportId& id) const
{
    return m_folder + u'/' + id;
}

void History::remove(const ImportId& id) const
{
    checkVersion();
    if (!isId(id))
        return;
    // The record goes first, so that nobody resumes or undoes with half of the data.
    QFile::remove(folderOf(id) + recordName);
    if (!QDir(folderOf(id)).removeRecursively())
        throw Failure(Failure::Kind::Fatal, Tr::tr("%1 cannot be deleted.").arg(folderOf(id)));
    for (QDirIterator entries(m_folder + indexName, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         entries.hasNext();) {
        if (const QString entry = entries.next(); entry.endsWith(id))
            QFile::remove(entry);
    }
}

void History::checkVersion() const
{
    if (readFile(m_folder + versionName).value_or(QByteArray()).trimmed().toInt() > historyVersion) {
        throw Failure(
            Failure::Kind::NeedsDecision,
            Tr::tr("The history in %1 is from a newer version of Rowferry. Update Rowferry to go on.").arg(m_folder));
    }
}

QString History::indexFolder(const QString& databaseUrl, const QString& table) const
{
    return m_folder + indexName + u'/' + shortHash(databaseUrl + u'\n' + table);
}

std::optional<ImportRecord> History::load(const ImportId& id) const
{
    if (!isId(id))
        return std::nullopt;
    const QString path = folderOf(id) + recordName;
    for (std::optional<QByteArray> json = readFile(path); json;) {
        ImportRecord record;
        try {
            record = readRecord(*json);
        } catch (const Failure& damage) {
            throw Failure(Failure::Kind::Fatal,
                          Tr::tr("The record of import %1 is damaged. To forget it, delete %2.").arg(id, folderOf(id)),
                          damage.message);
        }
        record.id = id;
        if (!claimsToBeActive(record.status) || FileLock(folderOf(id) + lockName).isHeld())
            return record;

        // Its job may have ended properly since the file was read.
        if (const std::optional<QByteArray> earlier = std::exchange(json, readFile(path)); json == earlier) {
            record.status = Status::Interrupted;
            return record;
        }
    }
    return std::nullopt;
}

// One damaged record must not hide the others. find() says what is wrong with it.
std::optional<ImportRecord> History::loadUnlessDamaged(const ImportId& id) const
{
    try {
        return load(id);
    } catch (const Failure&) {
        return std::nullopt;
    }
}

} // namespace rowferry
