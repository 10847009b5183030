// Errors are told apart by number, since many that blame a row have the general SQLSTATE HY000.

#include "core/model/Text.h"
#include "core/target/mysql/MysqlDialect.h"

#include <QRegularExpression>

#include <errmsg.h>
#include <mysqld_error.h>

namespace rowferry {
namespace {

// Numbers that only MySQL uses, which MariaDB's headers do not name.
enum MysqlOnlyError : unsigned {
    QueryTimeout = 3024,
    RolledBackByGroup = 3101,
    InvalidJson = 3140,
    InvalidJsonArgument = 3141,
    TlsRequired = 3159,
    CheckViolated = 3819,
    CannotConvertString = 3854,
    ImpossibleConversion = 3988,
    IdleTooLong = 4031,
};

std::optional<Refusal::Kind> refusalOfNumber(unsigned number)
{
    switch (number) {
    case ER_DUP_KEY:
    case ER_DUP_ENTRY:
    case ER_DUP_UNIQUE:
    case ER_DUP_ENTRY_WITH_KEY_NAME:
    case ER_FOREIGN_DUPLICATE_KEY_WITH_CHILD_INFO:
    case ER_FOREIGN_DUPLICATE_KEY_WITHOUT_CHILD_INFO:
        return Refusal::Kind::Duplicate;
    case ER_NO_REFERENCED_ROW:
    case ER_NO_REFERENCED_ROW_2:
        return Refusal::Kind::MissingParent;
    case ER_ROW_IS_REFERENCED:
    case ER_ROW_IS_REFERENCED_2:
        return Refusal::Kind::StillReferenced;
    case ER_BAD_NULL_ERROR:
    case ER_WARN_NULL_TO_NOTNULL:
    case ER_NO_DEFAULT_FOR_FIELD:
        return Refusal::Kind::NotNull;
    case ER_CONSTRAINT_FAILED:
    case CheckViolated:
        return Refusal::Kind::Check;
    case ER_SIGNAL_EXCEPTION:
    case ER_SIGNAL_NOT_FOUND:
        return Refusal::Kind::Trigger;
    case ER_TOO_BIG_ROWSIZE:
    case ER_NET_PACKET_TOO_LARGE:
    case ER_WARN_DATA_OUT_OF_RANGE:
    case WARN_DATA_TRUNCATED:
    case ER_TRUNCATED_WRONG_VALUE:
    case ER_INVALID_CHARACTER_STRING:
    case ER_DIVISION_BY_ZERO:
    case ER_TRUNCATED_WRONG_VALUE_FOR_FIELD:
    case ER_ILLEGAL_VALUE_FOR_TYPE:
    case ER_DATA_TOO_LONG:
    case ER_WRONG_VALUE_FOR_TYPE:
    case ER_CANT_CREATE_GEOMETRY_OBJECT:
    case ER_DATETIME_FUNCTION_OVERFLOW:
    case ER_WRONG_VALUE:
    case ER_NO_PARTITION_FOR_GIVEN_VALUE:
    case ER_NO_PARTITION_FOR_GIVEN_VALUE_SILENT:
    case ER_DATA_OUT_OF_RANGE:
    case ER_DATA_OVERFLOW:
    case ER_BAD_DATA:
    case ER_CANNOT_CONVERT_CHARACTER:
    case InvalidJson:
    case InvalidJsonArgument:
    case CannotConvertString:
    case ImpossibleConversion:
        return Refusal::Kind::BadValue;
    default:
        return std::nullopt;
    }
}

DatabaseError::Cause causeOfNumber(unsigned number)
{
    using enum DatabaseError::Cause;
    switch (number) {
    case CR_CONNECTION_ERROR:
    case CR_CONN_HOST_ERROR:
    case CR_UNKNOWN_HOST:
    case ER_CON_COUNT_ERROR:
        return NoAnswer;
    case CR_SERVER_GONE_ERROR:
    case CR_SERVER_LOST:
    case CR_SERVER_LOST_EXTENDED:
    case CR_ERR_NET_READ:
    case CR_ERR_NET_WRITE:
    case ER_SERVER_SHUTDOWN:
    case ER_CONNECTION_KILLED:
    case ER_NET_READ_ERROR:
    case ER_NET_READ_INTERRUPTED:
    case ER_NET_ERROR_ON_WRITE:
    case ER_NET_WRITE_INTERRUPTED:
    case ER_UNKNOWN_COM_ERROR: // A Galera node that has lost touch with the others.
    case ER_ERROR_DURING_COMMIT: // Galera again. Whether it committed is unknown.
    case IdleTooLong:
        return LostLink;
    case ER_LOCK_DEADLOCK: // Also a conflict between Galera nodes.
    case ER_CHECKREAD:
    case ER_TABLE_DEF_CHANGED:
    case RolledBackByGroup:
        return Deadlock;
    case ER_LOCK_WAIT_TIMEOUT:
        return Locked;
    case ER_QUERY_INTERRUPTED:
    case ER_STATEMENT_TIMEOUT:
    case QueryTimeout:
        return TimedOut;
    case ER_ACCESS_DENIED_ERROR:
    case ER_ACCESS_DENIED_NO_PASSWORD_ERROR:
        return WrongPassword;
    case ER_BAD_DB_ERROR:
        return NoSuchDatabase;
    case ER_DBACCESS_DENIED_ERROR:
    case ER_HOST_NOT_PRIVILEGED:
    case ER_TABLEACCESS_DENIED_ERROR:
    case ER_COLUMNACCESS_DENIED_ERROR:
    case ER_SPECIFIC_ACCESS_DENIED_ERROR:
    case ER_PROCACCESS_DENIED_ERROR:
        return NoPrivilege;
    case CR_SSL_CONNECTION_ERROR:
    case TlsRequired:
        return TlsFailed;
    case ER_OPEN_AS_READONLY:
    case ER_OPTION_PREVENTS_STATEMENT:
    case ER_CANT_EXECUTE_IN_READ_ONLY_TRANSACTION:
    case ER_READ_ONLY_MODE:
        return ReadOnly;
    case ER_DISK_FULL:
    case ER_RECORD_FILE_FULL:
        return DiskFull;
    case ER_NOT_KEYFILE:
    case ER_CRASHED_ON_USAGE:
    case ER_INDEX_CORRUPT:
        return Damaged;
    default:
        return Other;
    }
}

// A message quotes the row's value before it names anything, and that may hold any words: so the last match counts.
QString lastCapture(const QString& message, const QRegularExpression& pattern)
{
    QString capture;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(message))
        capture = match.captured(1);
    return capture;
}

} // namespace

