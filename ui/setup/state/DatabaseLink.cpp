#include "ui/setup/state/DatabaseLink.h"

#include "core/history/History.h"
#include "core/target/connections/SavedConnections.h"

namespace rowferry {

QString sqliteUrl(const QString& path)
{
    return Connection{.kind = Connection::Kind::Sqlite, .database = path}.url();
}

std::optional<QString> DatabaseLink::findTable(const QString& name) const
{
    if (m_tables.contains(name))
        return name;
    const auto found = std::ranges::find_if(
        m_tables, [&](const QString& table) { return table.compare(name, Qt::CaseInsensitive) == 0; });
    return found == m_tables.end() ? std::nullopt : std::optional(*found);
}

void DatabaseLink::choose(const QString& nameOrUrl)
{
    open(nameOrUrl, false);
}

void DatabaseLink::createSqliteFile(const QString& path)
{
    open(sqliteUrl(path), true);
}

void DatabaseLink::clear()
{
    m_openTask.cancel();
    m_asked.clear();
    m_chosen = {};
    m_tables.clear();
    settle(State::None);
}

void DatabaseLink::reopen()
{
    if (m_state != State::None)
        open(m_asked, false);
}

void DatabaseLink::usePassword(const QString& password)
{
    m_chosen.connection.password = password;
    rememberPassword(m_chosen.connection);
    reopen();
}

void DatabaseLink::reloadChoices()
{
    m_choicesTask.run([] { return knownDatabases(History()); },
                      [this](const Result<QList<DatabaseChoice>>& choices) {
                          m_choices = choices.value.value_or(QList<DatabaseChoice>());
                          emit changed();
                      });
}

void DatabaseLink::open(const QString& nameOrUrl, bool createFile)
{
    m_state = State::Opening;
    if (nameOrUrl != m_asked) {
        m_asked = nameOrUrl;
        m_chosen = {};
        m_tables.clear();
        emit switched();
    }
    settle(State::Opening);

    const auto onTables = [this](const Result<QStringList>& tables) {
        m_tables = tables.value.value_or(QStringList());
        settle(tables ? State::Open : State::Failed, tables.failure);
    };
    m_openTask.run([nameOrUrl] { return resolveDatabase(nameOrUrl); },
                   [this, createFile, onTables](const Result<DatabaseChoice>& resolved) {
                       if (!resolved) {
                           settle(State::Failed, resolved.failure);
                           return;
                       }
                       m_chosen = *resolved;
                       m_asked = m_chosen.database;
                       m_openTask.run(
                           [connection = m_chosen.connection, createFile](const std::stop_token& stop) {
                               return listTables(connection, createFile, stop);
                           },
                           onTables);
                       emit changed();
                   });
}

void DatabaseLink::settle(State state, std::optional<Failure> failure)
{
    m_state = state;
    m_failure = std::move(failure);
    emit changed();
}

} // namespace rowferry
