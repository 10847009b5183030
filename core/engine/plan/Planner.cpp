#include "core/engine/plan/Planner.h"

#include "core/engine/plan/Steps.h"
#include "core/model/Text.h"
#include "core/source/Files.h"
#include "core/source/UnusedOptions.h"
#include "core/target/Database.h"

namespace rowferry {

namespace {

Plan planForMissingTable(Draft draft, Database& database)
{
    const QString& name = draft.profile.table;
    QStringList tables;
    for (const TableName& table : database.tableNames())
        tables.append(table.display());
    const QStringList near = nearNames(name, tables).mid(0, 3);

    Question question{
        .text = near.isEmpty() ? Tr::tr("There is no table \"%1\".").arg(name)
                               : Tr::tr("There is no table \"%1\". These come close: %2.").arg(name, listOf(near)),
        .commandLineHint = Tr::tr("Name another with --table, or have it made with --create."),
        .answers = {{Tr::tr("Create it"), [](Profile& profile) { profile.create = true; }}},
    };
    for (const QString& table : near)
        question.answers.append(
            {Tr::tr("Use \"%1\"").arg(table), [table](Profile& profile) { profile.table = table; }});
    draft.ask(std::move(question));
    draft.plan.table.name.name = name;
    draft.plan.unusedFileColumns = draft.plan.fileColumns;
    return draft.plan;
}

void addNotes(Draft& draft, const FileSurvey& survey)
{
    Plan& plan = draft.plan;
    QStringList unused = draft.freeFileColumns();
    for (const RowFilter& filter : std::as_const(plan.settled.filters))
        unused.removeAll(filter.source);
    if (!unused.isEmpty() && draft.profile.mode != Mode::Delete)
        plan.notes.append(Tr::tr("These columns of the file are not imported: %1.").arg(listOf(unused)));

    bool hasTwoDigitYears = false;
    for (int slot = 0; slot < plan.columns.size(); ++slot) {
        const PlannedColumn& planned = plan.columns[slot];
        if (const QString currency = planned.mapping.currency.value_or(QString());
            planned.type.isNumber() && !currency.isEmpty())
            plan.notes.append(Tr::tr("%1 is stored without its currency, %2.").arg(planned.mapping.column, currency));
        if (const ColumnSurvey* column = survey.ofSlot(slot); column && planned.type.isMoment())
            hasTwoDigitYears = hasTwoDigitYears || column->moments().hasTwoDigitYears();
    }
    if (const int first = plan.settled.reading.firstTwoDigitYear; hasTwoDigitYears)
        plan.notes.append(Tr::tr("Two-digit years are read as %1 to %2.").arg(first).arg(first + 99));
}

Plan finish(Draft& draft, const FileSurvey& survey)
{
    Plan& plan = draft.plan;
    std::vector<bool> used(plan.fileColumns.size());
    for (const PlannedColumn& planned : std::as_const(plan.columns)) {
        for (const int index : planned.sourceIndexes)
            used[index] = true;
        if (planned.mapping.fixedValue || !planned.sourceIndexes.isEmpty())
            draft.mappings[planned.columnIndex] = planned.mapping;
    }
    for (qsizetype index = 0; index < plan.fileColumns.size(); ++index) {
        if (!used[index])
            plan.unusedFileColumns.append(plan.fileColumns[index]);
    }
    addNotes(draft, survey);

    plan.settled.columns = draft.mappings;
    plan.settled.columns.removeIf([](const ColumnMapping& m) { return m.sources.isEmpty() && !m.fixedValue; });
    plan.settled.isSettled = true;
    if (survey.isComplete)
        plan.recordCount = survey.recordCount;
    return plan;
}

// JSON and XML name their columns in their records. With no records, they are planned like a header without rows.
void nameColumnsOfEmptyFile(Source& source, const Profile& profile, const std::optional<Table>& table)
{
    if (!source.info().columns.isEmpty() || source.read({}, 1, {})->next())
        return;
    if (!table) {
        throw Failure(Failure::Kind::NeedsDecision,
                      Tr::tr("The file has no rows, so there are no columns to make a new table from."));
    }
    QStringList names = profile.ignoredSources;
    for (const ColumnMapping& mapping : profile.columns)
        names += mapping.sources;
    for (const RowFilter& filter : profile.filters)
        names.append(filter.source);
    const NameIndex named(names);
    for (const auto& column : table->columns) {
        const ColumnMapping* mapping = profile.findMapping(column.name);
        const bool isSettled = mapping && (mapping->leftOut || mapping->fixedValue || !mapping->sources.isEmpty());
        if (!column.computed && !isSettled && !named.find(column.name))
            names.append(column.name);
    }
    source.addColumns(names);
}

// Nearly always the first round is the last. It is repeated once if fields turn up that the source's sample lacked.
template <typename Round>
auto withLateColumns(Source& source, bool mayHaveLateColumns, const Round& round)
{
    FileSurvey survey;
    auto result = round(mayHaveLateColumns, survey);
    if (!mayHaveLateColumns || survey.lateColumns.isEmpty())
        return result;
    source.addColumns(survey.lateColumns);
    return round(false, survey);
}

} // namespace

QString defaultTableName(const QString& path)
{
    return dataFileBaseName(path);
}

Plan makePlan(Source& source, const Profile& profile, Database& database, const PlanningOptions& options)
{
    const std::optional<Table> table = database.findTable(profile.table);
    if (!table && !profile.create)
        return planForMissingTable(Draft(profile, source.info(), true), database);
    nameColumnsOfEmptyFile(source, profile, table);

    const DatabaseLimits limits = database.limits();
    const bool isThorough = options.depth == PlanningOptions::Depth::Thorough;
    const bool columnsAreFinal = source.info().columnsAreFinal || profile.isSettled;
    return withLateColumns(source, isThorough && !columnsAreFinal, [&](bool looksForColumns, FileSurvey& survey) {
        Draft draft(profile, source.info(), isThorough || columnsAreFinal);
        resolveFileOptions(draft);
        if (table) {
            draft.plan.table = *table;
            mapExistingTable(draft, limits);
        } else {
            mapNewTable(draft, limits);
        }
        planColumns(draft);
        chooseKey(draft);
        planLookups(draft, database);
        checkMode(draft, database, options);

        draft.wantsWholeFile = looksForColumns && draft.wantsLateColumns;
        if (!profile.isSettled)
            survey = settleConventions(draft, source, options);
        if (!draft.wantsWholeFile)
            survey.lateColumns.clear();
        if (!table) {
            chooseNewTypes(draft, survey, limits);
            designNewTable(draft, database);
        }
        checkSteps(draft);
        return finish(draft, survey);
    });
}

Profile profileToSave(const Profile& profile, const Plan& plan)
{
    Profile saved = profile;
    saved.headers = plan.fileColumns;
    saved.isSettled = false;
    saved.filters = plan.settled.filters;
    saved.columns = plan.settled.columns;

    // What this file showed need not hold for the next, so only the user's own conventions and types are kept.
    QStringList names;
    for (ColumnMapping& mapping : saved.columns) {
        names.append(mapping.column);
        mapping.decimalMark.reset();
        mapping.dateOrder.reset();
        mapping.currency.reset();
        mapping.newType.reset();
    }
    const NameIndex savedColumns(names);
    for (const ColumnMapping& given : profile.columns) {
        if (const std::optional<int> index = savedColumns.find(given.column))
            takeConventions(saved.columns[*index], given);
        else if (given.leftOut || !given.sources.isEmpty())
            saved.columns.append(given);
    }
    return saved;
}

Inspection inspect(Source& source, const PlanningOptions& options)
{
    return withLateColumns(source, !source.info().columnsAreFinal, [&](bool, FileSurvey& survey) {
        const Profile profile{.reading = source.info().settings};
        const DatabaseLimits limits{.maxNameBytes = std::numeric_limits<int>::max()};
        Draft draft(profile, source.info(), true);
        mapNewTable(draft, limits);
        planColumns(draft);
        draft.wantsWholeFile = true;
        survey = settleConventions(draft, source, options);
        chooseNewTypes(draft, survey, limits);

        Inspection inspection{source.info(), survey.recordCount};
        inspection.info.notes += notesOnUnusedOptions(source.info());
        for (const PlannedColumn& planned : std::as_const(draft.plan.columns))
            inspection.types.append(*planned.mapping.newType);
        return inspection;
    });
}

} // namespace rowferry
