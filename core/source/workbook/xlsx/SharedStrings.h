#pragma once

// An .xlsx keeps its text in one table that the cells point into by index. The table can be far larger than memory
// should be, and a preview needs only its start. So it is read only as far as a cell has asked, in pages of a few dozen
// strings, and pages beyond the first megabytes go to a temporary file.

#include "core/source/workbook/ZipPackage.h"

#include <QTemporaryFile>

#include <atomic>
#include <mutex>
#include <unordered_map>

namespace rowferry {

class SharedStrings
{
public:
    static constexpr size_t usualMemoryBytes = 32 * 1024 * 1024;

    // `part` may be missing, in a workbook without text.
    SharedStrings(ZipPackage package, std::string part, size_t memoryBytes = usualMemoryBytes);

    qint64 partSize() const { return m_package.sizeOf(m_part); }

    // Reads the part to its end, where its checksum is.
    void verify(const std::stop_token& stop);

    // One thread's way in.
    class Cursor
    {
    public:
        Cursor(SharedStrings& strings, Arena& arena, std::stop_token stop);

        // Empty if there is no such string. The text lives as long as both the arena and the table.
        std::optional<std::string_view> at(size_t index);

    private:
        struct CachedPage
        {
            size_t number = std::numeric_limits<size_t>::max();
            std::string bytes;
        };

        SharedStrings& m_strings;
        Arena& m_arena;
        std::stop_token m_stop;
        std::array<CachedPage, 8> m_cache;
        std::unordered_map<size_t, std::string_view> m_longCopies;
    };

private:
    struct Page
    {
        std::string text;
        std::vector<quint32> ends; // Of each string, in the text.
    };

    std::string_view inMemory(size_t index) const;
    void readSpilledPage(size_t number, std::string& bytes, const std::stop_token& stop);
    void loadPages(size_t count, const std::stop_token& stop);
    Page readPage();
    bool keepInMemory(const Page& page);
    void spill(const Page& page);
    Failure spillFailure() const;

    const ZipPackage m_package;
    const std::string m_part;
    const size_t m_memoryBytes;

    std::mutex m_mutex;
    std::optional<XmlStream> m_stream;
    bool m_hasEnded = false;
    std::optional<Failure> m_damage;
    size_t m_pageCount = 0;

    // These never move, so the first `m_countInMemory` strings are read without the lock.
    std::unique_ptr<char[]> m_text;
    std::unique_ptr<quint32[]> m_starts;
    std::atomic<size_t> m_countInMemory = 0;

    // A page in the file is its text, then where each string ends, then how many there are.
    std::vector<qint64> m_spilledEnds;
    QTemporaryFile m_file;
    qint64 m_fileSize = 0;
    std::string m_unwritten; // Belongs at the end of the file.
};

} // namespace rowferry
