#include "core/target/DatabaseError.h"

#include "core/model/Text.h"

namespace rowferry {
namespace {

using Cause = DatabaseError::Cause;

Failure::Kind kindOf(Cause cause)
{
    switch (cause) {
    case Cause::NoAnswer:
    case Cause::LostLink:
    case Cause::Deadlock:
    case Cause::Locked:
    case Cause::TimedOut:
        return Failure::Kind::Transient;
    case Cause::WrongPassword:
    case Cause::NoSuchDatabase:
        return Failure::Kind::NeedsDecision;
    default:
        return Failure::Kind::Fatal;
    }
}

// Servers never repeat a password, but an ODBC driver may repeat its whole connection string.
QString detailsOf(const DatabaseError& error, const Connection& connection)
{
    constexpr qsizetype longest = 2000;
    QString details = error.message.trimmed();
    if (connection.kind == Connection::Kind::Odbc && !connection.password.isEmpty())
        details.replace(connection.password, u"***"_s);
    return details.left(longest);
}

QString messageOf(const DatabaseError& error, const Connection& connection)
{
    const QString name = connection.displayName();
    const QString said = detailsOf(error, connection).section(u'\n', 0, 0);
    switch (error.cause) {
    case Cause::NoAnswer:
        return Tr::tr("Could not connect to %1: the server does not answer. Check its name and port, and that it is "
                      "running.")
            .arg(name);
    case Cause::LostLink:
        return Tr::tr("The connection to %1 was lost.").arg(name);
    case Cause::Deadlock:
        return Tr::tr("Someone else was changing the same rows in %1 at the same time.").arg(name);
    case Cause::Locked:
        return Tr::tr("The database %1 is locked by another program. Finish or close what it is doing there.")
            .arg(name);
    case Cause::TimedOut:
        return Tr::tr("The database %1 did not finish a statement within the time-out.").arg(name);
    case Cause::WrongPassword:
        return connection.password.isEmpty()
            ? Tr::tr("The database %1 needs a password, or does not know this user name.").arg(name)
            : Tr::tr("The user name or password for %1 is wrong.").arg(name);
    case Cause::NoSuchDatabase:
        return Tr::tr("The database %1 does not exist. Check its name.").arg(name);
    case Cause::NoPrivilege:
        return Tr::tr("This account lacks a privilege on %1 (%2). Ask the database's administrator.").arg(name, said);
    case Cause::TlsFailed:
        return Tr::tr("A secure (TLS) connection to %1 could not be made, so nothing was sent (%2).").arg(name, said);
    case Cause::ReadOnly:
        return Tr::tr("The database %1 is read-only.").arg(name);
    case Cause::DiskFull:
        return Tr::tr("The disk that holds the database %1 is full. Free some space, then resume.").arg(name);
    case Cause::Damaged:
        return Tr::tr("The database %1 is damaged, or its disk is failing (%2).").arg(name, said);
    case Cause::RefusedData:
    case Cause::Other:
        break;
    }
    return Tr::tr("The database %1 reported an error: %2").arg(name, said);
}

} // namespace

DatabaseFailure::DatabaseFailure(const DatabaseError& cause, const Connection& connection)
    : Failure(kindOf(cause.cause), messageOf(cause, connection), detailsOf(cause, connection),
              cause.cause == Cause::WrongPassword ? Remedy::EnterPassword : Remedy::None)
    , error(cause)
{
}

} // namespace rowferry
