#include "core/engine/plan/Referrers.h"
#include "core/engine/plan/Steps.h"
#include "core/model/Text.h"
#include "core/target/Database.h"

namespace rowferry {

namespace {

bool isFilledByUser(const PlannedColumn& planned)
{
    return planned.origin == PlannedColumn::Origin::File || planned.origin == PlannedColumn::Origin::Fixed;
}

bool isMapped(const Draft& draft, int columnIndex)
{
    const std::optional<int> slot = draft.slotOf(columnIndex);
    return slot && isFilledByUser(draft.plan.columns[*slot]);
}

QStringList namesOf(const Table& table, const QList<int>& columnIndexes)
{
    QStringList names;
    for (const int index : columnIndexes)
        names.append(table.columns[index].name);
    return names;
}

Question::Answer matchingOn(const QStringList& key)
{
    return {Tr::tr("Match on %1").arg(listOf(key)), [key](Profile& profile) { profile.key = key; }};
}

Question sourceQuestion(const Draft& draft, const QString& column, const QString& text)
{
    Question question{text, Tr::tr("Fill it with --map SOURCE=%1 or --set %1=VALUE.").arg(column), column};
    const QStringList free = draft.freeFileColumns();
    for (const QString& source : likelyNames(column, free))
        question.answers.append(draft.usingSource(column, source));
    const QString unused = Tr::tr("The file's unused columns are: %1.").arg(listOf(free));
    const auto listsThem = [&](const Question& earlier) { return earlier.commandLineHint.endsWith(unused); };
    if (!free.isEmpty() && std::ranges::none_of(draft.plan.questions, listsThem))
        question.commandLineHint += u' ' + unused;
    return question;
}

// Empty if it is in question.
QList<int> givenKey(Draft& draft)
{
    const QStringList names = draft.tableColumnNames();
    const NameIndex tableColumns(names);
    QList<int> key;
    for (const QString& name : draft.profile.key) {
        const std::optional<int> index = tableColumns.find(name);
        if (!index) {
            draft.ask({
                .text =
                    Tr::tr("The table %1 has no column \"%2\" to match on.").arg(draft.plan.table.name.display(), name),
                .commandLineHint = Tr::tr("Give --key one or more of these: %1.").arg(listOf(names)),
                .answers = {{Tr::tr("Choose again"), [](Profile& profile) { profile.key.clear(); }}},
            });
            return {};
        }
        if (needsKey(draft.profile.mode) && !isMapped(draft, *index)) {
            const QString text = Tr::tr("Rows are to be matched on %1, but nothing fills it.").arg(names[*index]);
            if (!draft.hasQuestionAbout(names[*index]))
                draft.askUnlessColumnsFollow(sourceQuestion(draft, names[*index], text));
            return {};
        }
        if (!key.contains(*index))
            key.append(*index);
    }
    return key;
}

QList<int> defaultKey(Draft& draft)
{
    const Table& table = draft.plan.table;
    QList<QList<int>> candidates;
    for (const UniqueKey& key : table.uniqueKeys) {
        if (!key.plain || !std::ranges::all_of(key.columnIndexes, [&](int index) { return isMapped(draft, index); }))
            continue;
        if (key.primary)
            return key.columnIndexes;
        const auto isSame = [&key](const QList<int>& other) {
            return std::ranges::is_permutation(other, key.columnIndexes);
        };
        if (std::ranges::none_of(candidates, isSame))
            candidates.append(key.columnIndexes);
    }
    if (candidates.size() == 1)
        return candidates.first();

    Question question{
        .text = candidates.isEmpty()
            ? Tr::tr("Which columns tell that a row is already in %1? The file fills none of its unique columns.")
                  .arg(table.name.display())
            : Tr::tr("Which columns tell that a row is already in %1? More than one is unique.")
                  .arg(table.name.display()),
        .commandLineHint = Tr::tr("Name them with --key A,B."),
    };
    for (const QList<int>& key : candidates)
        question.answers.append(matchingOn(namesOf(table, key)));
    draft.askUnlessColumnsFollow(std::move(question));
    return {};
}

// Deleting looks at the key alone, so a bad value elsewhere must not save a row. Rules still have their say.
void dropAllButKey(Draft& draft, const QList<int>& key)
{
    draft.plan.columns.removeIf([&](const PlannedColumn& planned) {
        const bool isIdle = !key.contains(planned.columnIndex) && planned.mapping.rules.isEmpty();
        if (isIdle)
            draft.mappings[planned.columnIndex] = {.column = planned.mapping.column};
        return isIdle;
    });
}

void checkRequiredColumns(Draft& draft)
{
    const Mode mode = draft.profile.mode;
    if (mode == Mode::Update || mode == Mode::Delete)
        return;
    for (int index = 0; index < draft.plan.table.columns.size(); ++index) {
        const Column& column = draft.plan.table.columns[index];
        if (!column.required() || draft.slotOf(index) || draft.hasQuestionAbout(column.name))
            continue;
        if (mode == Mode::Upsert) {
            draft.plan.notes.append(
                Tr::tr("Nothing fills %1, which every new row needs, so new rows are rejected.").arg(column.name));
        } else {
            const QString text = Tr::tr("Every row needs %1, but nothing in the file fills it.").arg(column.name);
            draft.askUnlessColumnsFollow(sourceQuestion(draft, column.name, text));
        }
    }
}

Question::Answer choosingMode(Mode mode, const QString& label)
{
    return {label, [mode](Profile& profile) { profile.mode = mode; }};
}

void checkReplace(Draft& draft, Database& database, const QList<TableName>& replacedTables)
{
    const Table& table = draft.plan.table;
    const QStringList children = referringTables(database, table, [&](const ForeignKey& key) {
        return key.deleteChangesChildren && !replacedTables.contains(key.child);
    });
    if (children.isEmpty())
        return;
    draft.ask({
        .text = Tr::tr("Replacing all rows of %1 would also delete or change rows in: %2.")
                    .arg(table.name.display(), listOf(children)),
        .commandLineHint = Tr::tr("Use --mode upsert, which keeps the rows that others refer to."),
        .answers = {choosingMode(Mode::Upsert, Tr::tr("Add new and update existing"))},
    });
}

void checkRollBack(Draft& draft)
{
    const QString name = draft.plan.table.name.display();
    if (draft.profile.mode == Mode::Replace) {
        draft.ask({
            .text = Tr::tr("The table %1 cannot take back changes, so a failed replace would lose its rows.").arg(name),
            .commandLineHint = Tr::tr("Use another --mode than replace."),
            .answers = {choosingMode(Mode::Upsert, Tr::tr("Add new and update existing"))},
        });
    } else if (draft.profile.atomic) {
        draft.ask({
            .text = Tr::tr("The table %1 cannot take back changes, so the import cannot be all-or-nothing.").arg(name),
            .commandLineHint = Tr::tr("Leave out --atomic."),
            .answers = {{Tr::tr("Save rows as they come"), [](Profile& profile) { profile.atomic = false; }}},
        });
    }
}

} // namespace

void chooseKey(Draft& draft)
{
    const bool isNeeded = needsKey(draft.profile.mode);
    if (draft.profile.key.isEmpty() && !isNeeded)
        return;
    const QList<int> key = draft.profile.key.isEmpty() ? defaultKey(draft) : givenKey(draft);
    if (key.isEmpty())
        return;
    draft.plan.settled.key = namesOf(draft.plan.table, key);
    if (!isNeeded)
        return;
    if (draft.profile.mode == Mode::Delete && !draft.plan.createsTable)
        dropAllButKey(draft, key);
    for (const int columnIndex : key)
        draft.plan.keySlots.append(*draft.slotOf(columnIndex));
}

void checkMode(Draft& draft, Database& database, const PlanningOptions& options)
{
    checkRequiredColumns(draft);
    if (draft.plan.questions.isEmpty() && std::ranges::none_of(draft.plan.columns, isFilledByUser)) {
        draft.askUnlessColumnsFollow({
            .text = Tr::tr("None of the file's columns goes into %1.").arg(draft.plan.table.name.display()),
            .commandLineHint = Tr::tr("Pair them with --map SOURCE=COLUMN. The file has: %1. The table has: %2.")
                                   .arg(listOf(draft.plan.fileColumns), listOf(draft.tableColumnNames())),
        });
    }
    if (!draft.plan.table.canRollBack)
        checkRollBack(draft);
    else if (draft.profile.mode == Mode::Replace)
        checkReplace(draft, database, options.replacedTables);
}

} // namespace rowferry
