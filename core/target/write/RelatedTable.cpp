#include "core/target/write/RelatedTable.h"

#include "core/model/Failure.h"
#include "core/model/Text.h"
#include "core/target/write/Change.h"
#include "core/target/write/Keys.h"

namespace rowferry {

RelatedTable::RelatedTable(Database& database, const TableName& name, const QStringList& columns,
                           const std::vector<int>& positions)
{
    std::optional<Table> table = database.findTable(name.display());
    if (!table)
        throw Failure(Failure::Kind::Fatal, Tr::tr("The related table %1 cannot be read.").arg(name.display()));
    m_table = std::move(*table);
    for (const int columnIndex : columnIndexesOf(m_table, columns))
        m_key.push_back({columnIndex, positions[m_key.size()]});
    m_steps = database.steps(m_table);
}

std::vector<std::optional<bool>> RelatedTable::holds(Rows rows)
{
    std::vector<Row> asked;
    std::vector<size_t> answerOf(rows.size());
    for (const size_t index : orderByKey(m_key, rows)) {
        if (hasEmptyPart(m_key, rows[index]))
            continue;
        if (asked.empty() || !sameKey(m_key, asked.back(), rows[index]))
            asked.push_back(rows[index]);
        answerOf[index] = asked.size();
    }

    std::vector<std::optional<bool>> answers(rows.size());
    if (asked.empty())
        return answers;
    const Matches matches = m_steps->fetch(m_key, {}, asked);
    for (size_t index = 0; index < rows.size(); ++index) {
        if (answerOf[index] > 0)
            answers[index] = matches.counts[answerOf[index] - 1] > 0;
    }
    return answers;
}

} // namespace rowferry
