#include "core/engine/LookupNames.h"

#include "core/model/Text.h"
#include "core/target/Database.h"

namespace rowferry {
namespace {

constexpr int mostNamesOffered = 5000;

QStringList namesIn(Database& database, const Lookup& lookup)
{
    const std::optional<Table> parent = database.findTable(lookup.table);
    if (!parent)
        return {};
    const QString limit =
        database.kind() == Connection::Kind::Odbc ? u"OFFSET 0 ROWS FETCH FIRST %1 ROWS ONLY"_s : u"LIMIT %1"_s;
    const QString sql = u"SELECT DISTINCT %1 FROM %2 WHERE %1 IS NOT NULL ORDER BY 1 %3"_s.arg(
        database.quoted(lookup.matchColumn), database.quoted(parent->name), limit.arg(mostNamesOffered));
    QStringList names;
    for (const QVariantList& row : database.select(sql))
        names.append(row.first().toString());
    return names;
}

} // namespace

QHash<int, QStringList> lookupNames(const ImportRecord& record, int fileIndex, const std::stop_token& stop)
{
    const FileRecord file = record.files.value(fileIndex);
    QHash<int, QStringList> names;
    std::unique_ptr<Database> database;
    const Profile settled = file.settled.value_or(Profile());
    for (const ColumnMapping& mapping : settled.columns) {
        const int fileColumn = mapping.sources.size() == 1 ? file.columns.indexOf(mapping.sources.first()) : -1;
        if (!mapping.lookup || fileColumn < 0)
            continue;
        if (!database)
            database = Database::open(connectionOf(record), {.stop = stop});
        names.insert(fileColumn, namesIn(*database, *mapping.lookup));
    }
    return names;
}

} // namespace rowferry
