#include "core/mapping/convert/TextConverter.h"

#include "core/mapping/convert/CellCleaner.h"
#include "core/model/Text.h"

namespace rowferry {

TextConverter::TextConverter(const ColumnType& type)
    : m_type(type)
    , m_safeSize(std::min(type.maxCharacters.value_or(std::numeric_limits<qint64>::max()),
                          type.maxBytes.value_or(std::numeric_limits<qint64>::max())))
    , m_looksAtCharacters(type.padded || type.needsAllBytes || type.refusesNul || !type.members.isEmpty())
{
    for (const QString& member : type.members)
        m_members.insert(member.toStdString());
}

Value TextConverter::check(Cell cell, Workspace& work) const
{
    const std::string_view text =
        cell.kind == Cell::Kind::SheetNumber ? asShownInSheet(cell, work.arena).text() : cell.text();
    if (m_type.listsMembers)
        return inMembersOrder(text, work);
    if (!m_members.empty())
        return m_members.contains(text) ? Value::ofText(text) : rejectAsNoChoice(text, m_type.members, work);

    const auto size = static_cast<qint64>(text.size());
    if (m_type.maxCharacters && size > *m_type.maxCharacters
        && static_cast<qint64>(codePointCount(text)) > *m_type.maxCharacters)
        return rejectAsTooLong(text, *m_type.maxCharacters, work);
    if (m_type.maxBytes && size > *m_type.maxBytes) {
        return work.reject(Tr::tr("Too long"),
                           Tr::tr("\"%1\" takes %2 bytes. Shorten it to %3.")
                               .arg(excerpt(text), countText(size), countText(*m_type.maxBytes)));
    }
    if (m_type.needsAllBytes && size != m_type.maxBytes) {
        return work.reject(Tr::tr("Too short"),
                           Tr::tr("\"%1\" is too short. The column needs exactly %2 bytes.")
                               .arg(excerpt(text), countText(*m_type.maxBytes)));
    }
    if (m_type.padded && text.ends_with(' ')) {
        return work.reject(
            Tr::tr("Ends with a space"),
            Tr::tr("\"%1\" ends with a space, which the column cannot keep. Remove it.").arg(excerpt(text)));
    }
    if (m_type.refusesNul && text.find('\0') != std::string_view::npos) {
        return work.reject(Tr::tr("Has a NUL character"),
                           Tr::tr("\"%1\" has an invisible NUL character, which the column cannot keep. Type it again.")
                               .arg(excerpt(text)));
    }
    return Value::ofText(text);
}

// As the list reads back, so that the same members in another order are no change.
Value TextConverter::inMembersOrder(std::string_view list, Workspace& work) const
{
    QStringList listed = toQString(list).split(u',', Qt::SkipEmptyParts);
    for (QString& member : listed) {
        if (!m_type.members.contains(member))
            member = member.trimmed();
        if (!m_type.members.contains(member))
            return rejectAsNoChoice(member.toStdString(), m_type.members, work);
    }
    QStringList ordered = m_type.members;
    ordered.removeIf([&](const QString& member) { return !listed.contains(member); });
    return Value::ofText(work.arena.keep(ordered.join(u',').toStdString()));
}

Value rejectAsTooLong(std::string_view text, qint64 maxCharacters, Workspace& work)
{
    return work.reject(
        Tr::tr("Too long"),
        Tr::tr("\"%1\" has %Ln character(s). Shorten it to %2.", nullptr, static_cast<int>(codePointCount(text)))
            .arg(excerpt(text), countText(maxCharacters)));
}

Value rejectAsNoChoice(std::string_view text, const QStringList& choices, Workspace& work)
{
    constexpr qsizetype mostShown = 12;
    const QString shown = choices.mid(0, mostShown).join(", "_L1) + (choices.size() > mostShown ? u"…"_s : u"."_s);
    return work.reject(Tr::tr("Not one of the choices"),
                       Tr::tr("\"%1\" is not allowed here. Enter one of these: %2").arg(excerpt(text), shown));
}

} // namespace rowferry
