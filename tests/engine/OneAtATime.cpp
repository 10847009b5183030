#include "tests/engine/OneAtATime.h"

namespace rowferry::test {

bool OneAtATime::same(const QString& a, const QString& b) const
{
    return !a.isEmpty() && a.compare(b, schema.caseless ? Qt::CaseInsensitive : Qt::CaseSensitive) == 0;
}

// Whether every constraint does.
bool OneAtATime::holds(const QList<Item>& table) const
{
    return std::ranges::all_of(table, [&](const Item& item) {
        const auto count = [&](const QString& value, QString Item::*column) {
            return std::ranges::count_if(table, [&](const Item& other) { return same(value, other.*column); });
        };
        return item.quantity.toInt() >= 0 && (!schema.uniqueCode || count(item.code, &Item::code) == 1)
            && (!schema.uniqueEmail || count(item.email, &Item::email) <= 1)
            && (!schema.bossIsChecked || item.boss.isEmpty() || count(item.boss, &Item::code) == 1);
    });
}

Outcome OneAtATime::change(QList<Item>& table, const Item& item, Mode mode) const
{
    const auto matches = [&](const Item& other) { return needsKey(mode) && same(item.code, other.code); };
    const auto found = std::ranges::find_if(table, matches);
    if (std::ranges::count_if(table, matches) > 1 || (found == table.end() && mode == Mode::Update))
        return Outcome::Rejected;
    if (found == table.end() ? mode == Mode::Delete : mode == Mode::SkipExisting)
        return Outcome::Skipped;
    if (found == table.end()) {
        table.append(item);
        return Outcome::Inserted;
    }
    if (mode == Mode::Delete) {
        table.erase(found);
        return Outcome::Deleted;
    }
    const Item updated{found->code, item.email, item.quantity, item.group, item.boss};
    return std::exchange(*found, updated) == updated ? Outcome::Unchanged : Outcome::Updated;
}

Outcome OneAtATime::apply(Item item, Mode mode, bool createMissing)
{
    bool isNumber = item.quantity.isEmpty();
    if (!isNumber)
        item.quantity.toInt(&isNumber);
    const auto group = std::ranges::find_if(groups, [&](const QString& name) { return same(item.group, name); });
    const bool groupIsNew = !item.group.isEmpty() && group == groups.end();
    if (item.code.isEmpty() || !isNumber || (groupIsNew && !createMissing))
        return Outcome::Rejected;
    if (group != groups.end())
        item.group = *group;

    QList<Item> table = items;
    const Outcome outcome = change(table, item, mode);
    if (!holds(table))
        return Outcome::Rejected;
    items = table;
    if (groupIsNew && (outcome == Outcome::Inserted || outcome == Outcome::Updated))
        groups.append(item.group);
    return outcome;
}

} // namespace rowferry::test
