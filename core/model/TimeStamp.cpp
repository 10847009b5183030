#include "core/model/TimeStamp.h"

#include "core/model/Text.h"

namespace rowferry {

std::optional<PlannedColumn::Origin> timeStampOrigin(const Column& column)
{
    using Kind = ColumnType::Kind;
    const Kind kind = column.type.kind;
    if (column.hasDefault || column.computed || (kind != Kind::Timestamp && kind != Kind::Date && kind != Kind::Text))
        return std::nullopt;
    const QString letters =
        column.name.toLower().removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    if (letters == "createdat"_L1)
        return PlannedColumn::Origin::CreatedAt;
    return letters == "updatedat"_L1 ? std::optional(PlannedColumn::Origin::UpdatedAt) : std::nullopt;
}

QString timeStampText(const QDateTime& importTime, const ColumnType& type)
{
    return importTime.toUTC().toString(type.kind == ColumnType::Kind::Date ? u"yyyy-MM-dd" : u"yyyy-MM-dd HH:mm:ss");
}

} // namespace rowferry
