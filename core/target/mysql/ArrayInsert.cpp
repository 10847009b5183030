#include "core/target/mysql/ArrayInsert.h"

#include <bit>

namespace rowferry {
namespace {

enum_field_types wireTypeOf(Value::Kind kind)
{
    switch (kind) {
    case Value::Kind::Integer:
        return MYSQL_TYPE_LONGLONG;
    case Value::Kind::Real:
        return MYSQL_TYPE_DOUBLE;
    case Value::Kind::Blob:
        return MYSQL_TYPE_BLOB;
    default:
        return MYSQL_TYPE_STRING;
    }
}

qint64 wordOf(const Value& value)
{
    if (value.hasBytes())
        return std::bit_cast<qint64>(value.text().data());
    return value.kind() == Value::Kind::Real ? std::bit_cast<qint64>(value.real()) : value.integer();
}

} // namespace

ArrayInsert::ArrayInsert(MysqlLink& link, QByteArray sql)
    : m_link(link)
    , m_sql(std::move(sql))
{
}

ArrayInsert::~ArrayInsert()
{
    if (m_statement)
        mysql_stmt_close(m_statement);
}

bool ArrayInsert::isSupportedBy(const MysqlLink& link)
{
    unsigned long capabilities = 0;
    mariadb_get_infov(link.handle(), MARIADB_CONNECTION_EXTENDED_SERVER_CAPABILITIES, &capabilities);
    return capabilities & (MARIADB_CLIENT_STMT_BULK_OPERATIONS >> 32);
}

bool ArrayInsert::bind(const Fields& fields, Rows rows)
{
    m_rowCount = static_cast<unsigned>(rows.size());
    m_arrays.resize(fields.size());
    m_bindings.assign(fields.size(), {});
    for (size_t index = 0; index < fields.size(); ++index) {
        Array& array = m_arrays[index];
        array.words.resize(rows.size());
        array.sizes.resize(rows.size());
        array.indicators.resize(rows.size());
        Value::Kind kind = Value::Kind::Null;
        for (size_t rowIndex = 0; rowIndex < rows.size(); ++rowIndex) {
            const Value& value = rows[rowIndex][fields[index].slot];
            array.indicators[rowIndex] = value.isEmpty() ? STMT_INDICATOR_NULL : STMT_INDICATOR_NONE;
            if (value.isEmpty())
                continue;
            if (kind != Value::Kind::Null && kind != value.kind())
                return false;
            kind = value.kind();
            array.words[rowIndex] = wordOf(value);
            array.sizes[rowIndex] = value.hasBytes() ? value.text().size() : 0;
        }
        MYSQL_BIND& binding = m_bindings[index];
        binding.buffer_type = wireTypeOf(kind);
        binding.buffer = array.words.data();
        binding.length = array.sizes.data();
        binding.u.indicator = array.indicators.data();
    }
    return true;
}

MysqlError ArrayInsert::execute()
{
    m_link.discardRows();
    const bool isNew = !m_statement;
    if (isNew)
        m_statement = mysql_stmt_init(m_link.handle());
    const bool prepared = !isNew || mysql_stmt_prepare(m_statement, m_sql.constData(), m_sql.size()) == 0;
    if (prepared && mysql_stmt_attr_set(m_statement, STMT_ATTR_ARRAY_SIZE, &m_rowCount) == 0
        && mysql_stmt_bind_param(m_statement, m_bindings.data()) == 0 && mysql_stmt_execute(m_statement) == 0) {
        return {};
    }
    MysqlError error =
        MysqlError::of(mysql_stmt_errno(m_statement), mysql_stmt_sqlstate(m_statement), mysql_stmt_error(m_statement));
    if (!prepared)
        mysql_stmt_close(std::exchange(m_statement, nullptr));
    return error;
}

} // namespace rowferry
