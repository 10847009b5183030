#include "core/engine/plan/Draft.h"

#include "core/model/Text.h"

#include <QSet>

namespace rowferry {

namespace {

// The layout is what the source found; how values are read is for the profile to say, or else for an export, which
// remembers its original.
ReadOptions settledReading(const SourceInfo& source, const ReadOptions& given)
{
    ReadOptions reading = source.settings;
    if (given.decimalMark || !source.isRejectsExport)
        reading.decimalMark = given.decimalMark;
    if (given.dateOrder || !source.isRejectsExport)
        reading.dateOrder = given.dateOrder;
    reading.timeZone = given.timeZone;
    reading.firstTwoDigitYear = given.firstTwoDigitYear;
    reading.nullTexts = given.nullTexts;
    reading.trim = given.trim;
    reading.asText = given.asText;
    return reading;
}

} // namespace

Draft::Draft(const Profile& profile, const SourceInfo& source, bool knowsAllFileColumns)
    : profile(profile)
    , plan{.settled = profile, .fileColumns = source.columns}
    , fileColumns(source.columns)
    , ignored(source.columns.size())
    , knowsAllFileColumns(knowsAllFileColumns)
{
    plan.settled.reading = settledReading(source, profile.reading);
}

QStringList Draft::tableColumnNames() const
{
    QStringList names;
    for (const Column& column : plan.table.columns)
        names.append(column.name);
    return names;
}

std::optional<int> Draft::slotOf(int columnIndex) const
{
    const auto found = std::ranges::lower_bound(plan.columns, columnIndex, {}, &PlannedColumn::columnIndex);
    if (found == plan.columns.end() || found->columnIndex != columnIndex)
        return std::nullopt;
    return static_cast<int>(found - plan.columns.begin());
}

bool Draft::hasQuestionAbout(const QString& column) const
{
    return std::ranges::find(plan.questions, column, &Question::column) != plan.questions.end();
}

QStringList Draft::freeFileColumns() const
{
    QSet<QString> used;
    for (const ColumnMapping& mapping : mappings)
        used.unite({mapping.sources.begin(), mapping.sources.end()});
    QStringList free;
    for (qsizetype index = 0; index < plan.fileColumns.size(); ++index) {
        if (!ignored[index] && !used.contains(plan.fileColumns[index]))
            free.append(plan.fileColumns[index]);
    }
    return free;
}

void Draft::askUnlessColumnsFollow(Question question)
{
    wantsLateColumns = true;
    if (knowsAllFileColumns)
        ask(std::move(question));
}

Question::Answer Draft::editing(const QString& column, QString label, std::function<void(ColumnMapping&)> edit) const
{
    const QString spelling = spellings.value(column, column);
    return {std::move(label), [spelling, edit = std::move(edit)](Profile& edited) { edit(edited.mapping(spelling)); }};
}

Question::Answer Draft::usingSource(const QString& column, const QString& source) const
{
    return editing(column, Tr::tr("Use \"%1\"").arg(source), [source](ColumnMapping& mapping) {
        mapping.sources = {source};
        mapping.fixedValue.reset();
        mapping.leftOut = false;
    });
}

Question::Answer Draft::leavingOut(const QString& column) const
{
    return editing(column, Tr::tr("Leave %1 out").arg(column), [](ColumnMapping& mapping) {
        mapping.sources.clear();
        mapping.fixedValue.reset();
        mapping.leftOut = true;
    });
}

QStringList likelyNames(const QString& name, const QStringList& candidates)
{
    constexpr qsizetype mostOffered = 3;
    const QStringList near = nearNames(name, candidates);
    return near.isEmpty() && candidates.size() <= mostOffered ? candidates : near.mid(0, mostOffered);
}

QString listOf(const QStringList& names)
{
    constexpr qsizetype mostListed = 40;
    const QString listed = names.mid(0, mostListed).join(", "_L1);
    if (names.size() <= mostListed)
        return listed;
    return Tr::tr("%1 and %Ln more", nullptr, static_cast<int>(names.size() - mostListed)).arg(listed);
}

} // namespace rowferry
