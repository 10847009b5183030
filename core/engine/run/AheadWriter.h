#pragma once

#include "core/engine/run/SecondConnection.h"
#include "core/target/write/TableWriter.h"

namespace rowferry {

// Writes an import's next batch on a second connection, while the job writes the earlier one.
//
// Rows that could depend on the earlier batch wait for its commit: those with one of its keys, and those that need a
// new parent. What is left to collide is a unique value, which the database's locks settle.
class AheadWriter
{
public:
    // Whether the result is sure to be the same as with one connection.
    static bool suits(const Plan& plan, const TableWriter& writer);

    AheadWriter(const JobContext& job, const Plan& plan, const TableWriter::Options& options, const TableWriter& first);
    ~AheadWriter();
    Q_DISABLE_COPY_MOVE(AheadWriter)

    Database& database() { return m_connection.database(); }

    // Returns at once. The rows of `earlier` must stay until finish().
    void start(WriteBatch batch, std::vector<Row> earlier);
    void earlierIsWritten(const WriteBatch& earlier);

    // Once the earlier batch is committed: writes the rows that waited, and leaves the transaction open. Empty if
    // anything went wrong; nothing is written then, but the batch's values are spoilt.
    std::optional<WriteBatch> finish();

private:
    // How a key that the earlier batch has in another spelling is told.
    enum class KeyCheck {
        Bytes, // There are no other spellings.
        Database, // By asking, beforehand.
        Index, // By a collision. That is enough where the first row of a key wins, as long as none is refused.
    };

    std::vector<size_t> rowsSharingKeys(std::vector<Row> earlier) const;

    SecondConnection m_connection;
    TableWriter m_writer;
    const std::unique_ptr<TableSteps> m_steps;
    Fields m_comparedKey;
    KeyCheck m_keyCheck = KeyCheck::Bytes;

    WriteBatch m_batch;
    std::vector<size_t> m_waiting;
    bool m_earlierHadRefusals = false;
};

} // namespace rowferry
