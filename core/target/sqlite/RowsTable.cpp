#include "core/target/sqlite/RowsTable.h"

#include "core/model/Text.h"
#include "core/target/Dialect.h"
#include "core/target/Prefetch.h"

#include <sqlite3.h>

namespace rowferry {

// SQLite's callbacks.
struct RowsTable::Module
{
    struct Instance : sqlite3_vtab
    {
        const RowsTable* owner;
    };

    struct Cursor : sqlite3_vtab_cursor
    {
        std::span<const Field> fields;
        Rows rows;
        size_t index;
    };

    static Cursor& cursorOf(sqlite3_vtab_cursor* cursor) { return *static_cast<Cursor*>(cursor); }

    static int connect(sqlite3* handle, void* context, int, const char* const*, sqlite3_vtab** table, char**)
    {
        const auto* owner = static_cast<const RowsTable*>(context);
        const QString sql = u"CREATE TABLE x (%1)"_s.arg(givenColumns(owner->m_width).join(u','));
        const int result = sqlite3_declare_vtab(handle, qUtf8Printable(sql));
        if (result == SQLITE_OK)
            *table = new Instance{{}, owner};
        return result;
    }

    static int disconnect(sqlite3_vtab* table)
    {
        delete static_cast<Instance*>(table);
        return SQLITE_OK;
    }

    static int bestIndex(sqlite3_vtab*, sqlite3_index_info* plan)
    {
        plan->estimatedRows = 100000;
        plan->estimatedCost = 100000;
        return SQLITE_OK;
    }

    static int open(sqlite3_vtab* table, sqlite3_vtab_cursor** cursor)
    {
        const RowsTable& owner = *static_cast<Instance*>(table)->owner;
        *cursor = new Cursor{{}, owner.m_fields, owner.m_rows, 0};
        return SQLITE_OK;
    }

    static int close(sqlite3_vtab_cursor* cursor)
    {
        delete &cursorOf(cursor);
        return SQLITE_OK;
    }

    static int rewind(sqlite3_vtab_cursor* cursor, int, const char*, int, sqlite3_value**)
    {
        cursorOf(cursor).index = 0;
        return SQLITE_OK;
    }

    static int next(sqlite3_vtab_cursor* base)
    {
        Cursor& cursor = cursorOf(base);
        prefetchAfter(++cursor.index, cursor.rows, cursor.fields);
        return SQLITE_OK;
    }

    static int atEnd(sqlite3_vtab_cursor* cursor) { return cursorOf(cursor).index >= cursorOf(cursor).rows.size(); }

    static int column(sqlite3_vtab_cursor* base, sqlite3_context* context, int index)
    {
        const Cursor& cursor = cursorOf(base);
        const Value& value = cursor.rows[cursor.index][cursor.fields[index].slot];
        switch (value.kind()) {
        case Value::Kind::Integer:
            sqlite3_result_int64(context, value.integer());
            break;
        case Value::Kind::Real:
            sqlite3_result_double(context, value.real());
            break;
        case Value::Kind::Text:
            sqlite3_result_text(context, value.text().data(), static_cast<int>(value.text().size()), SQLITE_STATIC);
            break;
        case Value::Kind::Blob:
            sqlite3_result_blob(context, value.text().data(), static_cast<int>(value.text().size()), SQLITE_STATIC);
            break;
        case Value::Kind::Absent:
        case Value::Kind::Null:
            break; // The result starts as NULL.
        }
        return SQLITE_OK;
    }

    static int rowid(sqlite3_vtab_cursor* cursor, sqlite3_int64* id)
    {
        *id = static_cast<sqlite3_int64>(cursorOf(cursor).index);
        return SQLITE_OK;
    }

    // Without xCreate the table exists under the module's name, and nothing is added to the user's schema.
    static constexpr sqlite3_module callbacks{.xConnect = connect,
                                              .xBestIndex = bestIndex,
                                              .xDisconnect = disconnect,
                                              .xOpen = open,
                                              .xClose = close,
                                              .xFilter = rewind,
                                              .xNext = next,
                                              .xEof = atEnd,
                                              .xColumn = column,
                                              .xRowid = rowid};
};

RowsTable::RowsTable(sqlite3* handle, qsizetype width)
    : m_handle(handle)
    , m_width(width)
    , m_name(u"rowferry_rows_%1"_s.arg(reinterpret_cast<quintptr>(this)))
{
    sqlite3_create_module(m_handle, qUtf8Printable(m_name), &Module::callbacks, this);
}

RowsTable::~RowsTable()
{
    sqlite3_create_module(m_handle, qUtf8Printable(m_name), nullptr, nullptr);
}

} // namespace rowferry
