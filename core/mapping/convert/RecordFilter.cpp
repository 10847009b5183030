#include "core/mapping/convert/RecordFilter.h"

#include "core/mapping/convert/CellCleaner.h"

namespace rowferry {

RecordFilter::RecordFilter(const QList<RowFilter>& filters, const QStringList& fileColumns)
{
    for (const RowFilter& filter : filters) {
        if (const qsizetype index = fileColumns.indexOf(filter.source); index >= 0)
            m_textsByColumn[index].emplace_back(trimmed(filter.text.toStdString()));
    }
}

std::vector<Outcome> RecordFilter::sort(const RecordBatch& records) const
{
    std::vector<Outcome> outcomes(records.size(), Outcome::Pending);
    for (const Flaw& flaw : records.flaws)
        outcomes[flaw.recordIndex] = Outcome::Rejected;

    Arena arena;
    for (const auto& [columnIndex, texts] : m_textsByColumn) {
        for (size_t row = 0; row < outcomes.size(); ++row) {
            if (outcomes[row] != Outcome::Pending)
                continue;
            const Cell cell = asShownInSheet(records.record(row)[columnIndex], arena);
            if (std::ranges::find(texts, trimmed(cell.text())) == texts.end())
                outcomes[row] = Outcome::Skipped;
        }
    }
    return outcomes;
}

} // namespace rowferry