DatabaseError MysqlDialect::classify(const QString& code, const QString& message) const
{
    DatabaseError error{.cause = causeOfNumber(code.toUInt()), .message = message, .code = code};
    const std::optional<Refusal::Kind> refusal = refusalOfNumber(code.toUInt());
    if (!refusal)
        return error;
    error.cause = DatabaseError::Cause::RefusedData;
    error.refusal = *refusal;
    if (refusal == Refusal::Kind::Trigger)
        return error;

    static const QRegularExpression constraint(
        uR"((?|for key '(?:[^'.]*\.)?([^']*)'$|CONSTRAINT `([^`]*)`|^Check constraint '(.*)' is))"_s);
    static const QRegularExpression column(
        uR"((?|(?:[Cc]olumn|^Field) '([^']*)'|column `[^`]*`\.`[^`]*`\.`([^`]*)`))"_s);
    static const QRegularExpression row(u" at row ([1-9][0-9]*)$"_s);
    error.constraint = lastCapture(message, constraint);
    if (const QString name = lastCapture(message, column); !name.isEmpty() && error.constraint.isEmpty())
        error.columnNames = {name};
    // MariaDB names a column's own check TABLE.COLUMN.
    if (refusal == Refusal::Kind::Check && error.constraint.contains(u'.'))
        error.columnNames = {error.constraint.section(u'.', 1)};
    if (const QString number = lastCapture(message, row); !number.isEmpty())
        error.rowIndex = number.toULongLong() - 1;
    return error;
}

} // namespace rowferry
