#include "core/source/workbook/SheetRow.h"

#include "core/model/Text.h"

namespace rowferry {

void SheetRow::start(qint64 number)
{
    m_number = number;
    m_cells.clear();
    m_problem.reset();
}

void SheetRow::putError(size_t column, std::string_view error)
{
    putFlawed(column, error.empty() ? "#N/A" : error, Tr::tr("Error in a cell"),
              Tr::tr("Cell %1 holds the error %2. Correct it or enter a value.").arg(cellName(column), excerpt(error)));
}

void SheetRow::putFormulaWithoutValue(size_t column, std::string_view formula)
{
    putFlawed(column, formula, Tr::tr("Formula without a value"),
              Tr::tr("Cell %1 holds a formula that has never been calculated. Open the workbook in a spreadsheet and "
                     "save it again, or enter a value.")
                  .arg(cellName(column)));
}

void SheetRow::putUnreadable(size_t column, std::string_view text)
{
    putFlawed(column, text.empty() ? "?" : text, Tr::tr("Damaged cell"),
              Tr::tr("Cell %1 is damaged and cannot be read. Enter its value again.").arg(cellName(column)));
}

QString SheetRow::cellName(size_t column) const
{
    constexpr size_t letterCount = 26;
    QString name = QString::number(m_number);
    for (size_t rest = column + 1; rest > 0; rest = (rest - 1) / letterCount)
        name.prepend(QLatin1Char(static_cast<char>('A' + (rest - 1) % letterCount)));
    return name;
}

void SheetRow::putFlawed(size_t column, std::string_view text, const QString& reason, const QString& message)
{
    put(column, Cell::of(Cell::Kind::Bare, text));
    if (!m_problem)
        m_problem = Problem{reason, message, static_cast<int>(column)};
}

} // namespace rowferry
