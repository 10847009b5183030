#include "core/engine/run/Emptying.h"

#include "core/engine/plan/Referrers.h"
#include "core/engine/undo/UndoRecorder.h"
#include "core/model/Text.h"

namespace rowferry {
namespace {

// MySQL checks a key at each row that it deletes, so the rows of a table that refers to itself would hold each other.
void clearReferencesToItself(Database& database, const Table& table)
{
    if (database.kind() != Connection::Kind::Mysql || table.hasTriggers)
        return;
    for (const ForeignKey& key : table.foreignKeys) {
        const auto nullable = std::ranges::find_if(table.columns, [&](const Column& column) {
            return column.nullable && !column.computed && key.childColumns.contains(column.name);
        });
        if (key.parent == table.name && nullable != table.columns.end())
            database.execute(
                u"UPDATE %1 SET %2 = NULL"_s.arg(database.quoted(table.name), database.quoted(nullable->name)));
    }
}

qint64 deleteAllRows(Database& database, const Table& table)
{
    // They need not be in the way: where a key is deferred, the new rows may take the place of the old.
    const QStringList referrers = referringTables(database, table, [](const ForeignKey&) { return true; });
    try {
        clearReferencesToItself(database, table);
        return database.execute("DELETE FROM "_L1 + database.quoted(table.name));
    } catch (const Failure& failure) {
        if (failure.kind != Failure::Kind::Fatal || referrers.isEmpty())
            throw;
        throw Failure(Failure::Kind::NeedsDecision,
                      Tr::tr("%1 cannot be emptied, because rows of these tables refer to it: %2. Add new and update "
                             "existing rows instead (--mode upsert).")
                          .arg(table.name.display(), referrers.join(", "_L1)),
                      failure.details);
    }
}

} // namespace

QList<TableName> replacedTables(const ImportRecord& record, Database& database)
{
    QStringList names;
    for (const FileRecord& file : record.files) {
        if (file.profile.mode == Mode::Replace && record.files.size() > 1)
            names.append(file.profile.table);
    }
    names.removeDuplicates();
    QList<TableName> tables;
    for (const QString& name : std::as_const(names)) {
        if (const std::optional<Table> table = database.findTable(name))
            tables.append(table->name);
    }
    return tables;
}

void emptyReplacedTables(JobContext& job, Session& session, const Plan& firstPlan)
{
    Database& database = session.database();
    const QList<FileRecord>& files = job.record.files;
    for (auto index = static_cast<int>(files.size()); index-- > 0;) {
        const FileRecord& file = files[index];
        const bool isFirstIntoTable = std::ranges::find(files, file.table, &FileRecord::table) - files.begin() == index;
        if (file.profile.mode != Mode::Replace || !isFirstIntoTable)
            continue;
        const Plan plan = index == 0 ? firstPlan : reopenFile(job, database, index).plan;
        if (plan.createsTable)
            continue;
        session.beginWork();
        if (job.record.keepsUndoData())
            UndoRecorder(database, plan, {}, index, job.undoLog).recordWholeTable();
        session.next().files[index].replacedRows = deleteAllRows(database, plan.table);
        session.next().undoBytes = job.undoLog.size();
    }
}

} // namespace rowferry
