#include "core/engine/preview/Recognition.h"

#include "core/history/History.h"
#include "core/source/Files.h"
#include "core/source/Source.h"

namespace rowferry {
namespace {

std::optional<SourceInfo> infoIfReadable(const QString& path, const ReadOptions& reading)
{
    try {
        return openSource(path, reading)->info();
    } catch (const Failure&) {
        return std::nullopt; // The preview says why.
    }
}

// Only what decides which headers are found.
ReadOptions layoutOf(const ReadOptions& reading)
{
    return {reading.format,    reading.encoding, reading.delimiter, reading.quote, reading.escape,
            reading.headerRow, reading.sheet,    reading.records,   reading.widths};
}

bool isExactFit(const ProfileFit& fit)
{
    return fit.newColumns.isEmpty() && fit.missingColumns.isEmpty();
}

// Some files show their headers only when read the profile's way: in its encoding, or from its sheet.
QList<ProfileFit> fitsWithOwnLayout(const QString& path, const ProfileLibrary& library, const std::stop_token& stop)
{
    QList<ProfileFit> fits;
    QList<ReadOptions> tried{ReadOptions()};
    for (const Profile& profile : library.list().profiles) {
        throwIfStopped(stop);
        const ReadOptions layout = layoutOf(profile.reading);
        // Told that there is no header, any file of the same width would fit.
        if (layout.headerRow == 0 || tried.contains(layout))
            continue;
        tried.append(layout);
        const std::optional<SourceInfo> info = infoIfReadable(path, layout);
        for (const ProfileFit& fit : info ? library.fitting(info->columns) : QList<ProfileFit>()) {
            if (layoutOf(fit.profile.reading) == layout)
                fits.append(fit);
        }
    }
    return fits;
}

// The settled profile, since a few corrected rows may not show the conventions that the whole file did.
Profile profileOfImport(const ImportRecord& record, const FileRecord& file)
{
    Profile profile = file.settled.value_or(file.profile);
    profile.isSettled = false;
    profile.name = file.profile.name;
    profile.headers = file.columns;
    profile.lastConnection = record.database;
    return profile;
}

void adaptToExport(Profile& profile)
{
    // The corrected rows complete the table. They must not take the place of those that went in.
    if (profile.mode == Mode::Replace)
        profile.mode = Mode::Insert;

    // An export has a layout of its own.
    ReadOptions& reading = profile.reading;
    reading.format.reset();
    reading.delimiter = reading.quote = reading.escape = reading.sheet = reading.records = std::nullopt;
    reading.headerRow.reset();
    reading.widths.clear();
}

// The latest import into each table, from among the files whose names the export's own has most of.
QList<ProfileFit> importsWithRejects(const QString& exportPath, const QStringList& columns, const History& history)
{
    QList<ProfileFit> fits;
    QSet<std::pair<QString, QString>> destinations;
    qsizetype bestLikeness = 0;
    for (const ImportRecord& record : history.list()) {
        for (const FileRecord& file : record.files) {
            const QString prefix = dataFileBaseName(file.path) + u'-';
            const qsizetype likeness = dataFileBaseName(exportPath).startsWith(prefix) ? prefix.size() : 0;
            if (file.columns != columns || file.counts[Outcome::Rejected] == 0 || likeness < bestLikeness)
                continue;
            if (std::exchange(bestLikeness, likeness) < likeness) {
                fits.clear();
                destinations.clear();
            }
            if (!destinations.contains({record.databaseUrl, file.table}))
                fits.append({profileOfImport(record, file)});
            destinations.insert({record.databaseUrl, file.table});
        }
    }
    return fits;
}

} // namespace

Recognition recognise(const QString& path, const ProfileLibrary& library, const History& history,
                      const std::stop_token& stop)
{
    const std::optional<SourceInfo> info = infoIfReadable(path, {});
    Recognition found{.isRejectsExport = info && info->isRejectsExport};
    if (found.isRejectsExport)
        found.fits = importsWithRejects(path, info->columns, history);
    if (info && found.fits.isEmpty())
        found.fits = library.fitting(info->columns);
    if (std::ranges::none_of(found.fits, isExactFit)) {
        QList<ProfileFit> others = fitsWithOwnLayout(path, library, stop);
        if (std::ranges::any_of(others, isExactFit)) {
            others.removeIf(std::not_fn(isExactFit));
            found.fits.clear();
        }
        if (found.fits.isEmpty())
            found.fits = others;
    }

    if (found.isRejectsExport) {
        for (ProfileFit& fit : found.fits)
            adaptToExport(fit.profile);
    }
    const bool hasHeader = !info || info->settings.headerRow != 0;
    found.isCertain = found.fits.size() == 1 && hasHeader;
    return found;
}

} // namespace rowferry
