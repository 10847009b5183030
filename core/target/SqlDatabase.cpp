#include "core/target/SqlDatabase.h"

#include "core/model/Text.h"
#include "core/target/PortableSteps.h"

#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

#include <condition_variable>

namespace rowferry {
namespace {

QString nextLinkName()
{
    static std::atomic<qint64> count = 0;
    return u"rowferry-target-%1"_s.arg(++count);
}

void removeLink(QSqlDatabase& link)
{
    const QString name = link.connectionName();
    link = {};
    if (!name.isEmpty())
        QSqlDatabase::removeDatabase(name);
}

// Qt's drivers print each error that they also return, which would put every refused row on the terminal. Qt also
// complains at exit of a connection that is still being made.
void silenceDrivers()
{
    static constexpr std::array<QStringView, 3> noise{u"QODBC", u"Unable to free statement", u"'rowferry-target-"};
    static std::atomic<QtMessageHandler> next;
    const QtMessageHandler filter = [](QtMsgType type, const QMessageLogContext& context, const QString& message) {
        const QtMessageHandler handler = next;
        if (handler && std::ranges::none_of(noise, [&](QStringView words) { return message.contains(words); }))
            handler(type, context, message);
    };
    if (const QtMessageHandler previous = qInstallMessageHandler(filter); previous != filter)
        next = previous;
}

// Shared with the thread that connects. Whichever lets go last removes a link that was not taken.
struct Attempt
{
    ~Attempt() { removeLink(link); }

    QSqlDatabase link;
    std::mutex mutex;
    std::condition_variable_any ended;
    std::optional<bool> opened;
};

// The exact spelling, else the one that differs only in case.
std::optional<TableName> matchingName(const QList<TableName>& names, const QString& typed, const QString& ownSchema)
{
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        QList<TableName> found;
        for (const TableName& name : names) {
            const TableName full{name.schema.isEmpty() ? ownSchema : name.schema, name.name};
            if (typed.compare(name.display(), sensitivity) == 0 || typed.compare(full.display(), sensitivity) == 0)
                found.append(name);
        }
        if (found.size() == 1 || (!found.isEmpty() && sensitivity == Qt::CaseSensitive))
            return found.first();
    }
    return std::nullopt;
}

} // namespace

SqlDatabase::SqlDatabase(Connection connection, const OpenOptions& options)
    : m_connection(std::move(connection))
    , m_options(options)
    , m_watchdog(options)
{
    silenceDrivers();
}

SqlDatabase::~SqlDatabase()
{
    m_watchdog.finish();
    removeLink(m_link);
}

QSqlDatabase SqlDatabase::newLink(const QString& driverName)
{
    if (!QSqlDatabase::isDriverAvailable(driverName))
        throw Failure(Failure::Kind::Fatal, Tr::tr("Qt's database driver %1 is not installed.").arg(driverName));
    return QSqlDatabase::addDatabase(driverName, nextLinkName());
}

QSqlDatabase SqlDatabase::newLink(QSqlDriver* driver)
{
    return QSqlDatabase::addDatabase(driver, nextLinkName());
}

std::optional<QSqlError> SqlDatabase::connect(QSqlDatabase link, const std::function<void(QSqlDatabase&)>& onOpened)
{
    // A driver that keeps to the time-out then ends by itself.
    constexpr std::chrono::seconds patience = connectTimeout + std::chrono::seconds(1);
    link.setNumericalPrecisionPolicy(QSql::HighPrecision);
    const auto attempt = std::make_shared<Attempt>();
    attempt->link = std::exchange(link, {});
    std::thread([attempt, onOpened] {
        const bool opened = attempt->link.open();
        if (opened && onOpened)
            onOpened(attempt->link);
        const std::scoped_lock lock(attempt->mutex);
        attempt->opened = opened;
        attempt->ended.notify_all();
    }).detach();

    std::unique_lock lock(attempt->mutex);
    if (!attempt->ended.wait_for(lock, m_options.stop, patience, [&] { return attempt->opened.has_value(); }))
        fail({DatabaseError::Cause::NoAnswer});
    removeLink(m_link);
    m_link = std::exchange(attempt->link, {});
    return *attempt->opened ? std::nullopt : std::optional(m_link.lastError());
}

std::optional<Table> SqlDatabase::findTable(const QString& name)
{
    const QString ownSchema = name.contains(u'.') ? dialect().ownSchema(*this) : QString();
    const std::optional<TableName> found = matchingName(tableNames(), name, ownSchema);
    return found ? std::optional(dialect().describe(*this, *found)) : std::nullopt;
}

Table SqlDatabase::designTable(const QString& name, const QList<Column>& columns) const
{
    Table table{.name = dialect().newTableName(name)};
    for (const Column& wanted : columns) {
        Column column = dialect().designColumn(wanted.type);
        column.name = wanted.name;
        column.nullable = wanted.nullable;
        table.columns.append(column);
    }
    return table;
}

