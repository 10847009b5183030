#pragma once

#include <QStringList>

#include <optional>

namespace rowferry {

// Where a database is, and who we are there.
struct Connection
{
    enum class Kind { Sqlite, Postgresql, Mysql, Odbc };
    enum class Tls { Verify, Require, Off };

    struct Host
    {
        QString name; // Or the path of a local socket; empty for the usual one.
        std::optional<quint16> port;

        bool operator==(const Host&) const = default;
    };

    Kind kind = Kind::Sqlite;
    QString database; // For SQLite the file's absolute path; for ODBC the connection string, less its password.
    QList<Host> hosts; // Tried in order. A URL of a server gives at least one.
    QString user;
    QString password;
    std::optional<Tls> tls;
    QString caFile;

    static bool isUrl(const QString& text); // As opposed to a saved connection's name.
    // Throws a Failure that never quotes the password.
    static Connection fromUrl(const QString& url);
    QString url() const; // Without the password.
    QString displayName() const;
    Tls tlsFor(const Host& host) const; // Verify for another machine, unless set.

    bool operator==(const Connection&) const = default;
};

} // namespace rowferry
