#include "core/engine/plan/Steps.h"
#include "core/mapping/Spelling.h"
#include "core/mapping/TypeInWords.h"
#include "core/mapping/convert/ColumnConverter.h"
#include "core/model/Text.h"

namespace rowferry {

namespace {

std::optional<QString> faultOf(const Rule& rule, const ColumnType& type)
{
    if (std::optional<QString> fault = checkArguments(rule))
        return fault;
    const bool isBound = rule.kind == Rule::Kind::Min || rule.kind == Rule::Kind::Max;
    if (isBound && !canBeCompared(*parseBound(rule.arguments.first()), type))
        return Tr::tr("The rule %1 does not suit this type of column (%2).").arg(spell(rule), typeInWords(type));
    return std::nullopt;
}

void checkRulesAndTransforms(Draft& draft, const PlannedColumn& planned)
{
    const QString& column = planned.mapping.column;
    const auto ask = [&](const QString& fault, const QString& option, std::function<void(ColumnMapping&)> remove) {
        draft.ask({.text = Tr::tr("%1: %2").arg(column, fault),
                   .commandLineHint = Tr::tr("Correct it in %1, or in the profile.").arg(option),
                   .column = column,
                   .answers = {draft.editing(column, Tr::tr("Remove it"), std::move(remove))}});
    };
    for (const Rule& rule : planned.mapping.rules) {
        if (const std::optional<QString> fault = faultOf(rule, planned.type))
            ask(*fault, u"--rule"_s, [rule](ColumnMapping& mapping) { mapping.rules.removeAll(rule); });
    }
    for (const Transform& transform : planned.mapping.transforms) {
        if (const std::optional<QString> fault = checkArguments(transform))
            ask(*fault, u"--transform"_s,
                [transform](ColumnMapping& mapping) { mapping.transforms.removeAll(transform); });
    }
}

void checkFixedValue(Draft& draft, const PlannedColumn& planned, const TimeZone& zone)
{
    const ColumnConverter converter(planned, draft.plan, zone);
    if (!converter.fixedValueProblem())
        return;
    const QString& column = planned.mapping.column;
    draft.ask({
        .text =
            Tr::tr("The fixed value for %1 cannot be stored. %2").arg(column, converter.fixedValueProblem()->message),
        .commandLineHint = Tr::tr("Give another with --set %1=VALUE.").arg(column),
        .column = column,
    });
}

} // namespace

void checkSteps(Draft& draft)
{
    const QString& zoneName = draft.profile.reading.timeZone;
    const std::optional<TimeZone> zone = TimeZone::named(zoneName);
    if (!zone) {
        draft.ask({
            .text = Tr::tr("There is no time zone \"%1\".").arg(zoneName),
            .commandLineHint =
                Tr::tr("Give --time-zone a name such as Europe/Berlin or UTC, or an offset such as +02:00."),
            .answers = {{Tr::tr("Use UTC"), [](Profile& profile) { profile.reading.timeZone.clear(); }}},
        });
    }
    for (const PlannedColumn& planned : std::as_const(draft.plan.columns)) {
        checkRulesAndTransforms(draft, planned);
        if (planned.origin == PlannedColumn::Origin::Fixed && !draft.hasQuestionAbout(planned.mapping.column))
            checkFixedValue(draft, planned, zone.value_or(TimeZone()));
    }
}

} // namespace rowferry
