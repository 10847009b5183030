// Rows wait in memory and are written in short transactions, so the window can edit while an import adds more.
// Each row points at its group, and the index on that column alone answers groups() and ids().

#include "core/history/RejectStore.h"

#include "core/history/StoreFile.h"
#include "core/model/Text.h"

#include <QFile>
#include <QtEndian>

#include <map>

namespace rowferry {
namespace {

using Statement = StoreFile::Statement;

constexpr int rejectStoreVersion = 1;
constexpr size_t maxWaitingBytes = 4 << 20;
constexpr int noColumn = -1;

constexpr auto rejectSchema = R"(
    CREATE TABLE reason_groups (id INTEGER PRIMARY KEY, file, reason, column_index, UNIQUE (file, reason, column_index));
    CREATE TABLE rejects (id INTEGER PRIMARY KEY, group_id INTEGER, commit_number, line, flawed, message, cells, raw_text);
    CREATE INDEX rejects_by_group ON rejects (group_id);
    CREATE TABLE edits (id INTEGER PRIMARY KEY, cells);
    CREATE TABLE retries (row_id, commit_number, group_id, message);
)";

// Each cell is a little-endian word of its size and kind, and then its text.
constexpr int cellKindBits = 4;

void packCell(std::string& packed, Cell::Kind kind, std::string_view text)
{
    const quint32 word = qToLittleEndian(static_cast<quint32>(text.size() << cellKindBits | static_cast<size_t>(kind)));
    packed.append(reinterpret_cast<const char*>(&word), sizeof word).append(text);
}

QList<StoredCell> unpackCells(std::string_view packed)
{
    QList<StoredCell> cells;
    while (packed.size() >= sizeof(quint32)) {
        const auto word = qFromLittleEndian<quint32>(packed.data());
        const std::string_view text = packed.substr(sizeof word, word >> cellKindBits);
        cells.append({static_cast<Cell::Kind>(word % (1U << cellKindBits)), QByteArray(text.data(), text.size())});
        packed.remove_prefix(sizeof word + text.size());
    }
    return cells;
}

std::optional<int> storedColumnIndex(qint64 stored)
{
    return stored == noColumn ? std::nullopt : std::optional(static_cast<int>(stored));
}

constexpr auto selectRows = R"(
    SELECT r.id, file, line, reason, message, column_index, flawed, r.cells, raw_text, e.cells
    FROM rejects r CROSS JOIN reason_groups g ON g.id = group_id LEFT JOIN edits e ON e.id = r.id
)";

RejectedRow rowAt(const Statement& query)
{
    const std::string_view rawText = query.bytes(8);
    return {
        .id = query.integer(0),
        .fileIndex = static_cast<int>(query.integer(1)),
        .line = query.integer(2),
        .problem = {toQString(query.bytes(3)), toQString(query.bytes(4)), storedColumnIndex(query.integer(5))},
        .cells = unpackCells(query.bytes(7)),
        .rawText = QByteArray(rawText.data(), rawText.size()),
        .flawed = query.integer(6) != 0,
        .editedCells = query.isNull(9) ? std::nullopt : std::optional(unpackCells(query.bytes(9))),
    };
}

struct WaitingReject
{
    qint64 commit = 0;
    int fileIndex = 0;
    qint64 line = 0;
    Problem problem;
    bool flawed = false;
    std::string cells;
    std::string rawText;
};

struct WaitingRetry
{
    qint64 commit = 0;
    qint64 rowId = 0;
    std::optional<Problem> problem;
};

// Finds or adds groups within one transaction.
class GroupIds
{
public:
    explicit GroupIds(const StoreFile& store)
        : m_add(store, "INSERT OR IGNORE INTO reason_groups (file, reason, column_index) VALUES (?, ?, ?)")
        , m_find(store, "SELECT id FROM reason_groups WHERE file = ? AND reason = ? AND column_index = ?")
    {
    }

    qint64 of(int fileIndex, const Problem& problem)
    {
        const int columnIndex = problem.columnIndex.value_or(noColumn);
        qint64& id = m_known[{fileIndex, columnIndex, problem.reason}];
        if (id == 0) {
            m_add.with(fileIndex, problem.reason, columnIndex).next();
            m_find.with(fileIndex, problem.reason, columnIndex).next();
            id = m_find.integer(0);
        }
        return id;
    }

private:
    Statement m_add;
    Statement m_find;
    std::map<std::tuple<int, int, QString>, qint64> m_known;
};

} // namespace

