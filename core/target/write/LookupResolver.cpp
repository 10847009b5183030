#include "core/target/write/LookupResolver.h"

#include "core/model/Text.h"
#include "core/model/TimeStamp.h"

namespace rowferry {
namespace {

// A new parent has its name in slot 0, and the time of the import in the slots after it.
RowLayout parentLayout(const PlannedLookup& lookup)
{
    RowLayout layout{.inserted = {{lookup.matchColumnIndex, 0}}};
    for (int index = 0; index < lookup.parent.columns.size(); ++index) {
        if (index != lookup.matchColumnIndex && timeStampOrigin(lookup.parent.columns[index]))
            layout.inserted.push_back({index, static_cast<int>(layout.inserted.size())});
    }
    return layout;
}

} // namespace

LookupResolver::LookupResolver(Database& database, const Plan& plan, int slot, const QDateTime& importTime,
                               bool movesSequence)
    : m_slot(slot)
    , m_lookup(*plan.columns[slot].lookup)
    , m_reasons(plan)
    , m_createsParents(m_lookup.createMissing && plan.settled.mode != Mode::Delete)
    , m_looksInOwnTable(m_lookup.parent.name == plan.table.name)
    , m_parents(database, m_lookup.parent, parentLayout(m_lookup), {.movesSequence = movesSequence})
{
    for (const auto& [columnIndex, parentSlot] : m_parents.layout().inserted)
        m_importTimes.push_back(timeStampText(importTime, m_lookup.parent.columns[columnIndex].type).toStdString());
}

void LookupResolver::forget()
{
    m_ids.clear();
    m_text = std::make_shared<Arena>();
}

Value LookupResolver::cached(const Value& value)
{
    return value.hasBytes() ? Value::ofText(m_text->keep(value.text()), value.kind()) : value;
}

bool LookupResolver::resolve(WriteBatch& batch, const std::vector<size_t>& pending, bool mayWrite)
{
    constexpr size_t mostCachedNames = 200'000;
    constexpr size_t mostCachedBytes = 16 << 20;
    if (m_ids.size() > mostCachedNames || m_text->bytes() > mostCachedBytes)
        forget();
    batch.borrowed.push_back(m_text);

    std::deque<Miss> misses;
    std::unordered_map<Value, Miss*, ValueHash> missByName;
    std::vector<std::pair<size_t, const Miss*>> waiting;
    for (const size_t rowIndex : pending) {
        Value& value = batch.rows[rowIndex][m_slot];
        if (value.isEmpty() || batch.outcomes[rowIndex] != Outcome::Pending)
            continue;
        if (const auto known = m_ids.find(value); known != m_ids.end()) {
            value = known->second;
            continue;
        }
        Miss*& miss = missByName[value];
        if (!miss)
            miss = &misses.emplace_back(Miss{value, rowIndex});
        waiting.emplace_back(rowIndex, miss);
    }
    if (misses.empty())
        return true;

    std::vector<Miss*> unknown;
    unknown.reserve(misses.size());
    for (Miss& miss : misses)
        unknown.push_back(&miss);
    find(unknown, batch);
    std::erase_if(unknown, [](const Miss* miss) { return miss->matchCount > 0; });
    if (m_createsParents && !unknown.empty()) {
        if (!mayWrite)
            return false;
        create(unknown, batch);
    }

    for (const auto& [rowIndex, miss] : waiting) {
        if (miss->matchCount == 1)
            batch.rows[rowIndex][m_slot] = miss->id;
        else if (miss->matchCount > 1)
            batch.reject(rowIndex, m_reasons.severalParents(m_slot, miss->name));
        else if (miss->refusal)
            batch.reject(rowIndex, m_reasons.parentRefused(m_slot, miss->name, *miss->refusal));
        else
            batch.reject(rowIndex, m_reasons.noParent(m_slot, miss->name));
    }
    return true;
}

void LookupResolver::find(const std::vector<Miss*>& misses, WriteBatch& batch)
{
    const Fields key{{m_lookup.matchColumnIndex, 0}};
    std::vector<Row> names(misses.size());
    std::ranges::transform(misses, names.begin(), [](const Miss* miss) { return &miss->name; });
    const std::vector<size_t> order = orderByKey(key, names);
    std::ranges::transform(order, names.begin(), [&](size_t index) { return &misses[index]->name; });

    const Matches& matches = batch.fetched.emplace_back(m_parents.steps().fetch(key, {m_lookup.idColumnIndex}, names));
    for (size_t position = 0; position < order.size(); ++position) {
        Miss& miss = *misses[order[position]];
        miss.matchCount = matches.counts[position];
        if (miss.matchCount != 1)
            continue;
        miss.id = *matches.row(position);
        if (!m_looksInOwnTable) // There the import itself may change what a name means.
            m_ids.emplace(cached(miss.name), cached(miss.id));
    }
}

void LookupResolver::create(const std::vector<Miss*>& misses, WriteBatch& batch)
{
    const size_t width = m_parents.layout().inserted.size();
    std::vector<Value> values(misses.size() * width);
    std::vector<Row> rows(misses.size());
    for (size_t index = 0; index < misses.size(); ++index) {
        values[index * width] = misses[index]->name;
        for (size_t slot = 1; slot < width; ++slot)
            values[index * width + slot] = Value::ofText(m_importTimes[slot]);
        rows[index] = &values[index * width];
    }

    std::vector<size_t> firstSpelling(misses.size());
    std::iota(firstSpelling.begin(), firstSpelling.end(), 0);
    if (!m_lookup.parent.columns[m_lookup.matchColumnIndex].comparesExactly)
        firstSpelling = m_parents.steps().groupKeys({{m_lookup.matchColumnIndex, 0}}, rows);

    for (size_t index = 0; index < misses.size(); ++index) {
        if (firstSpelling[index] == index)
            m_parents.add({Outcome::Inserted, misses[index]->firstRowIndex, rows[index]});
    }
    for (const RefusedChange& refused : m_parents.finish().refused) {
        const auto miss = std::ranges::lower_bound(misses, refused.change.index, {}, &Miss::firstRowIndex);
        (*miss)->refusal = refused.refusal;
    }

    // A parent that was refused as a duplicate is found here: someone else added it meanwhile.
    find(misses, batch);
    for (size_t index = 0; index < misses.size(); ++index) {
        const Miss& miss = *misses[index];
        if (firstSpelling[index] == index && !miss.refusal && miss.matchCount == 1)
            batch.newParents.push_back({m_slot, miss.id, miss.firstRowIndex});
    }
}

} // namespace rowferry
