#pragma once

#include "core/model/Profile.h"

namespace rowferry {

class Database;

// "Look up by name in product_categories", for a column with a foreign key of its own.
struct LookupOffer
{
    QString column;
    Lookup lookup; // On the likeliest of `matchColumns`.
    QStringList matchColumns; // All of the parent's but the id.
    bool canCreateMissing = false; // The parent needs nothing but that name.
};

QList<LookupOffer> offerLookups(const Table& table, Database& database);

} // namespace rowferry