struct RejectStore::File
{
    QString path;
    std::optional<StoreFile> store;
    std::vector<WaitingReject> rejects;
    std::vector<WaitingRetry> retries;
    size_t waitingBytes = 0;

    // Null while no row has ever been stored.
    const StoreFile* existing()
    {
        if (!store && QFile::exists(path))
            store.emplace(path, rejectStoreVersion);
        return store ? &*store : nullptr;
    }

    void writeRejects(GroupIds& groupIds) const
    {
        Statement insert(*store, "INSERT INTO rejects VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)");
        for (const WaitingReject& row : rejects) {
            insert
                .with(groupIds.of(row.fileIndex, row.problem), row.commit, row.line, row.flawed, row.problem.message,
                      std::string_view(row.cells), std::string_view(row.rawText))
                .next();
        }
    }

    void writeRetries(GroupIds& groupIds) const
    {
        Statement fileOf(*store, "SELECT file FROM rejects r JOIN reason_groups g ON g.id = group_id WHERE r.id = ?");
        Statement insert(*store, "INSERT INTO retries VALUES (?, ?, ?, ?)");
        for (const WaitingRetry& retry : retries) {
            if (!retry.problem) {
                insert.with(retry.rowId, retry.commit).next();
            } else if (fileOf.with(retry.rowId).next()) {
                const qint64 groupId = groupIds.of(static_cast<int>(fileOf.integer(0)), *retry.problem);
                insert.with(retry.rowId, retry.commit, groupId, retry.problem->message).next();
            }
        }
    }

    void dropRowsAfter(qint64 lastCommit) const
    {
        // Commit numbers ascend with the ids, so this reads only the rows that go.
        Statement lastKept(*store, "SELECT id FROM rejects WHERE commit_number <= ? ORDER BY id DESC LIMIT 1");
        const qint64 lastId = lastKept.with(lastCommit).next() ? lastKept.integer(0) : 0;
        Statement(*store, "DELETE FROM rejects WHERE id > ?").with(lastId).next();
        Statement(*store, "DELETE FROM edits WHERE id > ?").with(lastId).next();
    }

    void applyRetries(qint64 lastCommit) const
    {
        Statement noted(*store,
                        "SELECT row_id, group_id, message FROM retries WHERE commit_number <= ? ORDER BY rowid");
        Statement refresh(*store, "UPDATE rejects SET group_id = ?, message = ? WHERE id = ?");
        Statement removeRow(*store, "DELETE FROM rejects WHERE id = ?");
        Statement removeEdit(*store, "DELETE FROM edits WHERE id = ?");
        for (noted.with(lastCommit); noted.next();) {
            if (noted.isNull(1)) {
                removeRow.with(noted.integer(0)).next();
                removeEdit.with(noted.integer(0)).next();
            } else {
                refresh.with(noted.integer(1), toQString(noted.bytes(2)), noted.integer(0)).next();
            }
        }
        store->execute("DELETE FROM retries WHERE true"); // Without the clause, even an empty table is written.
    }
};

RejectStore::RejectStore(const History& history, const ImportId& id, List list)
    : m_file(std::make_unique<File>())
{
    m_file->path = history.folderOf(id) + (list == List::Import ? "/rejected.sqlite"_L1 : "/left-alone.sqlite"_L1);
}

RejectStore::~RejectStore() = default;

void RejectStore::add(qint64 commit, int fileIndex, qint64 line, std::span<const Cell> cells, const Problem& problem,
                      const Flaw* flaw)
{
    WaitingReject row{commit, fileIndex, line, problem, flaw != nullptr};
    if (flaw) {
        cells = flaw->cells;
        row.rawText = flaw->rawText;
    }
    row.cells.reserve(std::accumulate(cells.begin(), cells.end(), cells.size() * sizeof(quint32),
                                      [](size_t bytes, const Cell& cell) { return bytes + cell.size; }));
    for (const Cell& cell : cells)
        packCell(row.cells, cell.kind, cell.text());

    m_file->waitingBytes += sizeof row + row.cells.size() + row.rawText.size() + problem.message.size() * sizeof(QChar);
    m_file->rejects.push_back(std::move(row));
    if (m_file->waitingBytes > maxWaitingBytes)
        flush();
}

void RejectStore::noteRetry(qint64 commit, qint64 rowId, const std::optional<Problem>& freshProblem)
{
    m_file->retries.push_back({commit, rowId, freshProblem});
    m_file->waitingBytes += sizeof(WaitingRetry) + (freshProblem ? freshProblem->message.size() * sizeof(QChar) : 0);
    if (m_file->waitingBytes > maxWaitingBytes)
        flush();
}

