#include "core/target/mysql/MysqlTypes.h"

#include "core/model/Text.h"

#include <QRegularExpression>

namespace rowferry {
namespace {

// "decimal(10,2) unsigned", taken apart.
struct MysqlDeclaration
{
    QString name;
    QString arguments;
    std::optional<int> size;
    std::optional<int> scale;
    bool isUnsigned = false;
};

MysqlDeclaration takeApart(const QString& declaration)
{
    static const QRegularExpression form(uR"(^(\w+)(?:\((([0-9]+)(?:,([0-9]+))?|'.*')\))?( unsigned)?)"_s,
                                         QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = form.match(declaration);
    const auto number = [&](int group) {
        return match.hasCaptured(group) ? std::optional(match.captured(group).toInt()) : std::nullopt;
    };
    return {match.captured(1), match.captured(2), number(3), number(4), match.hasCaptured(5)};
}

// 'a','it''s'
QStringList membersIn(const QString& list)
{
    QStringList members;
    for (qsizetype index = 0; index < list.size(); index += 2) {
        QString& member = members.emplace_back();
        for (++index; index < list.size(); ++index) {
            QChar character = list[index];
            if (character == u'\'' && !list.sliced(index).startsWith("''"_L1))
                break;
            if (character == u'\'' || character == u'\\') {
                const QChar escaped = list[++index];
                const qsizetype control = character == u'\\' ? "nr0"_L1.indexOf(escaped) : -1;
                character = control < 0 ? escaped : QChar(u"\n\r\0"[control]);
            }
            member += character;
        }
    }
    return members;
}

bool describeAsInteger(const MysqlDeclaration& declared, Column& column)
{
    ColumnType& type = column.type;
    static const QHash<QString, int> bitsOfType{
        {u"tinyint"_s, 8}, {u"smallint"_s, 16}, {u"mediumint"_s, 24}, {u"int"_s, 32}, {u"bigint"_s, 64}};
    const bool isBits = declared.name == "bit"_L1;
    if (declared.name == "year"_L1) {
        // The server would take 24 for 2024.
        type.minimum = 1901;
        type.maximum = 2155;
    } else if (const int bits = isBits ? declared.size.value_or(1) : bitsOfType.value(declared.name)) {
        const bool isSigned = !isBits && !declared.isUnsigned;
        type.maximum = std::numeric_limits<qint64>::max() >> std::max(0, (isSigned ? 64 : 63) - bits);
        type.minimum = isSigned ? -type.maximum - 1 : 0;
        type.takesBooleans = declared.size == 1 && bits <= 8;
        type.takes64UnsignedBits = declared.isUnsigned && bits == 64;
        if (type.takes64UnsignedBits)
            column.baseType = u"UNSIGNED"_s;
    } else {
        return false;
    }
    type.kind = ColumnType::Kind::Integer;
    return true;
}

bool describeAsFraction(const MysqlDeclaration& declared, Column& column)
{
    const bool isFloat = declared.name == "float"_L1;
    const bool isDecimal = declared.name == "decimal"_L1;
    if (!isFloat && !isDecimal && declared.name != "double"_L1)
        return false;
    ColumnType& type = column.type;
    if (declared.isUnsigned)
        type.minimum = 0;
    if (!declared.scale) {
        type.kind = ColumnType::Kind::Float;
        type.singlePrecision = isFloat;
        return true;
    }
    // FLOAT(M,D) and DOUBLE(M,D) round to D places, so they are decimals as far as their digits reach.
    type.kind = ColumnType::Kind::Decimal;
    type.scale = declared.scale;
    type.precision = isDecimal ? declared.size : std::min(*declared.size, std::max(*declared.scale, isFloat ? 7 : 15));
    column.baseType = u"DECIMAL(65,%1)"_s.arg(*declared.scale);
    return true;
}

bool describeAsMoment(const MysqlDeclaration& declared, Column& column)
{
    ColumnType& type = column.type;
    if (declared.name == "date"_L1) {
        type.kind = ColumnType::Kind::Date;
        column.baseType = u"DATE"_s;
        return true;
    }
    const bool isTime = declared.name == "time"_L1;
    type.zoned = declared.name == "timestamp"_L1;
    if (!isTime && !type.zoned && declared.name != "datetime"_L1)
        return false;
    type.kind = isTime ? ColumnType::Kind::Time : ColumnType::Kind::Timestamp;
    type.scale = declared.size.value_or(0);
    column.baseType = isTime ? u"TIME(6)"_s : u"DATETIME(6)"_s;
    return true;
}

bool describeAsString(const MysqlDeclaration& declared, const QString& collation, Column& column)
{
    static const QRegularExpression large(u"^(tiny|medium|long|)(text|blob)$"_s);
    static const QHash<QString, int> bitsOfLength{{u"tiny"_s, 8}, {u""_s, 16}, {u"medium"_s, 24}, {u"long"_s, 32}};
    ColumnType& type = column.type;
    if (const QRegularExpressionMatch match = large.match(declared.name); match.hasMatch()) {
        // In another character set no character takes less than a byte, and the server checks the rest.
        const bool countsOurBytes = declared.name.endsWith("blob"_L1) || collation.startsWith("utf8"_L1);
        (countsOurBytes ? type.maxBytes : type.maxCharacters) = (qint64{1} << bitsOfLength[match.captured(1)]) - 1;
    } else if (declared.name.endsWith("char"_L1)) {
        type.maxCharacters = declared.size;
        type.padded = declared.name == "char"_L1;
    } else if (declared.name.endsWith("binary"_L1)) {
        type.maxBytes = declared.size;
        type.needsAllBytes = declared.name == "binary"_L1;
    } else if (declared.name == "enum"_L1 || declared.name == "set"_L1) {
        type.members = membersIn(declared.arguments);
        type.listsMembers = declared.name == "set"_L1;
    } else {
        return false;
    }

    if (declared.name.endsWith("blob"_L1) || declared.name.endsWith("binary"_L1) || collation == "binary"_L1) {
        column.baseType = u"BINARY"_s;
    } else {
        column.collation = collation;
        column.comparesExactly =
            !type.members.isEmpty() || (collation.endsWith("_bin"_L1) && !padsWithSpaces(collation));
    }
    return true;
}

} // namespace

Column mysqlColumn(const QString& declaration, const QString& collation)
{
    Column column{.declaredType = declaration};
    const MysqlDeclaration declared = takeApart(declaration);
    if (describeAsInteger(declared, column) || describeAsFraction(declared, column)
        || describeAsMoment(declared, column) || describeAsString(declared, collation, column)) {
        return column;
    }
    static const QStringList castable{u"json"_s, u"uuid"_s, u"inet4"_s, u"inet6"_s};
    column.type.kind = ColumnType::Kind::Other;
    column.baseType = castable.contains(declared.name) ? declared.name.toUpper() : u"BINARY"_s;
    column.comparesExactly = false;
    return column;
}

QString mysqlDeclaration(const ColumnType& wanted)
{
    // All of a table's VARCHARs must fit in 64 KiB together.
    constexpr qint64 longestVarchar = 1000;
    const int secondDigits = wanted.scale.value_or(6);
    const QString fraction = secondDigits > 0 ? u"(%1)"_s.arg(secondDigits) : QString();
    switch (wanted.kind) {
    case ColumnType::Kind::Integer:
        return u"bigint"_s;
    case ColumnType::Kind::Decimal:
        return u"decimal(%1,%2)"_s.arg(wanted.precision.value_or(65))
            .arg(wanted.scale.value_or(wanted.precision ? 0 : 30));
    case ColumnType::Kind::Float:
        return u"double"_s;
    case ColumnType::Kind::Boolean:
        return u"tinyint(1)"_s;
    case ColumnType::Kind::Date:
        return u"date"_s;
    case ColumnType::Kind::Time:
        return u"time"_s + fraction;
    case ColumnType::Kind::Timestamp:
        return u"datetime"_s + fraction; // Zoned ones too, in UTC: TIMESTAMP holds only the years 1970 to 2038.
    case ColumnType::Kind::Text:
    case ColumnType::Kind::Other:
        break;
    }
    if (wanted.maxCharacters && *wanted.maxCharacters <= longestVarchar)
        return u"varchar(%1)"_s.arg(*wanted.maxCharacters);
    return u"longtext"_s;
}

bool padsWithSpaces(const QString& collation)
{
    return !collation.contains("_nopad_"_L1) && !collation.contains("_0900_"_L1);
}

bool fitsInIndex(const Column& column)
{
    constexpr qint64 longestKeyBytes = 3072;
    static const QRegularExpression large(u"^\\w*(text|blob)"_s);
    return !column.declaredType.contains(large)
        && column.type.maxBytes.value_or(4 * column.type.maxCharacters.value_or(0)) <= longestKeyBytes;
}

} // namespace rowferry
