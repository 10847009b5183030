#pragma once

#include "core/model/Counts.h"
#include "core/model/Profile.h"

namespace rowferry::test {

// What the engine promises, written as plainly as can be: a table in memory that takes one record at a time.
// An empty string is NULL.
struct OneAtATime
{
    struct Item
    {
        QString code; // The key.
        QString email;
        QString quantity; // A whole number that is not negative.
        QString group; // The name of a parent.
        QString boss; // The code of another item.

        bool operator==(const Item&) const = default;
    };

    struct Schema
    {
        bool uniqueCode = true;
        bool uniqueEmail = false;
        bool bossIsChecked = false;
        bool caseless = false;
    };

    Outcome apply(Item item, Mode mode, bool createMissing);

    Schema schema;
    QList<Item> items;
    QStringList groups;

private:
    bool same(const QString& a, const QString& b) const;
    bool holds(const QList<Item>& table) const;
    Outcome change(QList<Item>& table, const Item& item, Mode mode) const;
};

} // namespace rowferry::test
