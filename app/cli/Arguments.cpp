#include "app/cli/Arguments.h"

#include "core/mapping/ColumnNames.h"

namespace rowferry::cli {

Failure wrongCall(const QString& message)
{
    return {Failure::Kind::NeedsDecision, message};
}

QString didYouMean(const QString& typed, const QStringList& candidates, const QString& prefix)
{
    const QStringList near = nearNames(typed, candidates);
    return near.isEmpty() ? QString() : u' ' + Tr::tr("Did you mean %1?").arg(prefix + near.first());
}

Arguments::Arguments(const QStringList& words, const QList<OptionGroup>& groups)
{
    QStringList names;
    for (const OptionGroup& group : groups) {
        for (const Option& option : group.options) {
            m_parser.addOption({option.name, option.description, option.valueName});
            m_valueNames.insert(option.name, option.valueName);
            names.append(option.name);
        }
    }
    m_parser.addOption(QCommandLineOption(u"h"_s));
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    if (!m_parser.parse(QStringList(QString()) + words)) {
        if (m_parser.unknownOptionNames().isEmpty())
            throw wrongCall(m_parser.errorText());
        const QString unknown = m_parser.unknownOptionNames().first();
        throw wrongCall(Tr::tr("This command has no option --%1.").arg(unknown) + didYouMean(unknown, names, u"--"_s));
    }
    m_given = m_parser.optionNames();

    // In `--table --dry-run` the table was forgotten: that must not start a real import into a table of that name.
    for (const QString& option : std::as_const(m_given)) {
        if (m_valueNames[option].isEmpty())
            continue;
        for (const QString& value : m_parser.values(option)) {
            if (value.startsWith("--"_L1) && names.contains(value.section(u'=', 0, 0).mid(2)))
                throw wrongCall(Tr::tr("--%1 needs a value: --%1 %2").arg(option, m_valueNames[option]));
        }
    }
}

QStringList Arguments::texts(const char* option) const
{
    return has(option) ? m_parser.values(QLatin1StringView(option)) : QStringList();
}

std::optional<QString> Arguments::text(const char* option) const
{
    return has(option) ? std::optional(m_parser.value(QLatin1StringView(option))) : std::nullopt;
}

std::optional<QString> Arguments::name(const char* option) const
{
    const std::optional<QString> value = text(option);
    if (value && value->isEmpty())
        throw badForm(option, *value);
    return value;
}

std::optional<qint64> Arguments::number(const char* option, qint64 minimum, qint64 maximum) const
{
    const std::optional<QString> value = text(option);
    if (!value)
        return std::nullopt;
    bool isNumber = false;
    const qint64 number = value->toLongLong(&isNumber);
    if (!isNumber || number < minimum)
        throw badValue(option, *value, Tr::tr("Give a whole number, %1 or more.").arg(minimum));
    if (number > maximum)
        throw badValue(option, *value, Tr::tr("Give at most %1.").arg(maximum));
    return number;
}

QList<std::pair<QString, QString>> Arguments::pairs(const char* option, Split split) const
{
    QList<std::pair<QString, QString>> pairs;
    for (const QString& value : texts(option)) {
        const qsizetype divide = split == Split::AtFirst ? value.indexOf(u'=') : value.lastIndexOf(u'=');
        if (divide <= 0 || (split == Split::AtLast && divide == value.size() - 1))
            throw badForm(option, value);
        pairs.append({value.left(divide), value.mid(divide + 1)});
    }
    return pairs;
}

Failure Arguments::badValue(const char* option, const QString& value, const QString& advice)
{
    return wrongCall(Tr::tr("--%1 cannot be \"%2\". %3").arg(QLatin1StringView(option), value, advice));
}

Failure Arguments::badForm(const char* option, const QString& value) const
{
    const QLatin1StringView name(option);
    return badValue(option, value, Tr::tr("Write it as --%1 %2.").arg(name, m_valueNames[name]));
}

} // namespace rowferry::cli
