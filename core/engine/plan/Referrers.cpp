#include "core/engine/plan/Referrers.h"

#include "core/model/Text.h"
#include "core/target/Database.h"

namespace rowferry {
namespace {

bool hasReferringRows(Database& database, const ForeignKey& key)
{
    QStringList conditions;
    for (const QString& column : key.childColumns)
        conditions.append(database.quoted(column) + " IS NOT NULL"_L1);
    const QString sql = u"SELECT CASE WHEN EXISTS (SELECT 1 FROM %1 WHERE %2) THEN 1 ELSE 0 END"_s.arg(
        database.quoted(key.child), conditions.join(" AND "_L1));
    return database.select(sql).value(0).value(0).toInt() == 1;
}

} // namespace

QStringList referringTables(Database& database, const Table& table,
                            const std::function<bool(const ForeignKey&)>& counts)
{
    QStringList children;
    for (const ForeignKey& key : table.referencedBy) {
        if (key.child != table.name && counts(key) && hasReferringRows(database, key))
            children.append(key.child.display());
    }
    children.removeDuplicates();
    return children;
}

} // namespace rowferry
