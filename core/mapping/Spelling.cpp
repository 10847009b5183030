#include "core/mapping/Spelling.h"

#include "core/mapping/convert/Pattern.h"
#include "core/mapping/convert/RuleChecker.h"
#include "core/model/Failure.h"
#include "core/model/Names.h"
#include "core/model/Text.h"
#include "core/values/DatePattern.h"

namespace rowferry {

namespace {

QStringList splitAtBars(const QString& text)
{
    QStringList parts{QString()};
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QStringView rest = QStringView(text).sliced(index);
        if (rest.startsWith(u"\\|") || rest.startsWith(u"\\\\"))
            parts.last() += text[++index];
        else if (rest.startsWith(u'|'))
            parts.emplace_back();
        else
            parts.last() += text[index];
    }
    return parts;
}

QString joinWithBars(QStringList parts)
{
    return parts.replaceInStrings(u"\\", u"\\\\").replaceInStrings(u"|", u"\\|").join(u'|');
}

// NAME or NAME:ARGUMENT.
template <typename Kind>
std::pair<Kind, std::optional<QString>> splitAtColon(const QString& text, const QString& unknownName)
{
    const QString name = text.section(u':', 0, 0);
    const std::optional<Kind> kind = fromName<Kind>(name.trimmed().toLower());
    if (!kind)
        throw Failure(Failure::Kind::NeedsDecision, unknownName.arg(name, allNames<Kind>().join(", "_L1)));
    return {*kind, text.contains(u':') ? std::optional(text.sliced(name.size() + 1)) : std::nullopt};
}

template <typename Step>
Step checked(Step step)
{
    if (const std::optional<QString> fault = checkArguments(step))
        throw Failure(Failure::Kind::NeedsDecision, *fault);
    return step;
}

std::optional<QString> faultUnless(bool sound, const QString& fault)
{
    return sound ? std::nullopt : std::optional(fault);
}

std::optional<QString> checkPattern(const QString& expression)
{
    return expression.isEmpty() ? Tr::tr("The pattern is empty. Enter one, such as [A-Z][0-9]+.")
                                : Pattern(expression).fault();
}

} // namespace

Rule parseRule(const QString& text)
{
    const auto [kind, argument] = splitAtColon<Rule::Kind>(text, Tr::tr("There is no rule \"%1\". The rules are: %2."));
    Rule rule{kind};
    if (argument)
        rule.arguments = kind == Rule::Kind::OneOf ? splitAtBars(*argument) : QStringList{*argument};
    return checked(rule);
}

Transform parseTransform(const QString& text)
{
    const auto [kind, argument] =
        splitAtColon<Transform::Kind>(text, Tr::tr("There is no clean-up step \"%1\". The steps are: %2."));
    if (kind != Transform::Kind::Replace)
        return checked(Transform{kind, argument.value_or(QString())});
    const QStringList parts = splitAtBars(argument.value_or(QString()));
    if (parts.size() != 2) {
        throw Failure(Failure::Kind::NeedsDecision,
                      Tr::tr("\"%1\" must be written replace:OLD|NEW, with \\| for a bar in either text.").arg(text));
    }
    return checked(Transform{kind, parts[0], parts[1]});
}

QString spell(const Rule& rule)
{
    if (rule.arguments.isEmpty())
        return nameOf(rule.kind);
    return nameOf(rule.kind) + u':'
        + (rule.kind == Rule::Kind::OneOf ? joinWithBars(rule.arguments) : rule.arguments.first());
}

QString spell(const Transform& transform)
{
    if (transform.kind == Transform::Kind::Replace)
        return nameOf(transform.kind) + u':' + joinWithBars({transform.argument, transform.replacement});
    return transform.argument.isEmpty() ? nameOf(transform.kind) : nameOf(transform.kind) + u':' + transform.argument;
}

std::optional<QString> checkArguments(const Rule& rule)
{
    const QString name = nameOf(rule.kind);
    const QString argument = rule.arguments.value(0);
    if (rule.kind != Rule::Kind::OneOf && rule.arguments.size() > 1)
        return Tr::tr("The rule %1 takes no list.").arg(name);

    switch (rule.kind) {
    case Rule::Kind::Min:
    case Rule::Kind::Max:
        return faultUnless(
            parseBound(argument).has_value(),
            Tr::tr("The rule %1 needs a number or a date, such as 10 or 2024-12-31, not \"%2\".").arg(name, argument));
    case Rule::Kind::MaxLength:
        return faultUnless(
            argument.toLongLong() > 0,
            Tr::tr("The rule %1 needs a number of characters, such as 40, not \"%2\".").arg(name, argument));
    case Rule::Kind::Pattern:
        return checkPattern(argument);
    case Rule::Kind::OneOf:
        return faultUnless(!rule.arguments.join(QString()).isEmpty(),
                           Tr::tr("The rule %1 needs at least one choice.").arg(name));
    default:
        return faultUnless(argument.isEmpty(),
                           Tr::tr("The rule %1 takes no value, but has \"%2\".").arg(name, argument));
    }
}

std::optional<QString> checkArguments(const Transform& transform)
{
    const QString name = nameOf(transform.kind);
    switch (transform.kind) {
    case Transform::Kind::Default:
        return faultUnless(!transform.argument.isEmpty(),
                           Tr::tr("The step %1 needs the text for empty cells.").arg(name));
    case Transform::Kind::Replace:
        return faultUnless(!transform.argument.isEmpty(), Tr::tr("The step %1 needs the text to look for.").arg(name));
    case Transform::Kind::Extract:
        return checkPattern(transform.argument);
    case Transform::Kind::Date:
        return DatePattern(transform.argument).fault();
    default:
        return faultUnless(transform.argument.isEmpty(),
                           Tr::tr("The step %1 takes no value, but has \"%2\".").arg(name, transform.argument));
    }
}

} // namespace rowferry
