#include "core/target/sqlite/SqliteTypes.h"

#include "core/model/Text.h"

#include <QRegularExpression>

namespace rowferry::sqlite {
namespace {

using Kind = ColumnType::Kind;

// "unsigned  Decimal(10, 2)" taken apart.
struct Declaration
{
    explicit Declaration(const QString& declared)
    {
        static const QRegularExpression arguments(uR"(\(\s*(\d+)\s*(?:,\s*(\d+)\s*)?\))"_s);
        const QRegularExpressionMatch match = arguments.match(declared);
        if (match.hasMatch())
            size = match.capturedView(1).toInt();
        if (match.hasCaptured(2))
            scale = match.capturedView(2).toInt();
        QStringList words = declared.toUpper().replace(arguments, u" "_s).simplified().split(u' ');
        isUnsigned = words.removeAll(u"UNSIGNED"_s) > 0;
        name = words.join(u' ');
    }

    bool is(std::initializer_list<QStringView> names) const { return std::ranges::count(names, name) > 0; }

    QString name;
    std::optional<int> size;
    std::optional<int> scale;
    bool isUnsigned = false;
};

// INT and INTEGER hold 64 bits, since they are what everyone writes here for any whole number.
std::optional<int> integerBits(const Declaration& declared)
{
    if (declared.is({u"TINYINT", u"INT1"}))
        return 8;
    if (declared.is({u"SMALLINT", u"INT2", u"SMALLSERIAL"}))
        return 16;
    if (declared.is({u"MEDIUMINT"}))
        return 24;
    if (declared.is({u"INT", u"INTEGER", u"BIGINT", u"BIG INT", u"INT4", u"INT8", u"INT32", u"INT64", u"LONG",
                     u"SERIAL", u"BIGSERIAL"}))
        return 64;
    return std::nullopt;
}

ColumnType integerType(const Declaration& declared, int bits)
{
    ColumnType type{.kind = Kind::Integer, .takesBooleans = bits == 8 && declared.size == 1};
    if (bits < 64) {
        type.maximum = (qint64{1} << (declared.isUnsigned ? bits : bits - 1)) - 1;
        type.minimum = -type.maximum - 1;
    }
    return type;
}

ColumnType signedTypeOf(const Declaration& declared)
{
    if (const std::optional<int> bits = integerBits(declared))
        return integerType(declared, *bits);
    if (declared.is({u"NUMERIC", u"DECIMAL", u"DEC", u"NUMBER", u"MONEY"})) {
        const auto scale = declared.size ? std::optional(declared.scale.value_or(0)) : std::nullopt;
        return {.kind = Kind::Decimal, .precision = declared.size, .scale = scale, .storedAsDouble = true};
    }
    if (declared.name.contains(u"REAL") || declared.name.contains(u"FLOA") || declared.name.contains(u"DOUB"))
        return {.kind = Kind::Float};
    if (declared.is({u"BOOLEAN", u"BOOL"}) || (declared.is({u"BIT"}) && declared.size.value_or(1) == 1))
        return {.kind = Kind::Boolean};
    if (declared.is({u"DATE"}))
        return {.kind = Kind::Date};

    const auto digits = declared.size ? std::optional(std::min(*declared.size, 6)) : std::nullopt;
    if (declared.is({u"TIME", u"TIME WITHOUT TIME ZONE"}))
        return {.kind = Kind::Time, .scale = digits};
    if (declared.is({u"DATETIME", u"DATETIME2", u"SMALLDATETIME", u"TIMESTAMP", u"TIMESTAMP WITHOUT TIME ZONE"}))
        return {.kind = Kind::Timestamp, .scale = digits};
    if (declared.is({u"TIMESTAMPTZ", u"TIMESTAMP WITH TIME ZONE"}))
        return {.kind = Kind::Timestamp, .scale = digits, .zoned = true};

    const bool hasLength = declared.size > 0 && (declared.name.contains(u"CHAR") || declared.is({u"TEXT", u"STRING"}));
    return {.maxCharacters = hasLength ? std::optional<qint64>(declared.size) : std::nullopt};
}

} // namespace

ColumnType typeOf(const QString& declaredType)
{
    const Declaration declared(declaredType);
    ColumnType type = signedTypeOf(declared);
    if (declared.isUnsigned)
        type.minimum = 0;
    return type;
}

QString declarationOf(const ColumnType& type)
{
    switch (type.kind) {
    case Kind::Integer:
        return u"INTEGER"_s;
    case Kind::Decimal:
        return type.precision ? u"NUMERIC(%1,%2)"_s.arg(*type.precision).arg(type.scale.value_or(0)) : u"NUMERIC"_s;
    case Kind::Float:
        return u"REAL"_s;
    case Kind::Boolean:
        return u"BOOLEAN"_s;
    case Kind::Date:
        return u"DATE"_s;
    case Kind::Time:
        return u"TIME"_s;
    case Kind::Timestamp:
        return type.zoned ? u"TIMESTAMPTZ"_s : u"DATETIME"_s;
    case Kind::Text:
    case Kind::Other:
        break;
    }
    return u"TEXT"_s;
}

bool turnsTextIntoNumbers(const Column& column)
{
    // SQLite's rules of affinity, in their order.
    const auto has = [&](QStringView part) { return column.declaredType.contains(part, Qt::CaseInsensitive); };
    const bool keepsText =
        column.declaredType.isEmpty() || has(u"CHAR") || has(u"CLOB") || has(u"TEXT") || has(u"BLOB");
    return column.type.kind == Kind::Text && (has(u"INT") || !keepsText);
}

} // namespace rowferry::sqlite
