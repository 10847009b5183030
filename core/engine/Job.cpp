#include "core/engine/Job.h"

#include "core/engine/plan/Planner.h"
#include "core/engine/run/JobRunner.h"
#include "core/engine/run/Work.h"
#include "core/model/Text.h"
#include "core/model/storage/Files.h"
#include "core/target/connections/SavedConnections.h"

#include <QFileInfo>

namespace rowferry {
namespace {

using namespace std::chrono_literals;

FileRecord fileRecordFor(const InputFile& input)
{
    const QFileInfo info(input.path);
    FileRecord file{.path = info.absoluteFilePath(), .displayName = info.fileName(), .profile = input.profile};
    if (input.path == u"-") {
        file.displayName = Tr::tr("standard input");
        if (file.profile.table.isEmpty())
            throw Failure(Failure::Kind::NeedsDecision,
                          Tr::tr("Standard input has no name to give the table. Name it with --table."));
    }
    if (file.profile.table.isEmpty())
        file.profile.table = defaultTableName(input.path);
    if (file.profile.reading.sheet)
        file.displayName = Tr::tr("%1, sheet %2").arg(file.displayName, *file.profile.reading.sheet);
    return file;
}

bool isActive(Status status)
{
    return status == Status::Queued || status == Status::Running;
}

std::shared_ptr<ImportLock> lockOf(const History& history, const ImportId& id)
{
    std::shared_ptr<ImportLock> lock = history.tryLock(id);
    if (!lock)
        throw Failure(Failure::Kind::NeedsDecision, Tr::tr("Import %1 is already running.").arg(id));
    return lock;
}

} // namespace

Job queueImport(const History& history, const ImportRequest& request, const QString& password)
{
    if (request.files.isEmpty())
        throw Failure(Failure::Kind::NeedsDecision, Tr::tr("There is no file to import."));
    ImportRecord record{.database = withoutPassword(request.database),
                        .databaseUrl = resolveConnection(request.database).url(),
                        .load = request.load,
                        .dryRun = request.dryRun,
                        .undoable = request.undoable,
                        .importTime = QDateTime::currentDateTimeUtc()};
    for (const InputFile& input : request.files)
        record.files.append(fileRecordFor(input));

    // Until its copy is whole, a stream's file is missing, so that no part of it can be resumed as if it were all.
    QList<qsizetype> streams;
    for (qsizetype index = 0; index < request.files.size(); ++index) {
        if (isStream(request.files[index].path)) {
            streams.append(index);
            record.files[index].path.clear();
        }
    }
    Job job{.password = password, .lock = history.add(record)};
    job.id = record.id;
    try {
        for (const qsizetype index : streams) {
            record.files[index].path = history.folderOf(record.id) + u"/input-%1"_s.arg(index);
            copyStream(request.files[index].path, record.files[index].path);
            history.save(record);
        }
    } catch (const Failure&) {
        history.remove(record.id);
        throw;
    }
    return job;
}

ImportRecord runJob(const History& history, Job job, JobControl& control)
{
    ImportRecord record{.id = job.id, .status = Status::Failed};
    try {
        record = history.find(job.id).value_or(record);
        if (!job.lock)
            job.lock = lockOf(history, job.id);
        record = history.find(job.id).value_or(record);
        if (job.kind != Job::Kind::Import) {
            if (isActive(record.status)) // Yet the lock is ours.
                record.status = Status::Interrupted;
            const bool nothingLeft = record.status == Status::Undone
                ? job.kind != Job::Kind::Retry
                : record.status == Status::Completed && job.kind == Job::Kind::Resume;
            if (nothingLeft)
                return record;
            if (const std::optional<QString> obstacle = obstacleTo(job.kind, record))
                throw Failure(Failure::Kind::NeedsDecision, *obstacle);
        }
        return runWork(history, record, job, control);
    } catch (const Failure& failure) {
        record.failure = failure;
        return record;
    }
}

void forgetImport(const History& history, const ImportId& id, const QString& password)
{
    const std::shared_ptr<ImportLock> lock = lockOf(history, id);
    try {
        if (const std::optional<ImportRecord> record = history.find(id);
            record && EngineState::of(*record).ledgerOpen) {
            const Deadline deadline(5s);
            Ledger(*Database::open(connectionOf(*record, password), {.stop = deadline.token()}), id).remove();
        }
    } catch (const Failure&) {
        // A damaged record, or a database that is gone, must not keep an import in the history for ever.
    }
    history.remove(id);
}

Connection connectionOf(const ImportRecord& record, const QString& password)
{
    const bool stillSaved = record.database != record.databaseUrl
        && std::ranges::any_of(savedConnections(), [&](const SavedConnection& saved) {
                                return saved.name == record.database && saved.connection.url() == record.databaseUrl;
                            });
    Connection connection = resolveConnection(stillSaved ? record.database : record.databaseUrl);
    if (!password.isEmpty())
        connection.password = password;
    return connection;
}

std::optional<QString> obstacleTo(Job::Kind kind, const ImportRecord& record)
{
    if (kind == Job::Kind::Import)
        return std::nullopt;
    if (isActive(record.status))
        return Tr::tr("This import is still running.");
    if (record.status == Status::Undone)
        return Tr::tr("This import has been undone.");
    if (EngineState::of(record).commitInDoubt)
        return commitInDoubtText();

    if (kind == Job::Kind::Resume) {
        if (record.status == Status::Completed)
            return Tr::tr("This import is complete.");
        if (std::ranges::any_of(record.files, [](const FileRecord& file) { return file.path.isEmpty(); }))
            return Tr::tr("This import ended before all of its input had arrived.");
        return std::nullopt;
    }
    if (record.dryRun)
        return Tr::tr("This was a trial run, which saved nothing.");
    if (kind == Job::Kind::Undo)
        return record.undoable ? std::nullopt
                               : std::optional(Tr::tr("This import was made without \"Allow undo\" (--undoable)."));
    if (record.undoCounts)
        return Tr::tr("This import is being undone.");
    if (record.status == Status::Interrupted)
        return Tr::tr("This import was interrupted. Resume it first.");
    if (isAllOrNothing(record) && record.status != Status::Completed)
        return Tr::tr("This import is all or nothing, and saved nothing. Correct the file and import it again.");
    return std::nullopt;
}

bool failedWithNothingSaved(Status status, const Counts& counts)
{
    return status == Status::Failed
        && counts[Outcome::Inserted] + counts[Outcome::Updated] + counts[Outcome::Deleted] == 0;
}

} // namespace rowferry