void SqlDatabase::createTable(const Table& table)
{
    QStringList parts;
    for (const Column& column : table.columns)
        parts.append(quoted(column.name) + u' ' + column.declaredType + (column.nullable ? u""_s : u" NOT NULL"_s));
    for (const UniqueKey& key : table.uniqueKeys) {
        QStringList names;
        for (const int index : key.columnIndexes)
            names.append(quoted(table.columns[index].name));
        parts.append((key.primary ? u"PRIMARY KEY (%1)"_s : u"UNIQUE (%1)"_s).arg(names.join(u", ")));
    }
    execute(u"CREATE TABLE %1 (%2) %3"_s.arg(quoted(table.name), parts.join(u", "), dialect().createTableOptions()));
    if (!canRollBackSchemaChanges() && m_inTransaction)
        begin();
}

void SqlDatabase::begin()
{
    for (const QString& statement : dialect().beginStatement().split(u"; "_s))
        control(statement);
    m_inTransaction = true;
    m_savepointDepth = 0;
}

void SqlDatabase::commit()
{
    commitTransaction();
    m_inTransaction = false;
}

void SqlDatabase::rollback()
{
    if (isInTransaction()) {
        const Watchdog::Watch watch(m_watchdog);
        rollbackTransaction();
    }
    m_inTransaction = false;
}

// If this fails the link is gone, and the transaction with it.
void SqlDatabase::rollbackTransaction()
{
    QSqlQuery(m_link).exec(u"ROLLBACK"_s);
}

void SqlDatabase::savepoint()
{
    control(u"SAVEPOINT rowferry_%1"_s.arg(++m_savepointDepth));
}

void SqlDatabase::releaseSavepoint()
{
    control(u"RELEASE SAVEPOINT rowferry_%1"_s.arg(m_savepointDepth--));
}

void SqlDatabase::rollbackSavepoint()
{
    if (lostTransaction())
        return;
    control(u"ROLLBACK TO SAVEPOINT rowferry_%1"_s.arg(m_savepointDepth));
    SqlDatabase::releaseSavepoint();
}

std::unique_ptr<TableSteps> SqlDatabase::steps(const Table& table)
{
    std::unique_ptr<TableSteps> tuned = m_options.portable ? nullptr : tunedSteps(table);
    return tuned ? std::move(tuned) : std::make_unique<PortableSteps>(*this, table);
}

bool SqlDatabase::advanceSequence(const Table& table, int columnIndex, qint64 id)
{
    return dialect().advanceSequence(*this, table, columnIndex, id);
}

qint64 SqlDatabase::execute(const QString& sql, const QVariantList& parameters)
{
    return query(sql, parameters).numRowsAffected();
}

QList<QVariantList> SqlDatabase::select(const QString& sql, const QVariantList& parameters)
{
    const Watchdog::Watch running = watch();
    QSqlQuery result = query(sql, parameters);
    QList<QVariantList> rows;
    for (int width = 0; nextRow(result);) {
        width = width > 0 ? width : result.record().count();
        QVariantList& row = rows.emplace_back();
        for (int index = 0; index < width; ++index)
            row.append(result.value(index));
    }
    return rows;
}

bool SqlDatabase::hasRows(const TableName& table)
{
    return !select(dialect().anyRow(table)).isEmpty();
}

QSqlQuery SqlDatabase::query(const QString& sql, const QVariantList& parameters)
{
    const Watchdog::Watch running = watch();
    if (!parameters.isEmpty()) {
        QSqlQuery query = prepare(sql);
        run(query, parameters);
        return query;
    }
    QSqlQuery query(m_link);
    query.setForwardOnly(true);
    if (!query.exec(sql))
        fail(errorOf(query));
    return query;
}

QSqlQuery SqlDatabase::prepare(const QString& sql)
{
    const Watchdog::Watch running = watch();
    QSqlQuery query(m_link);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        fail(errorOf(query));
    return query;
}

void SqlDatabase::run(QSqlQuery& query, const QVariantList& parameters)
{
    for (int index = 0; index < parameters.size(); ++index)
        query.bindValue(index, parameters[index]);
    const Watchdog::Watch running = watch();
    if (!query.exec())
        fail(errorOf(query));
}

bool SqlDatabase::nextRow(QSqlQuery& query)
{
    const Watchdog::Watch running = watch();
    if (query.next())
        return true;
    if (query.lastError().isValid())
        fail(errorOf(query));
    return false;
}

Watchdog::Watch SqlDatabase::watch()
{
    throwIfStopped(m_options.stop);
    return Watchdog::Watch(m_watchdog);
}

DatabaseError SqlDatabase::errorOf(const QSqlQuery& query) const
{
    const QSqlError error = query.lastError();
    return dialect().classify(error.nativeErrorCode(),
                              error.databaseText().isEmpty() ? error.driverText() : error.databaseText());
}

void SqlDatabase::fail(DatabaseError error) const
{
    throwIfStopped(m_options.stop);
    if (m_watchdog.timedOut())
        error.cause = DatabaseError::Cause::TimedOut;
    throw DatabaseFailure(error, m_connection);
}

} // namespace rowferry
