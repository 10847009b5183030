#pragma once

#include <QTemporaryFile>

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace rowferry {

// A set of values of any size in bounded memory, each with the line that it came from.
//
// Values are appended to a log, and found again by hash; the log then tells a repeat from a collision. The newest
// hashes are in a table in memory. When that is full it is written out as a sorted run, and runs of like size are
// merged, so there are few. A Bloom filter spares nearly all new values a look at them. Throws if the disk fails.
class SeenValues
{
public:
    struct Capacity
    {
        size_t recentValues = size_t{1} << 19;
        size_t logBytes = size_t{4} << 20;
        size_t filterWords = size_t{1} << 21;
    };

    explicit SeenValues(const Capacity& capacity);

    std::optional<qint64> lineOf(std::string_view value);
    void add(std::string_view value, qint64 line); // One that is not there yet.

private:
    struct Entry
    {
        quint64 hash = 0; // Never 0 in an entry that is in use.
        qint64 logOffset = 0;
    };

    struct Run
    {
        std::unique_ptr<QTemporaryFile> file;
        size_t entryCount = 0;
        std::vector<quint64> firstHashes; // Of each page.

        void append(std::span<const Entry> entries); // Whole pages, except at the end.
        std::vector<Entry> pages(size_t first, size_t count) const;
    };

    std::optional<qint64> lineAt(const Entry& entry, std::string_view value);
    std::optional<qint64> lineInRun(const Run& run, quint64 hash, std::string_view value);
    void place(const Entry& entry);
    void growTable();
    void spillTable();
    static Run merged(const Run& older, const Run& newer);

    Capacity m_capacity;
    std::vector<Entry> m_table; // Open addressing, at most half full.
    size_t m_recentCount = 0;
    std::vector<Run> m_runs;
    std::vector<quint64> m_filter;

    std::unique_ptr<QTemporaryFile> m_logFile;
    qint64 m_logFileSize = 0;
    std::string m_logTail; // What follows the file's content.
    std::string m_readBack;
};

} // namespace rowferry
