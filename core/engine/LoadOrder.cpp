#include "core/engine/LoadOrder.h"

#include "core/engine/plan/Planner.h"
#include "core/model/Failure.h"
#include "core/model/Text.h"
#include "core/source/Files.h"
#include "core/target/Database.h"

#include <QDir>

namespace rowferry {
namespace {

QStringList dataFilesIn(const QString& path)
{
    if (path == u"-" || !QFileInfo(path).isDir())
        return {path};
    QStringList paths;
    for (const QFileInfo& file : QDir(path).entryInfoList(QDir::Files, QDir::Name)) {
        if (looksLikeDataFile(file.fileName()))
            paths.append(file.filePath());
    }
    if (paths.isEmpty())
        throw Failure(Failure::Kind::NeedsDecision, Tr::tr("The folder %1 holds no data files.").arg(path));
    return paths;
}

InputFile inputFor(const QString& path, Profile profile, const std::optional<QString>& sheet = {})
{
    if (sheet)
        profile.reading.sheet = sheet;
    if (profile.table.isEmpty() && path != u"-")
        profile.table = sheet.value_or(defaultTableName(path));
    return {path, std::move(profile)};
}

// A file, with the tables whose files have to come before it.
struct Dependent
{
    InputFile file;
    QString table;
    QStringList earlier;
};

QList<Dependent>::const_iterator firstAwaited(const Dependent& one, const QList<Dependent>& waiting)
{
    return std::ranges::find_if(waiting, [&](const Dependent& other) { return one.earlier.contains(other.table); });
}

[[noreturn]] void failWithCycle(const QList<Dependent>& waiting)
{
    QStringList path;
    auto current = waiting.begin();
    while (!path.contains(current->table)) {
        path.append(current->table);
        current = firstAwaited(*current, waiting);
    }
    throw Failure(Failure::Kind::NeedsDecision,
                  Tr::tr("These tables refer to each other in a cycle of foreign keys, so none can be filled first: "
                         "%1. Import their files one at a time.")
                      .arg(path.mid(path.indexOf(current->table)).join(", "_L1)));
}

} // namespace

QList<InputFile> listInputs(const QStringList& paths, const Profile& profile, bool allSheets)
{
    QList<InputFile> inputs;
    for (const QString& given : paths) {
        for (const QString& path : dataFilesIn(given)) {
            const QStringList sheets =
                allSheets && path != u"-" ? openSource(path, profile.reading)->info().sheets : QStringList();
            if (sheets.isEmpty())
                inputs.append(inputFor(path, profile));
            for (const QString& sheet : sheets)
                inputs.append(inputFor(path, profile, sheet));
        }
    }
    return inputs;
}

QList<InputFile> inLoadOrder(QList<InputFile> files, Database& database)
{
    std::ranges::stable_sort(files, {}, [](const InputFile& file) { return QFileInfo(file.path).fileName(); });

    QList<Dependent> waiting;
    QStringList homeless;
    for (const InputFile& file : std::as_const(files)) {
        const std::optional<Table> table = database.findTable(file.profile.table);
        Dependent dependent{file, table ? table->name.display() : file.profile.table, {}};
        if (!table && !file.profile.create)
            homeless.append(
                Tr::tr("There is no table %1 for %2.").arg(file.profile.table, QFileInfo(file.path).fileName()));
        if (table) {
            const bool deletes = file.profile.mode == Mode::Delete; // Then the children come first.
            for (const ForeignKey& foreignKey : deletes ? table->referencedBy : table->foreignKeys)
                dependent.earlier.append((deletes ? foreignKey.child : foreignKey.parent).display());
        }
        dependent.earlier.removeAll(dependent.table);
        waiting.append(dependent);
    }
    if (!homeless.isEmpty())
        throw Failure(Failure::Kind::NeedsDecision, homeless.join(u'\n'),
                      Tr::tr("Add --create to make missing tables, or name one with --table."));

    QList<InputFile> ordered;
    while (!waiting.isEmpty()) {
        const auto ready = std::ranges::find_if(
            waiting, [&](const Dependent& one) { return firstAwaited(one, waiting) == waiting.cend(); });
        if (ready == waiting.end())
            failWithCycle(waiting);
        ordered.append(ready->file);
        waiting.erase(ready);
    }
    return ordered;
}

} // namespace rowferry
