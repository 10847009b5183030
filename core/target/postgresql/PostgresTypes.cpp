#include "core/target/postgresql/PostgresTypes.h"

#include "core/model/Text.h"

namespace rowferry::postgresql {
namespace {

using Kind = ColumnType::Kind;

constexpr int modifierBias = 4; // Lengths and precisions are stored with the size of a value's header added.

template <typename Integer>
ColumnType integerLike()
{
    return {.kind = Kind::Integer,
            .minimum = std::numeric_limits<Integer>::min(),
            .maximum = std::numeric_limits<Integer>::max()};
}

ColumnType numericType(int modifier)
{
    constexpr int largestScale = 1000; // What is above it stands for a negative scale.
    if (modifier < modifierBias)
        return {.kind = Kind::Decimal};
    const int scale = (modifier - modifierBias) & 0xFFFF;
    if (scale > largestScale)
        return {.kind = Kind::Other, .refusesNul = true};
    return {.kind = Kind::Decimal, .precision = (modifier - modifierBias) >> 16, .scale = scale};
}

} // namespace

ColumnType typeOf(const QString& name, int modifier)
{
    if (name == u"int2")
        return integerLike<qint16>();
    if (name == u"int4")
        return integerLike<qint32>();
    if (name == u"int8")
        return integerLike<qint64>();
    if (name == u"numeric")
        return numericType(modifier);
    if (name == u"float4" || name == u"float8")
        return {.kind = Kind::Float, .singlePrecision = name == u"float4"};
    if (name == u"bool")
        return {.kind = Kind::Boolean};
    if (name == u"date")
        return {.kind = Kind::Date};

    const auto digits = modifier < 0 ? std::nullopt : std::optional(modifier);
    if (name == u"time")
        return {.kind = Kind::Time, .scale = digits};
    if (name == u"timestamp" || name == u"timestamptz")
        return {.kind = Kind::Timestamp, .scale = digits, .zoned = name == u"timestamptz"};

    const auto length = modifier < modifierBias ? std::nullopt : std::optional<qint64>(modifier - modifierBias);
    if (name == u"text" || name == u"varchar" || name == u"bpchar" || name == u"citext")
        return {.maxCharacters = length, .padded = name == u"bpchar", .refusesNul = true};
    if (name == u"name" || name == u"char") // Both cut longer text short without a word.
        return {.maxBytes = name == u"name" ? 63 : 1, .refusesNul = true};
    return {.kind = Kind::Other, .refusesNul = true};
}

bool comparesExactly(const QString& name, const ColumnType& type)
{
    return name != u"citext" && type.kind != Kind::Other && (type.kind != Kind::Decimal || type.scale);
}

Column columnFor(const ColumnType& wanted)
{
    const auto column = [](const QString& name, const QString& base, int modifier = -1, const QString& arguments = {}) {
        const ColumnType type = typeOf(name, modifier);
        return Column{.type = type,
                      .declaredType = base + arguments,
                      .comparesExactly = comparesExactly(name, type),
                      .baseType = base};
    };
    switch (wanted.kind) {
    case Kind::Integer:
        return column(u"int8"_s, u"bigint"_s);
    case Kind::Decimal: {
        if (!wanted.precision)
            return column(u"numeric"_s, u"numeric"_s);
        const int scale = wanted.scale.value_or(0);
        return column(u"numeric"_s, u"numeric"_s, (*wanted.precision << 16) + scale + modifierBias,
                      u"(%1,%2)"_s.arg(*wanted.precision).arg(scale));
    }
    case Kind::Float:
        return column(u"float8"_s, u"double precision"_s);
    case Kind::Boolean:
        return column(u"bool"_s, u"boolean"_s);
    case Kind::Date:
        return column(u"date"_s, u"date"_s);
    case Kind::Time:
        return column(u"time"_s, u"time without time zone"_s);
    case Kind::Timestamp:
        return wanted.zoned ? column(u"timestamptz"_s, u"timestamp with time zone"_s)
                            : column(u"timestamp"_s, u"timestamp without time zone"_s);
    case Kind::Text:
    case Kind::Other:
        break;
    }
    return column(u"text"_s, u"text"_s);
}

} // namespace rowferry::postgresql
