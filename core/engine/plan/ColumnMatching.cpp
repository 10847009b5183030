#include "core/engine/plan/Steps.h"
#include "core/model/Text.h"
#include "core/model/TimeStamp.h"

namespace rowferry {

namespace {

bool saysWhereFrom(const ColumnMapping& mapping)
{
    return !mapping.sources.isEmpty() || mapping.fixedValue || mapping.leftOut;
}

bool hasSteps(const ColumnMapping& mapping)
{
    return !mapping.valueTable.isEmpty() || !mapping.transforms.isEmpty() || !mapping.rules.isEmpty() || mapping.lookup;
}

void mergeMapping(ColumnMapping& into, const ColumnMapping& later)
{
    if (saysWhereFrom(later)) {
        into.leftOut = later.leftOut;
        into.fixedValue = later.leftOut ? std::nullopt : later.fixedValue;
        into.sources = later.leftOut || later.fixedValue ? QStringList() : later.sources;
        into.joiner = later.joiner;
    }
    into.valueTable = later.valueTable + into.valueTable;
    into.transforms += later.transforms;
    into.rules += later.rules;
    if (later.lookup && into.lookup && later.lookup->table.isEmpty())
        into.lookup->createMissing = later.lookup->createMissing;
    else if (later.lookup)
        into.lookup = later.lookup;
    into.keepIfBlank = into.keepIfBlank || later.keepIfBlank;
    takeConventions(into, later);
}

void askAboutUnknownColumn(Draft& draft, const QString& name)
{
    Question question{
        .text = Tr::tr("The table %1 has no column \"%2\".").arg(draft.plan.table.name.display(), name),
        .commandLineHint = Tr::tr("Its columns are: %1.").arg(listOf(draft.tableColumnNames())),
    };
    for (const QString& column : nearNames(name, draft.tableColumnNames()).mid(0, 3)) {
        question.answers.append({Tr::tr("Use \"%1\"").arg(column),
                                 [name, column](Profile& profile) { profile.mapping(name).column = column; }});
    }
    question.answers.append({Tr::tr("Leave %1 out").arg(name), [name](Profile& profile) {
                                 profile.columns.removeIf([&](const ColumnMapping& m) { return m.column == name; });
                             }});
    if (draft.plan.createsTable)
        draft.askUnlessColumnsFollow(std::move(question));
    else
        draft.ask(std::move(question));
}

void askAboutMissingSource(Draft& draft, const QString& column, const QString& source)
{
    const QStringList free = draft.freeFileColumns();
    const bool isFromProfile = draft.profile.headers.contains(source);
    Question question{
        .text = isFromProfile ? Tr::tr("The profile expects \"%1\" for %2, but this file lacks it.").arg(source, column)
                              : Tr::tr("The file has no column \"%1\" to fill %2 from.").arg(source, column),
        .commandLineHint = Tr::tr("Name another with --map SOURCE=%1, or do without with --ignore \"%2\". The file's "
                                  "columns are: %3.")
                               .arg(column, source, listOf(draft.plan.fileColumns)),
        .column = column,
    };
    QStringList offered = nearNames(column, free).mid(0, 1) + likelyNames(source, free);
    offered.removeDuplicates();
    for (const QString& other : offered) {
        question.answers.append(draft.editing(column, Tr::tr("Use \"%1\"").arg(other), [=](ColumnMapping& mapping) {
            std::ranges::replace(mapping.sources, source, other);
        }));
    }
    question.answers.append(draft.leavingOut(column));
    draft.askUnlessColumnsFollow(std::move(question));
}

// Leaves exact names in the mapping, and returns those that the file lacks. Ignoring a column wins over mapping it.
QStringList resolveSources(const Draft& draft, ColumnMapping& mapping, const NameIndex& ignoredNames)
{
    QStringList found;
    QStringList missing;
    for (const QString& source : std::as_const(mapping.sources)) {
        const std::optional<int> index = draft.fileColumns.find(source);
        if (index && !draft.ignored[*index])
            found.append(draft.plan.fileColumns[*index]);
        else if (!index && ignoredNames.matches(source).isEmpty())
            missing.append(source);
    }
    mapping.leftOut = mapping.leftOut || (found.isEmpty() && !mapping.sources.isEmpty());
    mapping.sources = found;
    return missing;
}

// The names that are still open to matching, with blanks for the rest so that indexes stay as they are.
QStringList unclaimedFileColumns(const Draft& draft)
{
    QStringList names = draft.plan.fileColumns;
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (draft.ignored[index])
            names[index].clear();
    }
    // Mapping a column moves it. One that is only joined to others may still fill its namesake.
    for (const ColumnMapping& mapping : draft.mappings) {
        if (mapping.sources.size() == 1)
            names[*draft.fileColumns.find(mapping.sources.first())].clear();
    }
    return names;
}

void askWhichSource(Draft& draft, const QString& column, const QStringList& sources)
{
    Question question{
        .text = sources.size() > 1
            ? Tr::tr("More than one of the file's columns could fill %1: %2.").arg(column, listOf(sources))
            : Tr::tr("\"%1\" could fill %2, or another column with a like name.").arg(sources.first(), column),
        .commandLineHint = Tr::tr("Choose with --map SOURCE=%1, or --ignore SOURCE.").arg(column),
        .column = column,
    };
    for (const QString& source : sources)
        question.answers.append(draft.usingSource(column, source));
    question.answers.append(draft.leavingOut(column));
    draft.ask(std::move(question));
}

// A column and a header match when neither has a closer name on the other side.
void matchByName(Draft& draft, const QStringList& headers, const NameIndex& tableColumns)
{
    const NameIndex headerIndex(headers);
    for (int index = 0; index < draft.mappings.size(); ++index) {
        ColumnMapping& mapping = draft.mappings[index];
        if (saysWhereFrom(mapping) || draft.hasQuestionAbout(mapping.column))
            continue;
        QStringList sources;
        bool isContested = false;
        for (const int source : headerIndex.matches(mapping.column)) {
            QList<int> rivals = tableColumns.matches(headers[source]);
            if (!rivals.removeOne(index))
                continue;
            sources.append(draft.plan.fileColumns[source]);
            isContested = isContested
                || std::ranges::any_of(rivals, [&](int rival) { return !saysWhereFrom(draft.mappings[rival]); });
        }
        if (sources.size() > 1 || isContested)
            askWhichSource(draft, mapping.column, sources);
        else
            mapping.sources = sources;
    }
}

void askAboutIdleSteps(Draft& draft, const QString& column)
{
    Question question{
        .text = Tr::tr("%1 has rules, clean-up steps or a lookup, but nothing in the file fills it.").arg(column),
        .commandLineHint = Tr::tr("Fill it with --map SOURCE=%1 or --set %1=VALUE.").arg(column),
        .column = column,
    };
    for (const QString& source : likelyNames(column, draft.freeFileColumns()))
        question.answers.append(draft.usingSource(column, source));
    question.answers.append(draft.leavingOut(column));
    draft.askUnlessColumnsFollow(std::move(question));
}

void resolveIgnored(Draft& draft)
{
    // A profile may ignore a column that only last month's file had. A mistyped name would import what it should not.
    QStringList expected = draft.profile.headers;
    for (const ColumnMapping& mapping : draft.profile.columns)
        expected += mapping.sources;
    const NameIndex expectedNames(expected);

    for (const QString& name : draft.profile.ignoredSources) {
        const QList<int> indexes = draft.fileColumns.matches(name);
        for (const int index : indexes)
            draft.ignored[index] = true;
        if (!indexes.isEmpty() || !expectedNames.matches(name).isEmpty() || draft.profile.isSettled)
            continue;
        draft.askUnlessColumnsFollow({
            .text = Tr::tr("The file has no column \"%1\" to ignore.").arg(name),
            .commandLineHint = Tr::tr("Give --ignore one of these: %1.").arg(listOf(draft.plan.fileColumns)),
            .answers = {{Tr::tr("Forget about it"),
                         [name](Profile& profile) { profile.ignoredSources.removeAll(name); }}},
        });
    }
}

void askAboutFilter(Draft& draft, const QString& source)
{
    Question question{
        .text = Tr::tr("Rows are to be chosen by \"%1\", but the file has no such column.").arg(source),
        .commandLineHint = Tr::tr("Give --where one of these: %1.").arg(listOf(draft.plan.fileColumns)),
    };
    for (const QString& other : nearNames(source, draft.plan.fileColumns).mid(0, 3)) {
        question.answers.append({Tr::tr("Use \"%1\"").arg(other), [source, other](Profile& profile) {
                                     for (RowFilter& filter : profile.filters)
                                         filter.source = filter.source == source ? other : filter.source;
                                 }});
    }
    question.answers.append({Tr::tr("Remove the filter"), [source](Profile& profile) {
                                 profile.filters.removeIf([&](const RowFilter& f) { return f.source == source; });
                             }});
    draft.askUnlessColumnsFollow(std::move(question));
}

bool isStampedIn(Mode mode, PlannedColumn::Origin origin)
{
    return mode != Mode::Delete && (mode != Mode::Update || origin == PlannedColumn::Origin::UpdatedAt);
}

} // namespace

