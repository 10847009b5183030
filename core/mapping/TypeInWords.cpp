#include "core/mapping/TypeInWords.h"

#include "core/model/Text.h"

namespace rowferry {

QString typeInWords(const ColumnType& type)
{
    switch (type.kind) {
    case ColumnType::Kind::Text:
        if (type.listsMembers)
            return Tr::tr("Any of %Ln choice(s)", nullptr, static_cast<int>(type.members.size()));
        if (!type.members.isEmpty())
            return Tr::tr("One of %Ln choice(s)", nullptr, static_cast<int>(type.members.size()));
        if (type.maxCharacters && *type.maxCharacters <= std::numeric_limits<int>::max())
            return Tr::tr("Text, up to %Ln character(s)", nullptr, static_cast<int>(*type.maxCharacters));
        return Tr::tr("Text");
    case ColumnType::Kind::Integer:
        return type.takesBooleans ? Tr::tr("Yes or no") : Tr::tr("Whole number");
    case ColumnType::Kind::Decimal:
        if (!type.scale)
            return Tr::tr("Number");
        return *type.scale > 0 ? Tr::tr("Number, %Ln decimal(s)", nullptr, *type.scale) : Tr::tr("Whole number");
    case ColumnType::Kind::Float:
        return Tr::tr("Number, any decimals");
    case ColumnType::Kind::Boolean:
        return Tr::tr("Yes or no");
    case ColumnType::Kind::Date:
        return Tr::tr("Date");
    case ColumnType::Kind::Time:
        return Tr::tr("Time of day");
    case ColumnType::Kind::Timestamp:
        return type.zoned ? Tr::tr("Date and time, with zone") : Tr::tr("Date and time");
    case ColumnType::Kind::Other:
        break;
    }
    return Tr::tr("Checked by the database");
}

} // namespace rowferry
