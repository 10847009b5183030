#include "core/engine/run/Preparation.h"

#include "core/engine/Job.h"
#include "core/engine/LoadOrder.h"
#include "core/engine/UndoKey.h"
#include "core/engine/plan/Planner.h"
#include "core/engine/run/Emptying.h"
#include "core/engine/run/Ledger.h"
#include "core/mapping/ColumnNames.h"
#include "core/model/Text.h"
#include "core/source/UnusedOptions.h"

namespace rowferry {
namespace {

Failure decision(const ImportRecord& record, qsizetype fileIndex, const QString& message)
{
    return {Failure::Kind::NeedsDecision, noteAbout(record, fileIndex, message)};
}

void requireNoQuestions(const Plan& plan, const ImportRecord& record, qsizetype fileIndex)
{
    if (plan.questions.isEmpty())
        return;
    QStringList texts;
    QStringList hints;
    for (const Question& question : plan.questions) {
        texts.append(question.text);
        hints.append(question.commandLineHint);
    }
    hints.removeAll(QString());
    hints.removeDuplicates();
    Failure failure = decision(record, fileIndex, texts.join(u'\n'));
    failure.details = hints.join(u'\n');
    failure.raise();
}

void putInLoadOrder(ImportRecord& record, Database& database)
{
    QList<InputFile> inputs;
    for (const FileRecord& file : record.files)
        inputs.append({file.path, file.profile});
    QList<FileRecord> ordered;
    for (const InputFile& input : inLoadOrder(inputs, database)) {
        ordered.append(*std::ranges::find_if(record.files, [&](const FileRecord& file) {
            return file.path == input.path && file.profile == input.profile;
        }));
    }
    record.files = ordered;
}

// One set of options serves files for several tables, so each keeps only what is not about the others' columns.
void dropMappingsOfOtherTables(ImportRecord& record, Database& database)
{
    QHash<QString, QStringList> columnsOfTable;
    QStringList allColumns;
    for (const FileRecord& file : std::as_const(record.files)) {
        if (file.profile.columns.isEmpty() || columnsOfTable.contains(file.profile.table))
            continue;
        QStringList& names = columnsOfTable[file.profile.table];
        const Table table = database.findTable(file.profile.table).value_or(Table());
        for (const Column& column : table.columns)
            names.append(column.name);
        allColumns += names;
    }
    allColumns.removeDuplicates();
    const NameIndex anywhere(allColumns);
    for (FileRecord& file : record.files) {
        const QStringList names = columnsOfTable.value(file.profile.table);
        const NameIndex here(names);
        file.profile.columns.removeIf([&](const ColumnMapping& mapping) {
            return !names.isEmpty() && !here.find(mapping.column) && anywhere.find(mapping.column);
        });
    }
}

// A type that holds the values of both.
ColumnType widest(ColumnType a, const ColumnType& b, const DatabaseLimits& limits)
{
    using Kind = ColumnType::Kind;
    const auto wholeDigits = [](const ColumnType& type) {
        return type.kind == Kind::Integer ? static_cast<int>(QString::number(type.maximum).size())
                                          : type.precision.value_or(0) - type.scale.value_or(0);
    };
    const auto isExactNumber = [](const ColumnType& type) {
        return type.kind == Kind::Integer || type.kind == Kind::Decimal;
    };
    if (a == b)
        return a;
    if (a.kind == Kind::Integer && b.kind == Kind::Integer)
        return a.maximum > b.maximum ? a : b;
    if (!isExactNumber(a) || !isExactNumber(b))
        return {};
    const int scale = std::max(a.scale.value_or(0), b.scale.value_or(0));
    const int precision = std::max(wholeDigits(a), wholeDigits(b)) + scale;
    if (precision > limits.maxDecimalPrecision && !limits.decimalsAreDoubles)
        return {};
    a = a.kind == Kind::Decimal ? a : b;
    a.scale = scale;
    a.precision = precision;
    return a;
}

// The first file to go into a new table makes it, so it has to know what the others will bring.
void agreeOnNewTables(ImportRecord& record, const DatabaseLimits& limits)
{
    for (auto later = record.files.begin(); later != record.files.end(); ++later) {
        const auto first = std::ranges::find(record.files, later->table, &FileRecord::table);
        if (first == later || !first->createsTable)
            continue;
        for (const ColumnMapping& mapping : std::as_const(later->settled->columns)) {
            const ColumnMapping* made = first->settled->findMapping(mapping.column);
            if (!made && !mapping.leftOut) {
                throw decision(record, later - record.files.begin(),
                               Tr::tr("The new table %1 gets its columns from %2, which has no column %3.")
                                   .arg(first->table, first->displayName, mapping.column));
            }
            if (made && made->newType && mapping.newType)
                first->settled->mapping(mapping.column).newType = widest(*made->newType, *mapping.newType, limits);
        }
    }
}

void checkEarlierImports(JobContext& job, Database& database, const Fingerprints& fingerprints, qsizetype fileIndex)
{
    const FileRecord& file = job.record.files[fileIndex];
    const QString sizePrefix = QString::number(QFileInfo(file.path).size()) + u'-';
    for (const ImportRecord& earlier : job.history.listInto(job.record.databaseUrl, file.table, sizePrefix)) {
        if (earlier.id == job.record.id)
            continue;
        const EngineState state = EngineState::of(earlier);
        const std::optional<Checkpoint> checkpoint =
            state.ledgerOpen ? Ledger(database, earlier.id).peek() : state.checkpoint;
        if (!checkpoint || checkpoint->undoCounts)
            continue;
        Counts saved;
        for (const FileProgress& progress : checkpoint->files)
            saved += progress.counts;
        const bool partlySaved = !failedWithNothingSaved(earlier.status, saved) && !checkpoint->allFilesDone()
            && (checkpoint->commit > 0 || earlier.status == Status::Running);
        for (qsizetype index = 0; index < earlier.files.size(); ++index) {
            const FileRecord& other = earlier.files[index];
            const QString fingerprint = checkpoint->files.value(index).fingerprint;
            if (other.table != file.table || other.profile.reading.sheet != file.profile.reading.sheet)
                continue;
            const Counts counts = checkpoint->files.value(index).counts;
            const bool savedRows = counts.read() > counts[Outcome::Rejected];
            const bool sameContent = fingerprint.startsWith(sizePrefix) && fingerprint == fingerprints.of(file.path);
            if (partlySaved && !job.record.dryRun && (sameContent || other.path == file.path)) {
                throw Failure(
                    Failure::Kind::NeedsDecision,
                    Tr::tr("An earlier import of %1 into %2 is partly saved, so importing it again could double "
                           "rows. Resume that import, or forget it.")
                        .arg(file.displayName, file.table),
                    Tr::tr("Run \"rowferry-cli resume %1\" or \"rowferry-cli forget %1\".").arg(earlier.id),
                    Failure::Remedy::ResumeOrForget);
            }
            if (sameContent && checkpoint->allFilesDone() && savedRows)
                job.addNote(noteAbout(job.record, fileIndex,
                                      Tr::tr("The same file has already been imported into %1.").arg(file.table)));
        }
    }
}

// On a server, what stands before a dot is a schema. The dot in a file's name, as in sales.2024.csv, seldom means that.
void settleSchemaOfNewTable(FileRecord& file, Database& database)
{
    QString& table = file.profile.table;
    const bool isPostgresql = database.kind() == Connection::Kind::Postgresql;
    const bool isServer = isPostgresql || database.kind() == Connection::Kind::Mysql;
    if (!isServer || !file.profile.create || table.indexOf(u'.') <= 0 || database.findTable(table))
        return;
    const QString schema = table.section(u'.', 0, 0);
    if (!database.select(u"SELECT 1 FROM information_schema.schemata WHERE schema_name = ?"_s, {schema}).isEmpty())
        return;
    if (table != defaultTableName(file.path) && table != file.profile.reading.sheet) {
        throw Failure(Failure::Kind::NeedsDecision,
                      Tr::tr("There is no schema \"%1\" to make the table in. Name another with --table.").arg(schema));
    }
    const QString ownSchema = isPostgresql ? u"SELECT current_schema()"_s : u"SELECT DATABASE()"_s;
    table.prepend(database.select(ownSchema).value(0).value(0).toString() + u'.');
}

PreparedFile prepareFile(JobContext& job, Database& database, int fileIndex)
{
    ImportRecord& record = job.record;
    FileRecord& file = record.files[fileIndex];
    const auto onProgress = [&](double fraction) {
        job.meter.advance((fileIndex + fraction) / static_cast<double>(record.files.size()), fileIndex);
    };
    settleSchemaOfNewTable(file, database);
    PreparedFile prepared{openSource(file.path, file.profile.reading), {}};
    prepared.plan = makePlan(*prepared.source, file.profile, database,
                             {.workers = record.load.workers,
                              .stop = job.stop,
                              .onProgress = onProgress,
                              .replacedTables = replacedTables(record, database)});
    const Plan& plan = prepared.plan;
    requireNoQuestions(plan, record, fileIndex);
    if (record.dryRun && !plan.table.canRollBack)
        throw decision(record, fileIndex,
                       Tr::tr("%1 cannot roll back, so it allows no trial run.").arg(plan.table.name.display()));
    if (const std::optional<QString> obstacle = obstacleToUndo(plan); obstacle && record.keepsUndoData())
        throw decision(record, fileIndex, *obstacle);

    file.settled = plan.settled;
    file.columns = plan.fileColumns;
    const SourceInfo& info = prepared.source->info();
    file.lineEnd = info.lineEnd;
    file.hasByteOrderMark = info.hasByteOrderMark;
    file.table = plan.table.name.display();
    file.createsTable = plan.createsTable;
    for (const QString& note : info.notes + notesOnUnusedOptions(info) + plan.notes)
        job.addNote(noteAbout(record, fileIndex, note));
    return prepared;
}

} // namespace

std::optional<PreparedFile> prepareImport(JobContext& job, Database& database, const Fingerprints& fingerprints)
{
    ImportRecord& record = job.record;
    if (record.files.size() > 1) {
        putInLoadOrder(record, database);
        dropMappingsOfOtherTables(record, database);
    }

    std::optional<PreparedFile> prepared;
    std::optional<qint64> total = 0;
    try {
        for (int fileIndex = 0; fileIndex < record.files.size(); ++fileIndex) {
            prepared = prepareFile(job, database, fileIndex);
            const std::optional<qint64> count = prepared->plan.recordCount;
            total = total && count ? std::optional(*total + *count) : std::nullopt;
            checkEarlierImports(job, database, fingerprints, fileIndex);
        }
        agreeOnNewTables(record, database.limits());
    } catch (const Failure&) {
        for (FileRecord& file : record.files)
            file.settled.reset();
        throw;
    }
    record.total = total;
    return record.files.size() == 1 ? std::move(prepared) : std::nullopt;
}

Plan storedPlan(const JobContext& job, Database& database, Source& source, int fileIndex)
{
    Plan plan = makePlan(
        source, job.record.files[fileIndex].settled.value(), database,
        {.workers = job.record.load.workers, .stop = job.stop, .replacedTables = replacedTables(job.record, database)});
    requireNoQuestions(plan, job.record, fileIndex);
    if (plan.createsTable && job.state.checkpoint.commit > 0 && job.state.checkpoint.files[fileIndex].counts.read() > 0)
        throw decision(
            job.record, fileIndex,
            Tr::tr("The table %1 is gone, and with it the rows saved so far.").arg(plan.table.name.display()));
    return plan;
}

PreparedFile reopenFile(const JobContext& job, Database& database, int fileIndex)
{
    const FileRecord& file = job.record.files[fileIndex];
    PreparedFile prepared{openSource(file.path, file.settled.value().reading), {}};
    if (const qsizetype known = prepared.source->info().columns.size(); known < file.columns.size())
        prepared.source->addColumns(file.columns.mid(known));
    prepared.plan = storedPlan(job, database, *prepared.source, fileIndex);
    return prepared;
}

} // namespace rowferry
