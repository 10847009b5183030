// The commands that write to a database.

#include "app/cli/Commands.h"
#include "app/cli/JobWatcher.h"
#include "app/cli/ProfileOptions.h"
#include "app/cli/Terminal.h"
#include "core/engine/ExportRejects.h"
#include "core/engine/Job.h"
#include "core/engine/LoadOrder.h"
#include "core/engine/plan/Planner.h"
#include "core/history/Retention.h"
#include "core/mapping/profile/ProfileFile.h"
#include "core/target/Database.h"
#include "core/target/connections/SavedConnections.h"

namespace rowferry::cli {
namespace {

constexpr int passwordAttempts = 3;

bool wantsAnotherPassword(const Connection& connection)
{
    try {
        Database::open(connection);
        return false;
    } catch (const Failure& failure) {
        return failure.remedy == Failure::Remedy::EnterPassword; // The job reports anything else.
    }
}

// Asked before the job starts, so that a mistyped password neither uses up standard input nor enters the history.
QString passwordFor(Connection connection)
{
    if (connection.kind == Connection::Kind::Sqlite || !isInteractive())
        return connection.password;
    for (int attempt = 0; attempt < passwordAttempts && wantsAnotherPassword(connection); ++attempt) {
        const std::optional<QString> password = askSecret(Tr::tr("Password for %1:").arg(connection.displayName()));
        if (!password)
            throw Failure(Failure::Kind::Stopped, Tr::tr("No password was given, so nothing was written."));
        connection.password = *password;
    }
    return connection.password;
}

// Files are saved after the job, when it would be too late to refuse their names.
void checkOutputs(const Arguments& arguments, const QStringList& inUse)
{
    if (const std::optional<QString> path = arguments.name("save-profile"))
        checkOutputPath(*path, inUse);
    if (const std::optional<QString> path = arguments.name("rejects"))
        checkOutputPath(*path, inUse + arguments.texts("profile") + arguments.texts("save-profile"));
}

bool hasBeenPlanned(const ImportRecord& record)
{
    return !record.files.isEmpty() && record.files.first().settled;
}

// Files that go to different tables share only what the user said, and each takes its table from its name.
Profile profileWorthSaving(const ImportRecord& record, const Profile& given)
{
    const FileRecord& first = record.files.first();
    const auto hasOtherTable = [&](const FileRecord& file) { return file.profile.table != first.profile.table; };
    if (std::ranges::any_of(record.files, hasOtherTable))
        return given;
    return profileToSave(first.profile, {.settled = *first.settled, .fileColumns = first.columns});
}

ImportRecord runWatched(const History& history, Job job)
{
    JobWatcher watcher;
    return runJob(history, std::move(job), watcher.control());
}

// Saves the files that the options ask for, and reports. `saveMore` is for those of one command alone.
Exit conclude(const Arguments& arguments, const History& history, ImportRecord record, Report::Subject subject,
              const std::function<void(const ImportRecord&)>& saveMore = {})
{
    const bool refused = record.failure && record.failure->kind == Failure::Kind::NeedsDecision;
    if (refused && !history.find(record.id))
        throw Failure(*record.failure);

    RejectExport saved;
    try {
        const std::optional<QString> path = arguments.name("rejects");
        if (path && !refused && hasBeenPlanned(record))
            saved = exportRejects(history, record, {*path});
        if (saveMore && !refused)
            saveMore(record);
    } catch (const Failure& failure) {
        // Never one that needs a decision, which would claim that nothing was written.
        if (record.failure)
            record.failure->message += u'\n' + failure.message;
        else
            record.failure = Failure(Failure::Kind::Fatal, failure.message, failure.details);
    }

    const Report report(history, record, subject);
    if (arguments.has("json"))
        report.printJson();
    else if (refused)
        report.printFailure();
    else
        report.printText(saved.paths);
    return report.exit();
}

void forgetExpiredImports(const History& history)
{
    for (const ImportId& id : expiredImports(history)) {
        try {
            forgetImport(history, id);
        } catch (const Failure&) {
            // Someone is using it. The next import tries again.
        }
    }
}

QList<InputFile> inputsFrom(const Arguments& arguments, const Profile& profile)
{
    const qsizetype standardInputs = arguments.operands().count(u"-"_s);
    if (standardInputs > 1)
        throw wrongCall(Tr::tr("Standard input can be read only once."));
    if (standardInputs > 0 && profile.table.isEmpty())
        throw wrongCall(Tr::tr("Standard input has no name that could be the table's. Add --table NAME."));
    if (arguments.has("all-sheets") && arguments.has("sheet"))
        throw wrongCall(Tr::tr("Give either --sheet or --all-sheets."));
    return listInputs(arguments.operands(), profile, arguments.has("all-sheets"));
}

Exit runOnEarlierImport(const Arguments& arguments, Job::Kind kind)
{
    const History history;
    const ImportRecord record = requireImport(history, arguments.operands().first());
    const LoadOptions load = loadOptionsFrom(arguments, record.load);
    checkOutputs(arguments, filesInUse(record));

    const bool hasWork =
        !obstacleTo(kind, record) && !(kind == Job::Kind::Resume && record.status == Status::Completed);
    const Job job{kind, record.id, hasWork ? passwordFor(connectionOf(record)) : QString(), load};
    const ImportRecord result = runWatched(history, job);
    const bool undoes = kind == Job::Kind::Undo || (kind == Job::Kind::Resume && result.undoCounts);
    return conclude(arguments, history, result, undoes ? Report::Subject::Undo : Report::Subject::Import);
}

} // namespace

Exit runImport(const Arguments& arguments)
{
    const std::optional<QString> database = arguments.name("db");
    if (!database)
        throw wrongCall(Tr::tr("Name the database with --db, such as --db sqlite:shop.db."));
    const Profile profile = profileFrom(arguments);
    const LoadOptions load = loadOptionsFrom(arguments);
    const ImportRequest request{inputsFrom(arguments, profile), withoutPassword(*database), load,
                                arguments.has("dry-run"), arguments.has("undoable")};

    const Connection connection = resolveConnection(request.database);
    QStringList inUse{connection.database};
    for (const InputFile& file : request.files)
        inUse.append(file.path == u'-' ? u"/dev/stdin"_s : file.path);
    checkOutputs(arguments, inUse);

    const History history;
    forgetExpiredImports(history);
    const ImportRecord result = runWatched(history, queueImport(history, request, passwordFor(connection)));
    return conclude(arguments, history, result, Report::Subject::Import, [&](const ImportRecord& record) {
        if (const std::optional<QString> path = arguments.name("save-profile"); path && hasBeenPlanned(record))
            saveProfile(profileWorthSaving(record, profile), *path);
    });
}

Exit runResume(const Arguments& arguments)
{
    return runOnEarlierImport(arguments, Job::Kind::Resume);
}

Exit runRetry(const Arguments& arguments)
{
    return runOnEarlierImport(arguments, Job::Kind::Retry);
}

Exit runUndo(const Arguments& arguments)
{
    return runOnEarlierImport(arguments, Job::Kind::Undo);
}

} // namespace rowferry::cli
