#pragma once

#include "core/target/Database.h"

#include <QVersionNumber>

namespace rowferry {

// What differs between the servers that speak MySQL's protocol.
struct MysqlServer
{
    bool isMariadb = false;
    QVersionNumber version;
    size_t longestStatement = 0; // In bytes.
    QString newTableCollation;
    bool isClusterNode = false; // Galera.
    bool logsStatements = false; // A binary log of statements rules out READ COMMITTED.

    static MysqlServer behind(Database& database);

    bool isMariadbSince(int major, int minor) const { return isMariadb && version >= QVersionNumber(major, minor); }
    // Overrides, for this session, whatever would let the server change a value or skip a check in silence.
    void configureSession(Database& database) const;
};

} // namespace rowferry
