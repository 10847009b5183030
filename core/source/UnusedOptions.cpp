#include "core/source/UnusedOptions.h"

#include "core/model/Text.h"
#include "core/source/Files.h"

namespace rowferry {

QStringList notesOnUnusedOptions(const SourceInfo& info)
{
    const ReadOptions& settings = info.settings;
    const bool isNested =
        settings.format == Format::Json || settings.format == Format::JsonLines || settings.format == Format::Xml;
    QStringList notes;
    if (settings.sheet && !isWorkbookFormat(settings.format))
        notes.append(Tr::tr("The file is not a workbook, so the sheet \"%1\" does not apply.").arg(*settings.sheet));
    if (settings.records && !isNested) {
        notes.append(
            Tr::tr("The file is not JSON or XML, so the record list \"%1\" does not apply.").arg(*settings.records));
    }
    return notes;
}

} // namespace rowferry
