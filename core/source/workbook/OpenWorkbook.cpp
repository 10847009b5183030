#include "core/source/workbook/OpenWorkbook.h"

#include "core/model/Text.h"
#include "core/source/workbook/SheetSource.h"
#include "core/source/workbook/ods/OdsWorkbook.h"
#include "core/source/workbook/xls/XlsWorkbook.h"
#include "core/source/workbook/xlsx/XlsxWorkbook.h"

namespace rowferry {

namespace {

std::shared_ptr<const Workbook> loadWorkbook(const SourceFile& file, const std::optional<QString>& sheet)
{
    if (file.open()->readUpTo(2) != "PK")
        return loadXls(file);
    const ZipPackage package(file);
    return package.has("META-INF/manifest.xml") || package.has("content.xml") ? loadOds(package, sheet)
                                                                              : loadXlsx(package);
}

std::optional<size_t> findSheet(const Workbook& workbook, const QString& name)
{
    const std::vector<Workbook::Sheet>& sheets = workbook.sheets();
    auto found = std::ranges::find(sheets, name, &Workbook::Sheet::name);
    if (found == sheets.end()) {
        found = std::ranges::find_if(sheets, [&](const Workbook::Sheet& sheet) {
            return sheet.name.trimmed().compare(name.trimmed(), Qt::CaseInsensitive) == 0;
        });
    }
    return found == sheets.end() ? std::nullopt : std::optional(static_cast<size_t>(found - sheets.begin()));
}

QString quotedSheetNames(const Workbook& workbook)
{
    QStringList names;
    for (const Workbook::Sheet& sheet : workbook.sheets())
        names.append(u'"' + sheet.name + u'"');
    return names.join(u", "_s);
}

} // namespace

std::unique_ptr<Source> openWorkbook(const SourceFile& file, const ReadOptions& options)
{
    const std::shared_ptr<const Workbook> workbook = loadWorkbook(file, options.sheet);
    const auto refusal = [](const QString& message) { return Failure(Failure::Kind::NeedsDecision, message); };
    if (options.sheet) {
        const std::optional<size_t> index = findSheet(*workbook, *options.sheet);
        if (!index) {
            throw refusal(Tr::tr("\"%1\" has no sheet \"%2\". Choose one of these (--sheet): %3.")
                              .arg(file.name(), *options.sheet, quotedSheetNames(*workbook)));
        }
        if (std::unique_ptr<Source> source = openSheet(workbook, *index, options))
            return source;
        throw refusal(
            Tr::tr("The sheet \"%1\" of \"%2\" is empty. Choose another (--sheet).").arg(*options.sheet, file.name()));
    }
    std::unique_ptr<Source> cover;
    for (size_t index = 0; index < workbook->sheets().size(); ++index) {
        std::unique_ptr<Source> source =
            workbook->sheets()[index].isOffered ? openSheet(workbook, index, options) : nullptr;
        if (source && (source->info().sheets.size() == 1 || !isCoverSheet(*workbook, index)))
            return source;
        if (!cover)
            cover = std::move(source);
    }
    if (cover)
        return cover;
    throw refusal(Tr::tr("Every visible sheet of \"%1\" is empty. A hidden one can be read by its name (--sheet).")
                      .arg(file.name()));
}

} // namespace rowferry
