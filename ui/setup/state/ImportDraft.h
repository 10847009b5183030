#pragma once

#include "core/model/ImportRequest.h"

#include <QHash>
#include <QObject>

#include <functional>

namespace rowferry {

// One file or sheet of the import, with what the user has chosen for it.
struct DraftFile
{
    enum class TableChoice {
        Named, // By the user or a profile.
        New, // The name must not be taken.
        Guessed, // From the file's name or an empty database, so another database undoes it.
    };

    QString path;
    QString ownTableName; // After the file or sheet.
    Profile profile;
    Profile baseline; // As it was loaded or last saved, to tell "from profile" from "set by you".
    TableChoice tableChoice = TableChoice::Named;
    QList<Profile> candidates; // The profiles that fit, until the user has chosen among them.
    bool isRejectsExport = false;
    QHash<QString, Profile> byTable; // How tables chosen earlier were mapped, for coming back to one.
    QList<Profile> beforeEdits; // To this table's mapping, the latest last.

    void useProfile(const Profile& saved);
    void useTable(const QString& table, TableChoice choice);
    // Gives each mapping its column's exact name, which a profile need not use.
    void respellColumns(const QStringList& tableColumns);
};

// The import as the user has set it up so far. It reads nothing and shows nothing.
class ImportDraft : public QObject
{
    Q_OBJECT

public:
    const QList<DraftFile>& files() const { return m_files; }
    int currentIndex() const { return m_currentIndex; }
    const DraftFile& file() const; // The current one, which is blank while there is none.
    const Profile& profile() const { return file().profile; }
    ColumnMapping mapping(const QString& column) const;
    QString nameOf(const DraftFile& file) const; // With the sheet, where that tells files apart.
    bool hasAllSheets() const;
    QList<InputFile> inputFiles() const;

    void reset(const QList<InputFile>& files);
    void setCurrentIndex(int index);
    void removeCurrentFile();

    // Each of these signals `changed` only if something did.
    void edit(const std::function<void(Profile&)>& change);
    void editMapping(const QString& column, const std::function<void(ColumnMapping&)>& change);
    void undoMapping();
    void editFile(const std::function<void(DraftFile&)>& change);
    void editAllFiles(const std::function<void(DraftFile&)>& change);

    LoadOptions load;
    bool allowsUndo = true;

signals:
    void filesReplaced(); // Their indexes mean something else now. `changed` follows.
    void changed();

private:
    QList<DraftFile> m_files;
    int m_currentIndex = 0;
};

} // namespace rowferry
