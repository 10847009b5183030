#pragma once

#include "core/engine/preview/DatabaseOverview.h"
#include "ui/common/Background.h"

#include <QObject>

namespace rowferry {

// The chosen database with its tables, and the others that are on offer.
class DatabaseLink : public QObject
{
    Q_OBJECT

public:
    enum class State { None, Opening, Open, Failed };

    State state() const { return m_state; }
    const DatabaseChoice& chosen() const { return m_chosen; }
    const QStringList& tables() const { return m_tables; }
    std::optional<QString> findTable(const QString& name) const; // In any case.
    const std::optional<Failure>& failure() const { return m_failure; }
    const QList<DatabaseChoice>& choices() const { return m_choices; }

    void choose(const QString& nameOrUrl);
    void createSqliteFile(const QString& path);
    void clear();
    void reopen();
    void usePassword(const QString& password);
    void reloadChoices();

signals:
    void switched(); // To another database. `changed` follows.
    void changed();
    void passwordNotKept(); // The keychain did not take it.

private:
    void open(const QString& nameOrUrl, bool createFile);
    void settle(State state, std::optional<Failure> failure = {});

    State m_state = State::None;
    QString m_asked;
    DatabaseChoice m_chosen;
    QStringList m_tables;
    std::optional<Failure> m_failure;
    QList<DatabaseChoice> m_choices;
    BackgroundTask m_openTask;
    BackgroundTask m_choicesTask;
};

QString sqliteUrl(const QString& path);

} // namespace rowferry
