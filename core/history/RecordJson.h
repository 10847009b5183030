#pragma once

#include "core/history/ImportRecord.h"
#include "core/model/storage/Json.h"

namespace rowferry {

template <>
struct JsonForm<Counts>
{
    static QJsonValue write(const Counts& counts)
    {
        QJsonObject object;
        for (const Outcome outcome : countedOutcomes)
            object.insert(nameOf(outcome), counts[outcome]);
        return object;
    }

    static Counts read(const JsonNode& node)
    {
        Counts counts;
        for (const Outcome outcome : countedOutcomes)
            counts[outcome] = fromJson<qint64>(node.member(nameOf(outcome)));
        return counts;
    }
};

template <>
inline constexpr auto jsonFields<ColumnTotal> = std::tuple{
    JsonField{"column", &ColumnTotal::column},
    JsonField{"sum", &ColumnTotal::sum},
};

QByteArray writeRecord(const ImportRecord& record);
ImportRecord readRecord(const QByteArray& json); // Throws a Failure that names what is damaged.

} // namespace rowferry
