#include "core/engine/run/AheadWriter.h"

namespace rowferry {

bool AheadWriter::suits(const Plan& plan, const TableWriter& writer)
{
    const Table& table = plan.table;
    const Mode mode = plan.settled.mode;
    const RowLayout& layout = writer.layout();
    // Without a key, ids are promised in file order. And two connections must not both move a sequence.
    for (int columnIndex = 0; columnIndex < table.columns.size(); ++columnIndex) {
        if (table.columns[columnIndex].generatedId && (!needsKey(mode) || fieldsFor({columnIndex}, layout.inserted)))
            return false;
    }
    return !plan.settled.maxRejects && table.canRollBack && writer.rowsAreIndependent() && !writer.scansTable();
}

AheadWriter::AheadWriter(const JobContext& job, const Plan& plan, const TableWriter::Options& options,
                         const TableWriter& first)
    : m_connection(job)
    , m_writer(database(), plan, options, &first)
    , m_steps(database().steps(plan.table))
    , m_comparedKey(m_writer.layout().key)
{
    // Two names can mean one parent. Leaving them out makes more keys seem shared, never fewer.
    const size_t lookupCount =
        std::erase_if(m_comparedKey, [&](const Field& field) { return plan.columns[field.slot].lookup.has_value(); });
    const auto isExact = [&](const Field& field) { return plan.table.columns[field.columnIndex].comparesExactly; };
    if (!std::ranges::all_of(m_comparedKey, isExact))
        m_keyCheck = plan.settled.mode == Mode::SkipExisting && lookupCount == 0 ? KeyCheck::Index : KeyCheck::Database;
}

AheadWriter::~AheadWriter()
{
    m_connection.abandon();
}

void AheadWriter::start(WriteBatch batch, std::vector<Row> earlier)
{
    m_batch = std::move(batch);
    m_connection.start([this, earlier = std::move(earlier)] {
        m_waiting = rowsSharingKeys(earlier);
        for (const size_t index : m_waiting)
            m_batch.outcomes[index] = Outcome::Skipped;
        m_writer.write(m_batch, {.transactionIsEmpty = true, .worksAhead = true});
    });
}

void AheadWriter::earlierIsWritten(const WriteBatch& earlier)
{
    m_earlierHadRefusals = !earlier.problems.empty();
    m_connection.earlierIsWritten();
}

std::vector<size_t> AheadWriter::rowsSharingKeys(std::vector<Row> earlier) const
{
    if (m_writer.layout().key.empty())
        return {};
    std::erase_if(earlier, [this](Row row) { return hasEmptyPart(m_comparedKey, row); });
    std::vector<size_t> indexes;
    for (size_t index = 0; index < m_batch.size(); ++index) {
        if (m_batch.outcomes[index] == Outcome::Pending && !hasEmptyPart(m_comparedKey, m_batch.rows[index]))
            indexes.push_back(index);
    }

    if (m_keyCheck != KeyCheck::Database) {
        SeenKeys keys;
        for (const Row row : earlier)
            keys.add(hashKey(m_comparedKey, row));
        std::erase_if(indexes,
                      [&](size_t index) { return !keys.contains(hashKey(m_comparedKey, m_batch.rows[index])); });
        return indexes;
    }
    std::vector<Row> rows = earlier;
    for (const size_t index : indexes)
        rows.push_back(m_batch.rows[index]);
    const std::vector<size_t> firsts = m_steps->groupKeys(m_comparedKey, rows);
    std::vector<size_t> sharing;
    for (size_t position = 0; position < indexes.size(); ++position) {
        if (firsts[earlier.size() + position] < earlier.size())
            sharing.push_back(indexes[position]);
    }
    return sharing;
}

std::optional<WriteBatch> AheadWriter::finish()
{
    if (!m_connection.finish())
        return std::nullopt;
    if (m_keyCheck == KeyCheck::Index && (m_earlierHadRefusals || !m_batch.problems.empty())) {
        database().rollback();
        return std::nullopt;
    }
    for (const size_t index : m_waiting)
        m_batch.outcomes[index] = Outcome::Pending;
    if (std::ranges::count(m_batch.outcomes, Outcome::Pending) > 0)
        m_writer.write(m_batch, {});
    return std::move(m_batch);
}

} // namespace rowferry
