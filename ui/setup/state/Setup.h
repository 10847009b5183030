#pragma once

#include "core/mapping/profile/ProfileLibrary.h"
#include "ui/setup/state/DatabaseLink.h"
#include "ui/setup/state/ImportDraft.h"
#include "ui/setup/state/Previewer.h"

namespace rowferry {

struct Recognition;

// All that the set-up page knows, without a widget. Each part of the page shows it again whenever it has `changed`,
// and makes its edits in `draft` or `link`.
class Setup : public QObject
{
    Q_OBJECT

public:
    Setup();

    // Without a profile, each file gets the saved one that fits it.
    void open(const QStringList& paths, const std::optional<Profile>& profile = {});
    void restore(const ImportRequest& request);
    void useAllSheets();
    void reload(); // Reads the files and the database again.

    const ProfileLibrary::Contents& savedProfiles() const { return m_savedProfiles; }
    void reloadProfiles();
    void useProfile(const Profile& profile); // With its database, unless one is chosen.
    void useNewTable(DraftFile& file) const; // Under the file's name, or the next that is free.

    bool isStarting() const { return m_isStarting; } // Still listing files or finding their profiles.
    std::optional<Failure> failure() const; // What keeps the current file from being planned.
    QList<Question> questions(int fileIndex) const;
    bool needsUser(int fileIndex) const;
    bool isNewTable(const DraftFile& file) const;
    std::optional<QString> undoObstacle() const;
    ImportRequest request(bool dryRun) const;

    ImportDraft draft;
    DatabaseLink link;
    Previewer previewer{draft, link};

signals:
    void changed();

private:
    void recogniseFiles();
    void applyRecognitions(const QList<Recognition>& recognitions);
    void settleTable(DraftFile& file) const;
    void respellColumns();
    void update();

    std::function<void()> m_openAgain;
    std::optional<Failure> m_listingFailure;
    bool m_isStarting = false;
    ProfileLibrary::Contents m_savedProfiles;
    BackgroundTask m_startTask;
    BackgroundTask m_profilesTask;
};

} // namespace rowferry
