#include "core/mapping/Suggestions.h"

#include "core/mapping/NearNames.h"
#include "core/model/Text.h"

#include <QSet>

namespace rowferry {

QList<SuggestedSource> suggestSources(const Plan& plan)
{
    QSet<int> filled;
    for (const PlannedColumn& column : plan.columns)
        filled.insert(column.columnIndex);
    const NameIndex ignored(plan.settled.ignoredSources);
    QStringList free = plan.unusedFileColumns;
    free.removeIf([&ignored](const QString& name) { return !ignored.matches(name).isEmpty(); });
    const std::vector<NameParts> sources(free.begin(), free.end());

    std::vector<std::pair<double, SuggestedSource>> candidates;
    for (int index = 0; index < plan.table.columns.size() && !sources.empty(); ++index) {
        const Column& column = plan.table.columns[index];
        if (filled.contains(index) || column.computed || column.generatedId)
            continue;
        const NameParts parts(column.name);
        for (size_t source = 0; source < sources.size(); ++source) {
            if (const double nearness = parts.nearness(sources[source]); nearness > 0)
                candidates.push_back({nearness, {column.name, free[source]}});
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &std::pair<double, SuggestedSource>::first);

    QList<SuggestedSource> suggestions;
    QSet<QString> takenColumns;
    QSet<QString> takenSources;
    for (const auto& [nearness, candidate] : candidates) {
        if (takenColumns.contains(candidate.column) || takenSources.contains(candidate.source))
            continue;
        takenColumns.insert(candidate.column);
        takenSources.insert(candidate.source);
        suggestions.append(candidate);
    }
    return suggestions;
}

std::optional<QString> suggestMatchColumn(const Table& parent, const QString& idColumn)
{
    const NameParts name(u"name"_s);
    std::optional<QString> best;
    double bestScore = 0;
    for (int index = 0; index < parent.columns.size(); ++index) {
        const Column& column = parent.columns[index];
        if (column.name == idColumn || column.type.kind != ColumnType::Kind::Text)
            continue;
        const bool isUnique = std::ranges::any_of(
            parent.uniqueKeys, [index](const UniqueKey& key) { return key.columnIndexes == QList<int>{index}; });
        const double score = 1 + name.nearness(NameParts(column.name)) + (isUnique ? 0.5 : 0);
        if (score > bestScore) {
            best = column.name;
            bestScore = score;
        }
    }
    return best;
}

} // namespace rowferry
