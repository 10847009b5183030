#include "core/history/RecordJson.h"

#include "core/model/storage/ProfileJson.h"

#include <QJsonDocument>

namespace rowferry {

template <>
inline constexpr std::array enumNames<Failure::Kind>{"needs-decision", "fatal", "transient", "stopped"};

template <>
struct JsonForm<QDateTime>
{
    static QJsonValue write(const QDateTime& time) { return time.toUTC().toString(Qt::ISODateWithMs); }
    static QDateTime read(const JsonNode& node) { return QDateTime::fromString(node.text(), Qt::ISODateWithMs); }
};

template <>
struct JsonForm<std::chrono::seconds>
{
    static QJsonValue write(std::chrono::seconds duration) { return qint64{duration.count()}; }
    static std::chrono::seconds read(const JsonNode& node) { return std::chrono::seconds(fromJson<qint64>(node)); }
};

template <>
struct JsonForm<Failure>
{
    static QJsonValue write(const Failure& failure)
    {
        return QJsonObject{{u"kind"_s, toJson(failure.kind)},
                           {u"message"_s, failure.message},
                           {u"details"_s, failure.details},
                           {u"remedy"_s, static_cast<int>(failure.remedy)}};
    }

    static Failure read(const JsonNode& node)
    {
        return {fromJson<Failure::Kind>(node.member(u"kind"_s)), node.member(u"message"_s).text(),
                node.member(u"details"_s).text(),
                static_cast<Failure::Remedy>(fromJson<int>(node.member(u"remedy"_s)))};
    }
};

template <>
constexpr auto jsonFields<LoadOptions> = std::tuple{
    JsonField{"workers", &LoadOptions::workers},      JsonField{"connections", &LoadOptions::connections},
    JsonField{"chunk_rows", &LoadOptions::chunkRows}, JsonField{"max_rows_per_second", &LoadOptions::maxRowsPerSecond},
    JsonField{"retries", &LoadOptions::retries},      JsonField{"timeout", &LoadOptions::statementTimeout},
    JsonField{"portable", &LoadOptions::portable},
};

template <>
constexpr auto jsonFields<FileRecord> = std::tuple{
    JsonField{"path", &FileRecord::path},
    JsonField{"display_name", &FileRecord::displayName},
    JsonField{"profile", &FileRecord::profile},
    JsonField{"settled", &FileRecord::settled},
    JsonField{"columns", &FileRecord::columns},
    JsonField{"line_end", &FileRecord::lineEnd},
    JsonField{"byte_order_mark", &FileRecord::hasByteOrderMark},
    JsonField{"fingerprint", &FileRecord::fingerprint},
    JsonField{"table", &FileRecord::table},
    JsonField{"creates_table", &FileRecord::createsTable},
    JsonField{"counts", &FileRecord::counts},
    JsonField{"totals", &FileRecord::totals},
};

template <>
constexpr auto jsonFields<ImportRecord> = std::tuple{
    JsonField{"id", &ImportRecord::id},
    JsonField{"status", &ImportRecord::status},
    JsonField{"database", &ImportRecord::database},
    JsonField{"database_url", &ImportRecord::databaseUrl},
    JsonField{"load", &ImportRecord::load},
    JsonField{"dry_run", &ImportRecord::dryRun},
    JsonField{"undoable", &ImportRecord::undoable},
    JsonField{"import_time", &ImportRecord::importTime},
    JsonField{"end_time", &ImportRecord::endTime},
    JsonField{"files", &ImportRecord::files},
    JsonField{"total", &ImportRecord::total},
    JsonField{"undo_counts", &ImportRecord::undoCounts},
    JsonField{"notes", &ImportRecord::notes},
    JsonField{"failure", &ImportRecord::failure},
    JsonField{"engine_state", &ImportRecord::engineState},
};

QByteArray writeRecord(const ImportRecord& record)
{
    return QJsonDocument(writeFields(record)).toJson(QJsonDocument::Compact);
}

ImportRecord readRecord(const QByteArray& json)
{
    return readFields<ImportRecord>(JsonNode::parse(json));
}

} // namespace rowferry
