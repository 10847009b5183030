#include "core/engine/ExportRejects.h"

#include "core/model/Text.h"
#include "core/source/Files.h"
#include "core/source/export/RejectsWriter.h"
#include "core/target/Connection.h"

#include <QDir>

#include <filesystem>
#include <set>

namespace rowferry {
namespace {

constexpr int exportPageRows = 1000;

bool isSameFile(const QString& a, const QString& b)
{
    std::error_code missing;
    return std::filesystem::equivalent(QFile::encodeName(a).constData(), QFile::encodeName(b).constData(), missing);
}

// Without its ending, and with the sheet where an import reads several of one workbook.
QString exportStem(const FileRecord& file)
{
    QString stem = dataFileBaseName(file.path);
    if (file.profile.reading.sheet)
        stem += u'-' + *file.profile.reading.sheet;
    return stem.replace(u'/', u'-');
}

// With no rejected row at all there is still an export, so that an older one is not taken for this import's.
QList<int> filesToExport(RejectStore& store, const ImportRecord& record)
{
    QList<int> fileIndexes;
    for (int fileIndex = 0; record.files.size() > 1 && fileIndex < record.files.size(); ++fileIndex) {
        if (!store.groups(fileIndex).isEmpty())
            fileIndexes.append(fileIndex);
    }
    return fileIndexes.isEmpty() ? QList{0} : fileIndexes;
}

QStringList pathsPerFile(const ImportRecord& record, const QList<int>& fileIndexes, const QString& path)
{
    const QString suffix = QFileInfo(path).suffix();
    const QString ending = suffix.isEmpty() ? QString() : u'.' + suffix;
    QStringList paths;
    for (const int fileIndex : fileIndexes) {
        const QString stem = path.chopped(ending.size()) + u'-' + exportStem(record.files[fileIndex]);
        QString candidate = stem + ending;
        for (int number = 2; paths.contains(candidate); ++number)
            candidate = stem + u'-' + QString::number(number) + ending;
        paths.append(candidate);
    }
    return paths;
}

// The one that the columns have, or none if they differ.
template <typename Convention>
std::optional<Convention> commonConvention(const Profile& profile, std::optional<Convention> ColumnMapping::*member)
{
    std::set<Convention> conventions;
    for (const ColumnMapping& mapping : profile.columns) {
        if (mapping.*member)
            conventions.insert(*(mapping.*member));
    }
    return conventions.size() == 1 ? std::optional(*conventions.begin()) : std::nullopt;
}

RejectsOrigin originOf(const FileRecord& file)
{
    const Profile profile = file.settled.value_or(file.profile);
    RejectsOrigin origin{file.columns, profile.reading, file.lineEnd, file.hasByteOrderMark};
    origin.settings.decimalMark = commonConvention(profile, &ColumnMapping::decimalMark);
    origin.settings.dateOrder = commonConvention(profile, &ColumnMapping::dateOrder);
    return origin;
}

qint64 exportFile(RejectStore& store, const FileRecord& file, int fileIndex, const QString& path,
                  const RejectExportOptions& options)
{
    const auto writer = createRejectsWriter(path, originOf(file));
    qint64 rowCount = 0;
    for (qint64 lastId = 0;;) {
        throwIfStopped(options.stop);
        QList<RejectedRow> rows = store.rowsAfter(lastId, exportPageRows, fileIndex);
        if (rows.isEmpty())
            break;
        for (RejectedRow& row : rows) {
            if (!options.withEdits)
                row.editedCells.reset();
            writer->add(row);
        }
        lastId = rows.last().id;
        rowCount += rows.size();
    }
    writer->finish();
    return rowCount;
}

} // namespace

RejectExport exportRejects(const History& history, const ImportRecord& record, const RejectExportOptions& options)
{
    RejectStore store(history, record.id, options.list);
    const QList<int> fileIndexes = options.fileIndex ? QList{*options.fileIndex} : filesToExport(store, record);
    const QStringList paths =
        fileIndexes.size() == 1 ? QStringList{options.path} : pathsPerFile(record, fileIndexes, options.path);
    for (const QString& path : paths)
        checkOutputPath(path, filesInUse(record));

    qint64 rowCount = 0;
    for (qsizetype index = 0; index < paths.size(); ++index)
        rowCount +=
            exportFile(store, record.files.value(fileIndexes[index]), fileIndexes[index], paths[index], options);
    return {paths, rowCount};
}

QStringList filesInUse(const ImportRecord& record)
{
    QStringList paths;
    for (const FileRecord& file : record.files)
        paths.append(file.path);
    if (record.databaseUrl.startsWith("sqlite:"_L1))
        paths.append(Connection::fromUrl(record.databaseUrl).database);
    return paths;
}

void checkOutputPath(const QString& path, const QStringList& inUse)
{
    const auto refusal = [&](const QString& text) { return Failure(Failure::Kind::NeedsDecision, text.arg(path)); };
    const QFileInfo file(path);
    for (const QString& other : inUse) {
        if (file.absoluteFilePath() == QFileInfo(other).absoluteFilePath() || isSameFile(path, other))
            throw refusal(
                Tr::tr("Saving as %1 would overwrite an input or another file of this import. Choose another name."));
    }
    if (file.fileName().isEmpty() || (file.exists() && !file.isFile()))
        throw refusal(Tr::tr("\"%1\" is not the name of an ordinary file. Choose another name."));
    const QFileInfo folder(file.absolutePath());
    if (!folder.isDir())
        throw refusal(Tr::tr("%1 cannot be saved, because its folder does not exist."));
    if (!folder.isWritable() || (file.exists() && !file.isWritable()))
        throw refusal(Tr::tr("%1 cannot be saved, because you have no permission to write there."));
}

QString suggestedExportName(const ImportRecord& record, const QString& suffix)
{
    if (record.files.size() != 1)
        return Tr::tr("rejected") + u'.' + suffix;
    return Tr::tr("%1-rejected").arg(exportStem(record.files.first())) + u'.' + suffix;
}

} // namespace rowferry
