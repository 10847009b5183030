#include "core/engine/preview/DatabaseOverview.h"

#include "core/engine/LoadOrder.h"
#include "core/history/History.h"
#include "core/target/Database.h"
#include "core/target/connections/SavedConnections.h"

#include <QFileInfo>

namespace rowferry {

DatabaseChoice resolveDatabase(const QString& nameOrUrl)
{
    const Connection connection = resolveConnection(nameOrUrl);
    const bool isUrl = Connection::isUrl(nameOrUrl);
    return {withoutPassword(nameOrUrl), isUrl ? connection.displayName() : nameOrUrl, connection};
}

QList<DatabaseChoice> knownDatabases(const History& history)
{
    constexpr qsizetype maxRecentCount = 8;
    QList<DatabaseChoice> choices;
    QSet<QString> seenUrls;
    for (const SavedConnection& saved : savedConnections()) {
        choices.append({saved.name, saved.name, saved.connection});
        seenUrls.insert(saved.connection.url());
    }
    const qsizetype maxCount = choices.size() + maxRecentCount;
    for (const ImportRecord& record : history.list()) {
        if (choices.size() == maxCount)
            break;
        if (!Connection::isUrl(record.database) || seenUrls.contains(record.databaseUrl))
            continue;
        seenUrls.insert(record.databaseUrl);
        const Connection connection = Connection::fromUrl(record.databaseUrl);
        if (connection.kind != Connection::Kind::Sqlite || QFileInfo::exists(connection.database))
            choices.append({record.databaseUrl, connection.displayName(), connection});
    }
    return choices;
}

QStringList listTables(const Connection& connection, bool createFile, const std::stop_token& stop)
{
    QStringList names;
    for (const TableName& name : Database::open(connection, {.createFile = createFile, .stop = stop})->tableNames())
        names.append(name.display());
    return names;
}

QMap<QString, qint64> countTableRows(const Connection& connection, const QStringList& tables,
                                     const std::stop_token& stop)
{
    const std::unique_ptr<Database> database = Database::open(connection, {.stop = stop});
    QMap<QString, qint64> counts;
    for (const QString& name : tables) {
        if (const std::optional<Table> table = database->findTable(name)) {
            const QString sql = QStringLiteral("SELECT COUNT(*) FROM ") + database->quoted(table->name);
            counts.insert(name, database->select(sql).first().first().toLongLong());
        }
    }
    return counts;
}

QList<int> loadOrderOf(const QList<InputFile>& files, const Connection& connection, const std::stop_token& stop)
{
    QList<int> indexes;
    for (const InputFile& next : inLoadOrder(files, *Database::open(connection, {.stop = stop}))) {
        for (int index = 0; index < files.size(); ++index) {
            const bool isSame =
                files[index].path == next.path && files[index].profile.reading.sheet == next.profile.reading.sheet;
            if (isSame && !indexes.contains(index)) {
                indexes.append(index);
                break;
            }
        }
    }
    return indexes;
}

} // namespace rowferry
