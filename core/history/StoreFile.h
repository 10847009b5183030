#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace rowferry {

// A SQLite file of Rowferry's own, which several processes may have open. Every error is a Failure that names it.
class StoreFile
{
public:
    class Statement
    {
    public:
        Statement(const StoreFile& file, const char* sql);

        // Starts it afresh with these parameters. A string_view must outlive the run.
        template <typename... Values>
        Statement& with(const Values&... values)
        {
            reset();
            [[maybe_unused]] int position = 0;
            (bind(++position, values), ...);
            return *this;
        }
        bool next(); // Runs it up to the next row. False at the end.

        bool isNull(int column) const;
        qint64 integer(int column) const;
        std::string_view bytes(int column) const;

    private:
        void reset();
        void bind(int position, qint64 value);
        void bind(int position, std::string_view value);
        void bind(int position, const QString& value);
        template <typename T>
        void bind(int position, const std::optional<T>& value)
        {
            if (value)
                bind(position, *value);
        }

        const StoreFile& m_file;
        std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_statement;
    };

    // The file appears complete or not at all.
    static void create(const QString& path, const char* schema, int version);
    StoreFile(const QString& path, int version); // Refuses a newer one.

    void execute(const char* sql) const;

    // What `work` writes is on disk when this returns, or is rolled back if it throws.
    void transact(const std::function<void()>& work) const;

private:
    explicit StoreFile(QString path);
    void check(int resultCode) const;

    QString m_path;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
};

} // namespace rowferry
