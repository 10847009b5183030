#include "core/target/Dialect.h"

#include "core/model/Text.h"

#include <charconv>
#include <numeric>

namespace rowferry {
namespace {

template <typename Number>
std::optional<Number> printedNumber(std::string_view text)
{
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

// Servers print as many digits of a second as they please.
std::string_view withSixDigitsOrNone(std::string_view time, Arena& arena)
{
    constexpr size_t digits = 6;
    const size_t point = time.rfind('.');
    if (point == std::string_view::npos || time.find_first_not_of("0123456789", point + 1) != std::string_view::npos)
        return arena.keep(time);
    if (time.find_first_not_of('0', point + 1) == std::string_view::npos)
        return arena.keep(time.substr(0, point));
    const size_t size = std::max(time.size(), point + 1 + digits);
    char* text = arena.allocate(size);
    std::fill(std::copy(time.begin(), time.end(), text), text + size, '0');
    return {text, size};
}

} // namespace

QStringList givenColumns(qsizetype count)
{
    QStringList names;
    for (qsizetype index = 0; index < count; ++index)
        names.append(u'c' + QString::number(index));
    return names;
}

void widenUnplainKeys(Table& table)
{
    for (UniqueKey& key : table.uniqueKeys) {
        if (!key.plain) {
            key.columnIndexes.resize(table.columns.size());
            std::iota(key.columnIndexes.begin(), key.columnIndexes.end(), 0);
        }
    }
}

void addForeignKeys(Table& table, const QList<ForeignKey>& keys)
{
    for (const ForeignKey& key : keys) {
        if (key.child == table.name)
            table.foreignKeys.append(key);
        if (key.parent == table.name)
            table.referencedBy.append(key);
    }
}

Value storedValue(const ColumnType& type, std::string_view printed, Arena& arena)
{
    switch (type.kind) {
    case ColumnType::Kind::Boolean:
        if (printed == "t" || printed == "true" || printed == "f" || printed == "false")
            return Value::ofInteger(printed.front() == 't' ? 1 : 0);
        [[fallthrough]];
    case ColumnType::Kind::Integer:
        if (const auto integer = printedNumber<qint64>(printed))
            return Value::ofInteger(*integer);
        break;
    case ColumnType::Kind::Float:
        if (const auto real = type.singlePrecision ? std::optional<double>(printedNumber<float>(printed))
                                                   : printedNumber<double>(printed))
            return Value::ofReal(*real);
        break;
    case ColumnType::Kind::Time:
    case ColumnType::Kind::Timestamp:
        return Value::ofText(withSixDigitsOrNone(printed, arena));
    case ColumnType::Kind::Text:
        if (type.padded)
            printed = printed.substr(0, printed.find_last_not_of(' ') + 1);
        break;
    case ColumnType::Kind::Decimal:
    case ColumnType::Kind::Date:
    case ColumnType::Kind::Other:
        break;
    }
    return Value::ofText(arena.keep(printed));
}

QString Dialect::quoted(const QString& identifier) const
{
    return u'"' + QString(identifier).replace(u'"', u"\"\""_s) + u'"';
}

QString Dialect::quotedTable(const TableName& table) const
{
    return table.schema.isEmpty() ? quoted(table.name) : quoted(table.schema) + u'.' + quoted(table.name);
}

TableName Dialect::newTableName(const QString& typed) const
{
    const qsizetype dot = typed.indexOf(u'.');
    return dot > 0 ? TableName{typed.left(dot), typed.mid(dot + 1)} : TableName{{}, typed};
}

QString Dialect::anyRow(const TableName& table) const
{
    return u"SELECT 1 FROM %1 LIMIT 1"_s.arg(quotedTable(table));
}

QString Dialect::insertInto(const Table& table, const QStringList& quotedColumns) const
{
    if (quotedColumns.isEmpty())
        return u"INSERT INTO %1 DEFAULT VALUES"_s.arg(quotedTable(table.name));
    return u"INSERT INTO %1 (%2)"_s.arg(quotedTable(table.name), quotedColumns.join(u", "));
}

QString Dialect::inlineTable(const QStringList& names, const QStringList& rows) const
{
    return u"(VALUES (%1)) AS k (%2)"_s.arg(rows.join(u"), ("), names.join(u", "));
}

QString Dialect::selectByJoin(const Join& join, const QString& selectList) const
{
    return u"SELECT %1 FROM %2 JOIN %3 t ON %4"_s.arg(selectList, join.source, join.table, join.condition);
}

QString Dialect::updateByJoin(const Join& join, const QList<Assignment>& assignments) const
{
    return u"UPDATE %1 AS t SET %2 FROM %3 WHERE %4"_s.arg(join.table, setClause(assignments), join.source,
                                                           join.condition);
}

QString Dialect::deleteByJoin(const Join& join) const
{
    return u"DELETE FROM %1 AS t USING %2 WHERE %3"_s.arg(join.table, join.source, join.condition);
}

QString Dialect::setClause(const QList<Assignment>& assignments)
{
    QStringList parts;
    for (const Assignment& assignment : assignments)
        parts.append(assignment.column + u" = "_s + assignment.value);
    return parts.join(u", ");
}

QVariant Dialect::bound(const Column&, const Value& value) const
{
    switch (value.kind()) {
    case Value::Kind::Integer:
        return value.integer();
    case Value::Kind::Real:
        return value.real();
    case Value::Kind::Text: {
        // Qt drops a leading U+FEFF, and binds a null string as NULL.
        const QString start = value.text().starts_with("\uFEFF") ? u"\uFEFF"_s : u""_s;
        return value.text().empty() ? start : start + toQString(value.text());
    }
    case Value::Kind::Blob:
        return QByteArray(value.text().data(), static_cast<qsizetype>(value.text().size()));
    case Value::Kind::Absent:
    case Value::Kind::Null:
        break;
    }
    return QVariant(QMetaType::fromType<QString>());
}

Value Dialect::fetched(const Column& column, const QVariant& variant, Arena& arena) const
{
    if (variant.isNull())
        return Value::null();
    if (variant.typeId() == QMetaType::QByteArray)
        return Value::ofBlob(arena.keep(toView(variant.toByteArray())));
    return storedValue(column.type, toView(variant.toString().toUtf8()), arena);
}

} // namespace rowferry
