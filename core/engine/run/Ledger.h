#pragma once

#include "core/engine/run/Checkpoint.h"
#include "core/target/Database.h"

namespace rowferry {

// One import's row in the table rowferry_ledger, in the target database. Each commit advances it in the same
// transaction as the rows, by compare-and-set on owner and commit number. That one fact settles a crash, a link lost
// during COMMIT, and two processes at work on one import.
class Ledger
{
public:
    // What advance() throws when another process has claimed the import.
    struct Superseded : Failure
    {
        Superseded();
    };

    Ledger(Database& database, ImportId id);

    // These four run transactions of their own.
    bool create(const Checkpoint& checkpoint); // False if the account may not.
    std::optional<Checkpoint> claim(); // Waits for a commit in flight, and shuts out the earlier owner.
    std::optional<Checkpoint> peek();
    void remove(); // On SQLite, the table goes with its last row.

    void advance(Database& inTransaction, const Checkpoint& checkpoint) const;

private:
    bool tableExists();
    void write(const Checkpoint& checkpoint);

    Database& m_database;
    const ImportId m_id;
    const QString m_owner;
};

} // namespace rowferry
