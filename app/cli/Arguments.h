#pragma once

#include "app/cli/Options.h"
#include "core/model/Failure.h"
#include "core/model/Names.h"
#include "core/model/Text.h"

#include <QCommandLineParser>

namespace rowferry::cli {

Failure wrongCall(const QString& message);

// "Did you mean ...?" for the candidate that `typed` is a slip for, with a space in front. Empty if there is none.
QString didYouMean(const QString& typed, const QStringList& candidates, const QString& prefix = {});

// What follows the command's name. Anything that makes no sense throws a wrongCall() that names the option.
class Arguments
{
public:
    Arguments(const QStringList& words, const QList<OptionGroup>& groups);

    QStringList operands() const { return m_parser.positionalArguments(); }
    bool has(const char* option) const { return m_given.contains(QLatin1StringView(option)); }
    QStringList texts(const char* option) const; // Each time that it was given.

    // These take the last one given.
    std::optional<QString> text(const char* option) const;
    std::optional<QString> name(const char* option) const; // Not empty.
    std::optional<qint64> number(const char* option, qint64 minimum, qint64 maximum) const;

    template <typename Enum>
    std::optional<Enum> choice(const char* option) const
    {
        const std::optional<QString> value = text(option);
        if (!value)
            return std::nullopt;
        if (const std::optional<Enum> found = fromName<Enum>(value->toLower()))
            return found;
        throw badValue(option, *value, Tr::tr("Give one of these: %1").arg(allNames<Enum>().join(u' ')));
    }

    // Values of the form A=B, divided at the first "=" or the last.
    enum class Split { AtFirst, AtLast };
    QList<std::pair<QString, QString>> pairs(const char* option, Split split = Split::AtFirst) const;

    static Failure badValue(const char* option, const QString& value, const QString& advice);
    Failure badForm(const char* option, const QString& value) const;

private:
    QCommandLineParser m_parser;
    QHash<QString, QString> m_valueNames;
    QStringList m_given;
};

} // namespace rowferry::cli
