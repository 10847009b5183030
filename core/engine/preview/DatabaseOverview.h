#pragma once

// What the window asks of a database before an import. Each call connects anew, and throws a Failure.

#include "core/model/ImportRequest.h"
#include "core/target/Connection.h"

#include <stop_token>

namespace rowferry {

class History;

struct DatabaseChoice
{
    QString database; // A saved connection's name, or a URL without a password.
    QString label;
    Connection connection;

    bool isSaved() const { return !Connection::isUrl(database); }
};

DatabaseChoice resolveDatabase(const QString& nameOrUrl);

// The saved connections by name, then the other databases of the latest imports. None has its password.
QList<DatabaseChoice> knownDatabases(const History& history);

// As a profile names them. `createFile` makes a missing SQLite file.
QStringList listTables(const Connection& connection, bool createFile, const std::stop_token& stop);

// Of each table that exists.
QMap<QString, qint64> countTableRows(const Connection& connection, const QStringList& tables,
                                     const std::stop_token& stop);

// The index of each file, in the order in which an import would load them.
QList<int> loadOrderOf(const QList<InputFile>& files, const Connection& connection, const std::stop_token& stop);

} // namespace rowferry
