#include "ui/setup/state/ImportDraft.h"

#include "core/mapping/ColumnNames.h"
#include "core/model/Text.h"
#include "core/source/Files.h"

#include <QFileInfo>

namespace rowferry {
namespace {

void takeMapping(Profile& profile, const Profile& other)
{
    profile.columns = other.columns;
    profile.ignoredSources = other.ignoredSources;
    profile.key = other.key;
}

// Returns whether anything changed.
bool changeFile(DraftFile& file, const std::function<void(DraftFile&)>& change)
{
    const DraftFile before = file;
    change(file);
    return file.profile != before.profile || file.baseline != before.baseline || file.tableChoice != before.tableChoice
        || file.candidates != before.candidates || file.isRejectsExport != before.isRejectsExport;
}

} // namespace

void DraftFile::useProfile(const Profile& saved)
{
    profile = saved;
    if (profile.table.isEmpty() && profile.create)
        profile.table = ownTableName;
    baseline = profile;
    tableChoice = TableChoice::Named;
    candidates.clear();
    byTable.clear();
    beforeEdits.clear();
}

void DraftFile::useTable(const QString& table, TableChoice choice)
{
    tableChoice = choice;
    const bool isNew = choice == TableChoice::New;
    if (table != profile.table && !profile.table.isEmpty()) {
        byTable.insert(profile.table, profile);
        // A profile's mapping goes along, so that it can be tried on a copy of its table.
        takeMapping(profile, byTable.value(table, profile.name.isEmpty() || isNew ? Profile() : profile));
        beforeEdits.clear();
    }
    profile.table = table;
    profile.create = isNew;
}

void DraftFile::respellColumns(const QStringList& tableColumns)
{
    const NameIndex names(tableColumns);
    for (Profile* spelled : {&profile, &baseline}) {
        for (ColumnMapping& mapping : spelled->columns) {
            const std::optional<int> index = names.find(mapping.column);
            if (index && !spelled->findMapping(tableColumns[*index]))
                mapping.column = tableColumns[*index];
        }
    }
}

const DraftFile& ImportDraft::file() const
{
    static const DraftFile blank;
    return m_files.isEmpty() ? blank : m_files[m_currentIndex];
}

ColumnMapping ImportDraft::mapping(const QString& column) const
{
    const ColumnMapping* mapping = profile().findMapping(column);
    return mapping ? *mapping : ColumnMapping{.column = column};
}

QString ImportDraft::nameOf(const DraftFile& file) const
{
    const QString name = QFileInfo(file.path).fileName();
    const std::optional<QString>& sheet = file.profile.reading.sheet;
    return sheet && m_files.size() > 1 ? u"%1 (%2)"_s.arg(name, *sheet) : name;
}

bool ImportDraft::hasAllSheets() const
{
    return std::ranges::count(m_files, file().path, &DraftFile::path) > 1;
}

QList<InputFile> ImportDraft::inputFiles() const
{
    QList<InputFile> inputs;
    for (const DraftFile& file : m_files)
        inputs.append({file.path, file.profile});
    return inputs;
}

void ImportDraft::reset(const QList<InputFile>& files)
{
    m_files.clear();
    for (const InputFile& input : files) {
        DraftFile file{.path = input.path,
                       .ownTableName = input.profile.reading.sheet.value_or(dataFileBaseName(input.path))};
        file.useProfile(input.profile);
        m_files.append(file);
    }
    m_currentIndex = 0;
    emit filesReplaced();
    emit changed();
}

void ImportDraft::setCurrentIndex(int index)
{
    if (std::exchange(m_currentIndex, index) != index)
        emit changed();
}

void ImportDraft::removeCurrentFile()
{
    m_files.removeAt(m_currentIndex);
    m_currentIndex = std::max(m_currentIndex - 1, 0);
    emit filesReplaced();
    emit changed();
}

void ImportDraft::edit(const std::function<void(Profile&)>& change)
{
    editFile([&](DraftFile& file) {
        const Profile before = file.profile;
        change(file.profile);
        // What the user says of the whole file would otherwise lose to what was said of one column before.
        const ReadOptions& reading = file.profile.reading;
        for (ColumnMapping& mapping : file.profile.columns) {
            if (reading.decimalMark && reading.decimalMark != before.reading.decimalMark)
                mapping.decimalMark.reset();
            if (reading.dateOrder && reading.dateOrder != before.reading.dateOrder)
                mapping.dateOrder.reset();
        }
        if (file.profile.columns != before.columns || file.profile.ignoredSources != before.ignoredSources)
            file.beforeEdits.append(before);
    });
}

void ImportDraft::undoMapping()
{
    editFile([](DraftFile& file) {
        if (!file.beforeEdits.isEmpty())
            takeMapping(file.profile, file.beforeEdits.takeLast());
    });
}

void ImportDraft::editMapping(const QString& column, const std::function<void(ColumnMapping&)>& change)
{
    edit([&](Profile& profile) {
        change(profile.mapping(column));
        profile.columns.removeOne(ColumnMapping{.column = column});
    });
}

void ImportDraft::editFile(const std::function<void(DraftFile&)>& change)
{
    if (!m_files.isEmpty() && changeFile(m_files[m_currentIndex], change))
        emit changed();
}

void ImportDraft::editAllFiles(const std::function<void(DraftFile&)>& change)
{
    bool anyChanged = false;
    for (DraftFile& file : m_files)
        anyChanged |= changeFile(file, change);
    if (anyChanged)
        emit changed();
}

} // namespace rowferry
