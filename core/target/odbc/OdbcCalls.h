#pragma once

// What Qt's ODBC driver does not offer.

#include <QStringList>

#include <sql.h>
#include <sqlext.h>

#include <functional>

namespace rowferry::odbc {

struct Diagnostic
{
    QString state;
    QString message;
};

// The first record about the last call on a handle.
Diagnostic diagnosticOf(SQLSMALLINT handleType, SQLHANDLE handle);

QString textInfo(SQLHDBC connection, SQLUSMALLINT kind);

// The rows that a catalog function gives, as text. None if the driver lacks the function.
QList<QStringList> catalogRows(SQLHDBC connection, const std::function<SQLRETURN(SQLHSTMT)>& call);

// A name for a catalog function, which ends in a zero. An empty one stands for any.
SQLWCHAR* argument(const QString& name);

} // namespace rowferry::odbc
