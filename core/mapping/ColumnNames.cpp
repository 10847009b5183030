#include "core/mapping/ColumnNames.h"

#include "core/model/Text.h"
#include "core/values/Characters.h"

#include <QSet>

namespace rowferry {

namespace {

std::array<QString, 3> formsByCloseness(const QString& name)
{
    return {name, name.toCaseFolded(), matchKey(name)};
}

QString withoutAccents(const QString& name)
{
    // These do not come apart into a letter and its accent.
    static const QHash<QChar, QString> wholeLetters{{u'ß', u"ss"_s}, {u'æ', u"ae"_s}, {u'œ', u"oe"_s}, {u'ø', u"o"_s},
                                                    {u'ł', u"l"_s},  {u'đ', u"d"_s},  {u'ı', u"i"_s}};
    QString plain;
    for (const QChar character : name.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        const bool isAccent = character >= u'\u0300' && character <= u'\u036F';
        if (const auto letters = wholeLetters.constFind(character); letters != wholeLetters.cend())
            plain += *letters;
        else if (!isAccent)
            plain += character;
    }
    return plain;
}

QString shortenedName(const QString& name, qsizetype maxBytes)
{
    const QByteArray utf8 = name.toUtf8();
    return toQString(startOf(toView(utf8), utf8.size(), maxBytes)).trimmed();
}

} // namespace

QString matchKey(const QString& name)
{
    return withoutAccents(name).removeIf([](QChar character) {
        return !character.isLetterOrNumber() && !character.isMark() && !character.isSurrogate();
    });
}

NameIndex::NameIndex(const QStringList& names)
{
    for (int index = 0; index < names.size(); ++index) {
        const std::array<QString, 3> forms = formsByCloseness(names[index]);
        for (size_t closeness = 0; closeness < forms.size(); ++closeness) {
            if (!forms[closeness].isEmpty())
                m_byCloseness[closeness][forms[closeness]].append(index);
        }
    }
}

QList<int> NameIndex::matches(const QString& name) const
{
    if (const auto exact = m_byCloseness.front().constFind(name); exact != m_byCloseness.front().cend())
        return *exact;
    const std::array<QString, 3> forms = formsByCloseness(name);
    return m_byCloseness[1].value(forms[1], m_byCloseness[2].value(forms[2]));
}

std::optional<int> NameIndex::find(const QString& name) const
{
    const QList<int> found = matches(name);
    return found.size() == 1 ? std::optional(found.first()) : std::nullopt;
}

QStringList legalColumnNames(const QStringList& headers, const DatabaseLimits& limits)
{
    const auto isIllegal = [&limits](QChar character) {
        return character.isNull() || (character.isSurrogate() && limits.namesAreBasicPlane);
    };
    QSet<QString> taken(limits.reservedColumnNames.begin(), limits.reservedColumnNames.end());
    QStringList names;
    for (QString base : headers) {
        if (base.removeIf(isIllegal).trimmed().isEmpty())
            base = u"column_%1"_s.arg(names.size() + 1);
        QString name = shortenedName(base, limits.maxNameBytes);
        for (int number = 2; taken.contains(name.toCaseFolded()); ++number) {
            const QString ending = u"_%1"_s.arg(number);
            name = shortenedName(base, limits.maxNameBytes - ending.size()) + ending;
        }
        taken.insert(name.toCaseFolded());
        names.append(name);
    }
    return names;
}

} // namespace rowferry
