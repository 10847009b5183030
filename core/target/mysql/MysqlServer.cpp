#include "core/target/mysql/MysqlServer.h"

#include "core/model/Text.h"

namespace rowferry {

MysqlServer MysqlServer::behind(Database& database)
{
    QHash<QString, QString> variables;
    for (const QVariantList& row : database.select(uR"(SHOW VARIABLES WHERE Variable_name IN
            ('version', 'max_allowed_packet', 'collation_database', 'wsrep_on', 'log_bin', 'binlog_format'))"_s)) {
        variables.insert(row[0].toString(), row[1].toString());
    }

    constexpr size_t packetHeaderBytes = 16;
    MysqlServer server{
        .isMariadb = variables[u"version"_s].contains("MariaDB"_L1),
        .version = QVersionNumber::fromString(variables[u"version"_s]),
        .longestStatement = variables[u"max_allowed_packet"_s].toULongLong() - packetHeaderBytes,
        .newTableCollation = variables[u"collation_database"_s],
        .isClusterNode = variables[u"wsrep_on"_s] == "ON"_L1,
        .logsStatements = variables[u"log_bin"_s] == "ON"_L1 && variables[u"binlog_format"_s] == "STATEMENT"_L1,
    };
    // Any other character set would refuse some of a file's text.
    if (!server.newTableCollation.startsWith("utf8mb4_"_L1))
        server.newTableCollation = server.isMariadb ? u"utf8mb4_general_ci"_s : u"utf8mb4_0900_ai_ci"_s;
    return server;
}

void MysqlServer::configureSession(Database& database) const
{
    QStringList settings{
        // Zero dates stay allowed: no file's value becomes one, but older tables have them as defaults and as data
        // that undo must put back.
        u"sql_mode = 'STRICT_ALL_TABLES,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION'"_s,
        u"time_zone = '+00:00'"_s,
        u"NAMES utf8mb4"_s,
        u"lc_messages = 'en_US'"_s, // The name of a column or constraint is only to be had from the message.
        u"autocommit = 1, completion_type = 'NO_CHAIN', foreign_key_checks = 1, unique_checks = 1"_s,
        u"sql_auto_is_null = 0, sql_big_selects = 1, sql_quote_show_create = 1, sql_safe_updates = 0"_s,
        u"sql_select_limit = 18446744073709551615"_s,
        u"wait_timeout = 28800, net_write_timeout = 600"_s,
    };
    // Without the second, no table with more than 200 text columns can be made, however short its rows.
    if (isMariadb)
        settings.append(u"check_constraint_checks = 1, innodb_strict_mode = 0"_s);
    // A transaction starts only when this node has applied all that the cluster has committed.
    if (isClusterNode)
        settings.append(u"wsrep_sync_wait = 7"_s);
    database.execute(u"SET "_s + settings.join(u", "));
    if (!logsStatements)
        database.execute(u"SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED"_s);
}

} // namespace rowferry