void RejectStore::flush()
{
    if (m_file->rejects.empty() && m_file->retries.empty())
        return;
    if (!m_file->existing())
        StoreFile::create(m_file->path, rejectSchema, rejectStoreVersion);
    m_file->existing()->transact([this] {
        GroupIds groupIds(*m_file->store);
        m_file->writeRejects(groupIds);
        m_file->writeRetries(groupIds);
    });
    m_file->rejects.clear();
    m_file->retries.clear();
    m_file->waitingBytes = 0;
}

void RejectStore::settle(qint64 lastCommit)
{
    const auto isUnconfirmed = [lastCommit](const auto& waiting) { return waiting.commit > lastCommit; };
    std::erase_if(m_file->rejects, isUnconfirmed);
    std::erase_if(m_file->retries, isUnconfirmed);
    flush();
    if (const StoreFile* store = m_file->existing()) {
        store->transact([&] {
            m_file->dropRowsAfter(lastCommit);
            m_file->applyRetries(lastCommit);
        });
    }
}

QList<RejectStore::Group> RejectStore::groups(std::optional<int> fileIndex)
{
    const StoreFile* store = m_file->existing();
    if (!store)
        return {};
    Statement query(*store, R"(
        SELECT reason, column_index, sum((SELECT count(*) FROM rejects WHERE group_id = g.id)) AS row_count
        FROM reason_groups g WHERE ?1 IS NULL OR file = ?1
        GROUP BY reason, column_index HAVING row_count > 0 ORDER BY row_count DESC, min(id))");
    QList<Group> groups;
    for (query.with(fileIndex); query.next();)
        groups.append({{fileIndex, toQString(query.bytes(0)), storedColumnIndex(query.integer(1))}, query.integer(2)});
    return groups;
}

std::vector<qint64> RejectStore::ids(const Filter& filter)
{
    const StoreFile* store = m_file->existing();
    if (!store)
        return {};
    Statement query(*store, R"(
        SELECT r.id FROM reason_groups g CROSS JOIN rejects r ON group_id = g.id
        WHERE (?1 IS NULL OR file = ?1) AND (?2 IS NULL OR (reason = ?2 AND column_index = ?3)))");
    std::vector<qint64> ids;
    for (query.with(filter.fileIndex, filter.reason, filter.columnIndex.value_or(noColumn)); query.next();)
        ids.push_back(query.integer(0));
    std::ranges::stable_sort(ids); // Merges the groups, each of which ascends already.
    return ids;
}

QList<RejectedRow> RejectStore::rows(std::span<const qint64> ids)
{
    const StoreFile* store = m_file->existing();
    if (!store)
        return {};
    Statement query(*store, (QByteArray(selectRows) + "WHERE r.id = ?").constData());
    QList<RejectedRow> rows;
    for (const qint64 id : ids) {
        if (query.with(id).next())
            rows.append(rowAt(query));
    }
    return rows;
}

QList<RejectedRow> RejectStore::rowsAfter(qint64 id, int maxRows, std::optional<int> fileIndex)
{
    const StoreFile* store = m_file->existing();
    if (!store)
        return {};
    Statement query(
        *store,
        (QByteArray(selectRows) + "WHERE r.id > ?1 AND (?3 IS NULL OR file = ?3) ORDER BY r.id LIMIT ?2").constData());
    query.with(id, maxRows, fileIndex);
    QList<RejectedRow> rows;
    for (size_t bytes = 0; bytes < maxWaitingBytes && query.next(); bytes += query.bytes(7).size())
        rows.append(rowAt(query));
    return rows;
}

void RejectStore::edit(const QList<std::pair<qint64, std::optional<QList<StoredCell>>>>& edits)
{
    const StoreFile* store = m_file->existing();
    if (!store)
        return;
    store->transact([&] {
        Statement set(*store, "INSERT OR REPLACE INTO edits SELECT id, ? FROM rejects WHERE id = ?");
        Statement takeBack(*store, "DELETE FROM edits WHERE id = ?");
        for (const auto& [id, cells] : edits) {
            if (!cells) {
                takeBack.with(id).next();
                continue;
            }
            std::string packed;
            for (const StoredCell& cell : *cells)
                packCell(packed, cell.kind, toView(cell.text));
            set.with(std::string_view(packed), id).next();
        }
    });
}

bool RejectStore::hasEdits()
{
    const StoreFile* store = m_file->existing();
    return store && Statement(*store, "SELECT 1 FROM edits LIMIT 1").next();
}

} // namespace rowferry
