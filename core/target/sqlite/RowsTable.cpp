#include "core/target/sqlite/RowsTable.h"

#include "core/model/Text.h"
#include "core/target/Dialect.h"
#include "core/target/Prefetch.h"
#include "core/target/sqlite/KeyIndex.h"

#include <sqlite3.h>

namespace rowferry {

Value viewOf(sqlite3_value* value)
{
    const auto bytesAt = [&](const void* bytes) {
        return std::string_view(static_cast<const char*>(bytes), sqlite3_value_bytes(value));
    };
    switch (sqlite3_value_type(value)) {
    case SQLITE_INTEGER:
        return Value::ofInteger(sqlite3_value_int64(value));
    case SQLITE_FLOAT:
        return Value::ofReal(sqlite3_value_double(value));
    case SQLITE_TEXT:
        return Value::ofText(bytesAt(sqlite3_value_text(value)));
    case SQLITE_BLOB:
        return Value::ofBlob(bytesAt(sqlite3_value_blob(value)));
    default:
        return Value::null();
    }
}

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
        std::optional<KeyIndex> byKey; // Made when SQLite first asks for a key.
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
        // Takes `c0 = ... AND c1 = ...`, as far as the columns follow one another.
        const std::span constraints(plan->aConstraint, plan->nConstraint);
        for (int column = 0;; ++column) {
            const auto equal = std::ranges::find_if(constraints, [&](const auto& constraint) {
                return constraint.usable && constraint.op == SQLITE_INDEX_CONSTRAINT_EQ && constraint.iColumn == column;
            });
            if (equal == constraints.end()) {
                plan->estimatedRows = column == 0 ? 100000 : 1;
                break;
            }
            plan->aConstraintUsage[equal - constraints.begin()].argvIndex = column + 1;
        }
        plan->estimatedCost = static_cast<double>(plan->estimatedRows);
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

    static int rewind(sqlite3_vtab_cursor* base, int, const char*, int keySize, sqlite3_value** key)
    {
        Cursor& cursor = cursorOf(base);
        if (keySize > 0 && !cursor.byKey)
            cursor.byKey.emplace(cursor.fields.first(keySize), cursor.rows);
        size_t hash = 0;
        for (sqlite3_value* value : std::span(key, keySize))
            hash = KeyIndex::hash(viewOf(value), hash);
        cursor.index = cursor.byKey ? cursor.byKey->first(hash) : 0;
        return SQLITE_OK;
    }

    static int next(sqlite3_vtab_cursor* base)
    {
        Cursor& cursor = cursorOf(base);
        if (cursor.byKey)
            cursor.index = cursor.byKey->next(cursor.index);
        else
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
