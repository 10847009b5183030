#include "core/source/workbook/Workbook.h"

#include "core/model/Text.h"
#include "core/source/input/SourceFile.h"

namespace rowferry {

// Damage counts, so that a damaged sheet is reported and not passed over for the next.
bool Workbook::mayHoldRows(size_t sheetIndex) const
{
    try {
        return cutRows(sheetIndex, {})->next().has_value();
    } catch (const Failure&) {
        return true;
    }
}

Failure damagedWorkbook(const QString& fileName, const QString& details)
{
    return {Failure::Kind::Fatal,
            Tr::tr("The workbook \"%1\" is damaged or cut off. %2 Get a complete copy, or save it again.")
                .arg(fileName, details)};
}

Failure encryptedWorkbook(const QString& fileName)
{
    return {
        Failure::Kind::NeedsDecision,
        Tr::tr("The workbook \"%1\" is encrypted with a password. Save a copy without the password.").arg(fileName)};
}

Failure workbookExpandsTooFar(const QString& fileName)
{
    return {Failure::Kind::Fatal,
            Tr::tr("The workbook \"%1\" expands beyond the limit of %2 times its size.")
                .arg(fileName, countText(SourceFile::largestExpansion))};
}

Failure tooManySheetRows(const QString& fileName)
{
    return {Failure::Kind::Fatal,
            Tr::tr("A sheet of \"%1\" has more rows than the limit of %2.").arg(fileName, countText(largestSheetRow))};
}

} // namespace rowferry
