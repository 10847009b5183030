#include "core/target/odbc/OdbcCalls.h"

#include <QScopeGuard>

namespace rowferry::odbc {
namespace {

using WideText = std::array<SQLWCHAR, 2048>;

QString textOf(const WideText& text)
{
    return QString::fromUtf16(reinterpret_cast<const char16_t*>(text.data()));
}

} // namespace

Diagnostic diagnosticOf(SQLSMALLINT handleType, SQLHANDLE handle)
{
    WideText state{};
    WideText message{};
    SQLINTEGER nativeCode = 0;
    SQLSMALLINT size = 0;
    SQLGetDiagRecW(handleType, handle, 1, state.data(), &nativeCode, message.data(), message.size() - 1, &size);
    return {textOf(state), textOf(message)};
}

QString textInfo(SQLHDBC connection, SQLUSMALLINT kind)
{
    WideText text{};
    SQLSMALLINT size = 0;
    SQLGetInfoW(connection, kind, text.data(), sizeof text, &size);
    return textOf(text);
}

QList<QStringList> catalogRows(SQLHDBC connection, const std::function<SQLRETURN(SQLHSTMT)>& call)
{
    SQLHSTMT statement = nullptr;
    if (!SQL_SUCCEEDED(SQLAllocHandle(SQL_HANDLE_STMT, connection, &statement)))
        return {};
    const auto release = qScopeGuard([&] { SQLFreeHandle(SQL_HANDLE_STMT, statement); });
    SQLSMALLINT width = 0;
    if (!SQL_SUCCEEDED(call(statement)) || !SQL_SUCCEEDED(SQLNumResultCols(statement, &width)))
        return {};

    QList<QStringList> rows;
    while (SQL_SUCCEEDED(SQLFetch(statement))) {
        QStringList& row = rows.emplace_back();
        for (int column = 1; column <= width; ++column) {
            WideText text{};
            SQLLEN size = 0;
            SQLGetData(statement, column, SQL_C_WCHAR, text.data(), sizeof text, &size);
            row.append(size == SQL_NULL_DATA ? QString() : textOf(text));
        }
    }
    return rows;
}

SQLWCHAR* argument(const QString& name)
{
    return name.isEmpty() ? nullptr : const_cast<SQLWCHAR*>(name.utf16());
}

} // namespace rowferry::odbc
