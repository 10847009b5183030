#include "ui/setup/columns/ColumnFacts.h"

#include "core/model/Text.h"
#include "ui/setup/controls/Controls.h"

namespace rowferry {
namespace {

template <typename Item, typename Key, typename KeyOf>
const Item* findItem(const QList<Item>& items, const Key& key, KeyOf keyOf)
{
    const auto found = std::ranges::find(items, key, keyOf);
    return found == items.end() ? nullptr : &*found;
}

} // namespace

ColumnFacts::ColumnFacts(const Preview& preview, int columnIndex)
    : preview(preview)
    , column(preview.plan.table.columns[columnIndex])
    , lookupOffer(findItem(preview.lookupOffers, column.name, &LookupOffer::column))
    , question(findItem(preview.plan.questions, column.name, &Question::column))
{
    const QList<PlannedColumn>& columns = preview.plan.columns;
    const auto found = std::ranges::lower_bound(columns, columnIndex, {}, &PlannedColumn::columnIndex);
    if (found != columns.end() && found->columnIndex == columnIndex) {
        const qsizetype slot = found - columns.begin();
        planned = &*found;
        cells = preview.outcome.columns[slot];
        isKey = preview.plan.keySlots.contains(slot);
    }
    if (const SuggestedSource* suggestion = findItem(preview.suggestions, column.name, &SuggestedSource::column))
        suggestedSource = suggestion->source;
}

QStringList ColumnFacts::sources() const
{
    QStringList names;
    for (const int index : planned ? planned->sourceIndexes : QList<int>())
        names.append(preview.plan.fileColumns[index]);
    return names;
}

bool ColumnFacts::isMapped() const
{
    using Origin = PlannedColumn::Origin;
    return planned && (planned->origin == Origin::File || planned->origin == Origin::Fixed);
}

QString ColumnFacts::before(qsizetype recordIndex) const
{
    if (planned->mapping.fixedValue)
        return *planned->mapping.fixedValue;
    QStringList texts;
    for (const int index : planned->sourceIndexes)
        texts.append(cellText(preview.sample->records[recordIndex], index));
    return texts.join(" + "_L1);
}

QString ColumnFacts::after(qsizetype recordIndex) const
{
    return outcomeText(cells[recordIndex]);
}

QString ColumnFacts::beforeAndAfter(qsizetype recordIndex) const
{
    constexpr qsizetype maxLength = 80;
    const QString from = shortened(before(recordIndex), maxLength);
    const QString to = shortened(after(recordIndex), maxLength);
    if (from == to || !isMapped())
        return to;
    return u"%1 → %2"_s.arg(from.isEmpty() ? Tr::tr("(empty)") : from, to);
}

QList<qsizetype> ColumnFacts::exampleRecords(qsizetype maxCount) const
{
    constexpr qsizetype searchedCount = 100;
    QList<qsizetype> changed;
    QList<qsizetype> unchanged;
    QSet<QString> seen;
    for (qsizetype index = 0; index < std::min(cells.size(), searchedCount) && changed.size() < maxCount; ++index) {
        const CellOutcome::State state = cells[index].state;
        const QString from = before(index);
        const bool hasValue = state == CellOutcome::State::Stored || state == CellOutcome::State::NewParent;
        if ((hasValue || (state == CellOutcome::State::Null && !from.isEmpty())) && !seen.contains(from))
            (from == after(index) ? unchanged : changed).append(index);
        seen.insert(from);
    }
    return (changed + unchanged).mid(0, maxCount);
}

QList<qsizetype> ColumnFacts::failingRecords() const
{
    QList<qsizetype> indexes;
    for (qsizetype index = 0; index < cells.size(); ++index) {
        if (cells[index].state == CellOutcome::State::Failed)
            indexes.append(index);
    }
    return indexes;
}

QString ColumnFacts::problemSummary() const
{
    const auto count = static_cast<int>(failingRecords().size());
    if (preview.sample->isWholeFile)
        return Tr::tr("%Ln problem(s) in the file", nullptr, count);
    return Tr::tr("%Ln problem(s) in the first %1 rows", nullptr, count).arg(countText(cells.size()));
}

bool ColumnFacts::seemsToNeedLookup() const
{
    return lookupOffer && planned && !planned->lookup
        && failingRecords().size() > std::ranges::count(cells, CellOutcome::State::Stored, &CellOutcome::state);
}

QString outcomeText(const CellOutcome& cell)
{
    switch (cell.state) {
    case CellOutcome::State::Stored:
        return cell.text.isEmpty() ? u"\"\""_s : cell.text;
    case CellOutcome::State::Null:
        return u"NULL"_s;
    case CellOutcome::State::NewParent:
        return Tr::tr("(new id)");
    case CellOutcome::State::Absent:
    case CellOutcome::State::Failed:
        break;
    }
    return {};
}

QString lookupLabel(const Lookup& lookup)
{
    return Tr::tr("Look up by %1 in %2").arg(lookup.matchColumn, lookup.table);
}

} // namespace rowferry
