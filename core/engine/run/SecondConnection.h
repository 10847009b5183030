#pragma once

#include "core/engine/run/JobContext.h"
#include "core/target/write/TableWriter.h"

#include <future>

namespace rowferry {

// A server gives each connection one core. So while the job writes a batch, this writes the next one on a connection
// and thread of its own, and the job then commits both in file order.
//
// Rows that could depend on the earlier batch wait for its commit: those with one of its keys, and those that need a
// new parent. What is left to collide is a unique value. If the earlier batch has it first, the database makes this
// one wait, which is right. If not, the earlier batch would wait for ever, so this one gives way after a while.
class SecondConnection
{
public:
    // Whether the result is sure to be the same as with one connection.
    static bool suits(const Plan& plan, const TableWriter& writer);

    SecondConnection(const JobContext& job, const Plan& plan, const TableWriter::Options& options,
                     const TableWriter& first);
    ~SecondConnection();
    Q_DISABLE_COPY_MOVE(SecondConnection)

    Database& database() { return *m_database; }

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
    bool workAhead(const std::vector<Row>& earlier);
    std::vector<size_t> rowsSharingKeys(std::vector<Row> earlier) const;

    std::stop_source m_stop;
    std::stop_callback<std::function<void()>> m_forwardStop;
    const std::unique_ptr<Database> m_database;
    TableWriter m_writer;
    const std::unique_ptr<TableSteps> m_steps;
    Fields m_comparedKey;
    KeyCheck m_keyCheck = KeyCheck::Bytes;

    WriteBatch m_batch;
    std::vector<size_t> m_waiting;
    bool m_earlierHadRefusals = false;
    std::stop_source m_earlierIsWritten;
    std::future<bool> m_work;
};

} // namespace rowferry
