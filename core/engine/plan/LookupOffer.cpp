#include "core/engine/plan/LookupOffer.h"

#include "core/engine/plan/Lookups.h"
#include "core/mapping/Suggestions.h"
#include "core/target/Database.h"

namespace rowferry {

QList<LookupOffer> offerLookups(const Table& table, Database& database)
{
    QList<LookupOffer> offers;
    for (const Column& column : table.columns) {
        const ForeignKey* key = foreignKeyOn(table, column.name);
        const std::optional<Table> parent = key ? database.findTable(key->parent.display()) : std::nullopt;
        const std::optional<int> idIndex = parent ? referencedColumn(*parent, key) : std::nullopt;
        const auto match = idIndex ? suggestMatchColumn(*parent, parent->columns[*idIndex].name) : std::nullopt;
        if (!match)
            continue;

        LookupOffer offer{column.name, {key->parent.display(), *match}};
        for (int index = 0; index < parent->columns.size(); ++index) {
            if (index != idIndex)
                offer.matchColumns.append(parent->columns[index].name);
        }
        offer.canCreateMissing = neededBesidesName(*parent, *parent->columnIndex(*match), *idIndex).isEmpty();
        offers.append(offer);
    }
    return offers;
}

} // namespace rowferry