void takeConventions(ColumnMapping& into, const ColumnMapping& from)
{
    const auto take = [&](auto member) {
        if (from.*member)
            into.*member = from.*member;
    };
    take(&ColumnMapping::decimalMark);
    take(&ColumnMapping::dateOrder);
    take(&ColumnMapping::currency);
    take(&ColumnMapping::newType);
}

void resolveFileOptions(Draft& draft)
{
    resolveIgnored(draft);
    QStringList missing;
    for (RowFilter& filter : draft.plan.settled.filters) {
        if (const std::optional<int> index = draft.fileColumns.find(filter.source))
            filter.source = draft.plan.fileColumns[*index];
        else if (!missing.contains(filter.source))
            missing.append(filter.source);
    }
    for (const QString& source : missing)
        askAboutFilter(draft, source);
}

void applyProfile(Draft& draft, const std::function<std::optional<int>(const QString&)>& find)
{
    const NameIndex ignoredNames(draft.profile.ignoredSources);
    const auto isIgnored = [&](const QString& source) { return !ignoredNames.matches(source).isEmpty(); };
    for (const ColumnMapping& given : draft.profile.columns) {
        const bool fills = given.sources.isEmpty() ? given.fixedValue || hasSteps(given) || given.keepIfBlank
                                                   : !std::ranges::all_of(given.sources, isIgnored);
        if (const std::optional<int> index = find(given.column)) {
            mergeMapping(draft.mappings[*index], given);
            draft.spellings.insert(draft.mappings[*index].column, given.column);
        } else if (fills && !given.leftOut) {
            askAboutUnknownColumn(draft, given.column);
        }
    }

    QList<QStringList> missingSources;
    for (ColumnMapping& mapping : draft.mappings)
        missingSources.append(resolveSources(draft, mapping, ignoredNames));
    for (qsizetype index = 0; index < missingSources.size(); ++index) {
        if (!missingSources[index].isEmpty() && !draft.plan.table.columns[index].computed)
            askAboutMissingSource(draft, draft.mappings[index].column, missingSources[index].first());
    }
}

