#include "core/engine/preview/Preview.h"

#include "core/engine/UndoKey.h"
#include "core/engine/plan/Planner.h"
#include "core/target/Database.h"

namespace rowferry {
namespace {

using Depth = PlanningOptions::Depth;

// Changes `items` as reading ahead changed `before` into `after`.
template <typename Item, typename TextOf>
void carryOver(QList<Item>& items, const QList<Item>& before, const QList<Item>& after, TextOf textOf)
{
    const auto holds = [&](const QList<Item>& list, const Item& item) {
        return std::ranges::find(list, std::invoke(textOf, item), textOf) != list.end();
    };
    items.removeIf([&](const Item& item) { return holds(before, item) && !holds(after, item); });
    for (const Item& item : after) {
        if (!holds(before, item) && !holds(items, item))
            items.append(item);
    }
}

void applySurvey(const Survey& survey, Plan& plan)
{
    const Plan& thorough = survey.thorough;
    if (plan.createsTable && plan.table.columns.size() == thorough.table.columns.size())
        plan.table.columns = thorough.table.columns;
    for (PlannedColumn& column : plan.columns) {
        const auto surveyed = std::ranges::find(thorough.columns, column.columnIndex, &PlannedColumn::columnIndex);
        if (surveyed == thorough.columns.end())
            continue;
        const ColumnMapping edited = std::exchange(column, *surveyed).mapping;
        column.mapping.rules = edited.rules;
        column.mapping.keepIfBlank = edited.keepIfBlank;
    }
    carryOver(plan.questions, survey.fromSample.questions, thorough.questions, &Question::text);
    carryOver(plan.notes, survey.fromSample.notes, thorough.notes, std::identity());
    plan.recordCount = thorough.recordCount;
}

QList<SuggestedSource> openSuggestions(const Plan& plan, const Profile& profile)
{
    QList<SuggestedSource> suggestions = suggestSources(plan);
    suggestions.removeIf([&](const SuggestedSource& suggestion) {
        const ColumnMapping* mapping = profile.findMapping(suggestion.column);
        return mapping && mapping->leftOut;
    });
    return suggestions;
}

} // namespace

Profile surveyBasis(const Profile& profile)
{
    Profile basis{.reading = profile.reading,
                  .table = profile.table,
                  .create = profile.create,
                  .columns = profile.columns,
                  .ignoredSources = profile.ignoredSources,
                  .filters = profile.filters};
    for (ColumnMapping& mapping : basis.columns) {
        mapping.rules.clear();
        mapping.keepIfBlank = false;
    }
    basis.columns.removeIf(
        [](const ColumnMapping& mapping) { return mapping == ColumnMapping{.column = mapping.column}; });
    if (profile.mode == Mode::Delete) { // It reads nothing but the key.
        basis.mode = profile.mode;
        basis.key = profile.key;
    }
    return basis;
}

Survey surveyFile(const PreviewRequest& request, const std::stop_token& stop)
{
    const Profile& profile = request.profile;
    const std::shared_ptr<Source> source = sourceOf(*request.sample);
    const std::unique_ptr<Database> database = Database::open(request.connection, {.stop = stop});
    return {.fromSample = makePlan(*source, profile, *database, {.depth = Depth::Sample, .stop = stop}),
            .thorough = makePlan(*source, profile, *database, {.depth = Depth::Thorough, .stop = stop})};
}

Preview makePreview(const PreviewRequest& request, const std::optional<Survey>& survey, const std::stop_token& stop)
{
    const FileSample& sample = *request.sample;
    const std::shared_ptr<Source> source = sourceOf(sample);
    if (survey && !sample.info.columnsAreFinal)
        source->addColumns(survey->thorough.fileColumns.mid(source->info().columns.size()));
    const std::unique_ptr<Database> database = Database::open(request.connection, {.stop = stop});

    Plan plan = makePlan(*source, request.profile, *database,
                         {.depth = sample.isWholeFile ? Depth::Thorough : Depth::Sample, .stop = stop});
    if (survey)
        applySurvey(*survey, plan);

    return {.sample = request.sample,
            .plan = plan,
            .outcome = convertSample(sample, plan, *database),
            .suggestions = openSuggestions(plan, request.profile),
            .lookupOffers = offerLookups(plan.table, *database),
            .undoObstacle = obstacleToUndo(plan),
            .isFinal = sample.isWholeFile || survey.has_value()};
}

} // namespace rowferry
