#pragma once

#include "core/mapping/convert/Workspace.h"
#include "core/model/Table.h"

#include <set>

namespace rowferry {

// Checks cells for a Text or Other column.
class TextConverter
{
public:
    explicit TextConverter(const ColumnType& type);

    Value convert(Cell cell, Workspace& work) const
    {
        const bool surelyFits = !m_looksAtCharacters && cell.size <= m_safeSize && cell.kind != Cell::Kind::SheetNumber;
        return surelyFits ? Value::ofText(cell.text()) : check(cell, work);
    }

private:
    Value check(Cell cell, Workspace& work) const;
    Value inMembersOrder(std::string_view list, Workspace& work) const;

    ColumnType m_type;
    std::set<std::string, std::less<>> m_members;
    qint64 m_safeSize; // In bytes, of which no character has fewer than one.
    bool m_looksAtCharacters;
};

Value rejectAsTooLong(std::string_view text, qint64 maxCharacters, Workspace& work);
Value rejectAsNoChoice(std::string_view text, const QStringList& choices, Workspace& work);

} // namespace rowferry
