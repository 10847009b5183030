#include "core/history/StoreFile.h"

#include "core/model/Text.h"
#include "core/model/storage/Files.h"

#include <sqlite3.h>

namespace rowferry {

StoreFile::Statement::Statement(const StoreFile& file, const char* sql)
    : m_file(file)
    , m_statement(nullptr, sqlite3_finalize)
{
    sqlite3_stmt* statement = nullptr;
    file.check(sqlite3_prepare_v2(file.m_handle.get(), sql, -1, &statement, nullptr));
    m_statement.reset(statement);
}

bool StoreFile::Statement::next()
{
    const int resultCode = sqlite3_step(m_statement.get());
    m_file.check(resultCode);
    return resultCode == SQLITE_ROW;
}

bool StoreFile::Statement::isNull(int column) const
{
    return sqlite3_column_type(m_statement.get(), column) == SQLITE_NULL;
}

qint64 StoreFile::Statement::integer(int column) const
{
    return sqlite3_column_int64(m_statement.get(), column);
}

std::string_view StoreFile::Statement::bytes(int column) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement.get(), column));
    return {data, static_cast<size_t>(sqlite3_column_bytes(m_statement.get(), column))};
}

void StoreFile::Statement::reset()
{
    sqlite3_reset(m_statement.get());
    sqlite3_clear_bindings(m_statement.get());
}

void StoreFile::Statement::bind(int position, qint64 value)
{
    m_file.check(sqlite3_bind_int64(m_statement.get(), position, value));
}

void StoreFile::Statement::bind(int position, std::string_view value)
{
    const char* data = value.empty() ? "" : value.data(); // A null pointer would bind NULL.
    m_file.check(sqlite3_bind_blob64(m_statement.get(), position, data, value.size(), SQLITE_STATIC));
}

void StoreFile::Statement::bind(int position, const QString& value)
{
    const QByteArray utf8 = value.toUtf8();
    m_file.check(sqlite3_bind_text(m_statement.get(), position, utf8.constData(), utf8.size(), SQLITE_TRANSIENT));
}

void StoreFile::create(const QString& path, const char* schema, int version)
{
    const StoreFile draft(u":memory:"_s);
    draft.execute(schema);
    draft.execute(("PRAGMA user_version = " + QByteArray::number(version)).constData());

    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> image(
        sqlite3_serialize(draft.m_handle.get(), "main", &size, 0), sqlite3_free);
    Q_CHECK_PTR(image);
    // Bytes 18 and 19 of the header choose the write-ahead log, under which readers never wait for the import.
    // Switching to it later would need the file to itself.
    image.get()[18] = image.get()[19] = 2;
    replaceFile(path, QByteArray(reinterpret_cast<const char*>(image.get()), size));
}

StoreFile::StoreFile(QString path)
    : m_path(std::move(path))
    , m_handle(nullptr, sqlite3_close_v2)
{
    sqlite3* handle = nullptr;
    const int resultCode =
        sqlite3_open_v2(m_path.toUtf8().constData(), &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_handle.reset(handle);
    check(resultCode);
}

StoreFile::StoreFile(const QString& path, int version)
    : StoreFile(path)
{
    sqlite3_busy_timeout(m_handle.get(), 60'000);
    execute("PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST; PRAGMA wal_autocheckpoint = 8192");
    Statement stored(*this, "PRAGMA user_version");
    if (stored.next() && stored.integer(0) > version) {
        throw Failure(Failure::Kind::NeedsDecision,
                      Tr::tr("%1 is from a newer version of Rowferry. Update Rowferry to go on.").arg(path));
    }
}

void StoreFile::execute(const char* sql) const
{
    check(sqlite3_exec(m_handle.get(), sql, nullptr, nullptr, nullptr));
}

void StoreFile::transact(const std::function<void()>& work) const
{
    execute("BEGIN IMMEDIATE");
    try {
        work();
        execute("COMMIT");
    } catch (...) {
        sqlite3_exec(m_handle.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void StoreFile::check(int resultCode) const
{
    if (resultCode == SQLITE_OK || resultCode == SQLITE_ROW || resultCode == SQLITE_DONE)
        return;
    const QString details = QString::fromUtf8(sqlite3_errmsg(m_handle.get()));
    const int systemError = resultCode == SQLITE_FULL ? ENOSPC : sqlite3_system_errno(m_handle.get());
    const bool systemKnowsBetter = (resultCode == SQLITE_FULL || resultCode == SQLITE_IOERR) && systemError != 0;
    throw Failure(Failure::Kind::Fatal,
                  Tr::tr("The history file %1 cannot be used: %2.")
                      .arg(m_path, systemKnowsBetter ? qt_error_string(systemError) : details),
                  details);
}

} // namespace rowferry