void mapExistingTable(Draft& draft, const DatabaseLimits& limits)
{
    const NameIndex tableColumns(draft.tableColumnNames());
    for (const Column& column : std::as_const(draft.plan.table.columns))
        draft.mappings.append({.column = column.name});
    applyProfile(draft, [&](const QString& name) { return tableColumns.find(name); });
    if (draft.profile.isSettled)
        return;

    matchByName(draft, unclaimedFileColumns(draft), tableColumns);

    // A table made from such a file has these names, where the headers were too long or too much alike.
    QStringList legalNames = legalColumnNames(draft.plan.fileColumns, limits);
    const QStringList unclaimed = unclaimedFileColumns(draft);
    for (qsizetype index = 0; index < legalNames.size(); ++index) {
        if (unclaimed[index].isEmpty() || unclaimed[index] == legalNames[index])
            legalNames[index].clear();
    }
    matchByName(draft, legalNames, tableColumns);

    for (qsizetype index = 0; index < draft.mappings.size(); ++index) {
        const ColumnMapping& mapping = draft.mappings[index];
        if (saysWhereFrom(mapping) || draft.plan.table.columns[index].computed)
            continue;
        draft.wantsLateColumns = true;
        if (hasSteps(mapping) && !draft.hasQuestionAbout(mapping.column))
            askAboutIdleSteps(draft, mapping.column);
    }
}

void planColumns(Draft& draft)
{
    for (int index = 0; index < draft.mappings.size(); ++index) {
        const Column& column = draft.plan.table.columns[index];
        PlannedColumn planned{.columnIndex = index, .mapping = draft.mappings[index], .type = column.type};
        for (const QString& source : std::as_const(planned.mapping.sources))
            planned.sourceIndexes.append(*draft.fileColumns.find(source));
        const bool isFilled = planned.mapping.fixedValue || !planned.sourceIndexes.isEmpty();

        if (isFilled && column.computed) {
            draft.plan.notes.append(
                Tr::tr("The database works out %1 itself, so its values are not imported.").arg(column.name));
        } else if (isFilled) {
            planned.origin = planned.mapping.fixedValue ? PlannedColumn::Origin::Fixed : PlannedColumn::Origin::File;
            draft.plan.columns.append(planned);
        } else if (const auto origin = timeStampOrigin(column); origin && isStampedIn(draft.profile.mode, *origin)) {
            planned.origin = *origin;
            planned.mapping = {.column = column.name};
            draft.plan.columns.append(planned);
        }
    }
}

} // namespace rowferry
