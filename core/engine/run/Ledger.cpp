#include "core/engine/run/Ledger.h"

#include "core/model/Text.h"

#include <QUuid>

namespace rowferry {

Ledger::Superseded::Superseded()
    : Failure(Kind::Fatal, Tr::tr("Another process has taken over this import."))
{
}

Ledger::Ledger(Database& database, ImportId id)
    : m_database(database)
    , m_id(std::move(id))
    , m_owner(QUuid::createUuid().toString(QUuid::Id128))
{
}

bool Ledger::tableExists()
{
    return m_database.findTable(u"rowferry_ledger"_s).has_value();
}

void Ledger::write(const Checkpoint& checkpoint)
{
    const bool oneTransaction = m_database.canRollBackSchemaChanges();
    if (oneTransaction)
        m_database.begin();
    if (!tableExists()) {
        const Table design = m_database.designTable(u"rowferry_ledger"_s, {{.name = u"state"_s}});
        m_database.execute(u"CREATE TABLE rowferry_ledger (import_id VARCHAR(40) NOT NULL PRIMARY KEY, "
                           "owner_id VARCHAR(40) NOT NULL, commit_number BIGINT NOT NULL, state %1 NOT NULL)"_s.arg(
                               design.columns.front().declaredType));
    }
    if (!oneTransaction)
        m_database.begin();
    const QVariantList values{m_owner, checkpoint.commit, checkpoint.toText(), m_id};
    if (m_database.execute(
            u"UPDATE rowferry_ledger SET owner_id = ?, commit_number = ?, state = ? WHERE import_id = ?"_s, values)
        == 0)
        m_database.execute(
            u"INSERT INTO rowferry_ledger (owner_id, commit_number, state, import_id) VALUES (?, ?, ?, ?)"_s, values);
    m_database.commit();
}

bool Ledger::create(const Checkpoint& checkpoint)
{
    // The second try is for when another import made the table at the same moment.
    for (int attempt = 0; attempt < 2; ++attempt) {
        try {
            write(checkpoint);
            return true;
        } catch (const Failure& failure) {
            if (failure.kind != Failure::Kind::Fatal)
                throw;
            m_database.rollback();
        }
    }
    return false;
}

std::optional<Checkpoint> Ledger::claim()
{
    if (!tableExists())
        return std::nullopt;
    m_database.begin();
    m_database.execute(u"UPDATE rowferry_ledger SET owner_id = ? WHERE import_id = ?"_s, {m_owner, m_id});
    m_database.commit();
    return peek();
}

std::optional<Checkpoint> Ledger::peek()
{
    if (!tableExists())
        return std::nullopt;
    const QList<QVariantList> rows =
        m_database.select(u"SELECT state FROM rowferry_ledger WHERE import_id = ?"_s, {m_id});
    return rows.isEmpty() ? std::nullopt : std::optional(Checkpoint::fromText(rows.front().front().toString()));
}

void Ledger::advance(Database& inTransaction, const Checkpoint& checkpoint) const
{
    const qint64 matched = inTransaction.execute(
        u"UPDATE rowferry_ledger SET commit_number = ?, state = ? WHERE import_id = ? AND owner_id = ? AND commit_number = ?"_s,
        {checkpoint.commit, checkpoint.toText(), m_id, m_owner, checkpoint.commit - 1});
    if (matched != 1)
        throw Superseded();
}

void Ledger::remove()
{
    m_database.begin();
    try {
        m_database.execute(u"DELETE FROM rowferry_ledger WHERE import_id = ?"_s, {m_id});
        if (m_database.kind() == Connection::Kind::Sqlite && !m_database.hasRows({.name = u"rowferry_ledger"_s}))
            m_database.execute(u"DROP TABLE rowferry_ledger"_s);
        m_database.commit();
    } catch (const Failure& failure) {
        // The table may be gone, or the account may not delete. A row that stays does no harm.
        if (failure.kind != Failure::Kind::Fatal)
            throw;
        m_database.rollback();
    }
}

} // namespace rowferry
