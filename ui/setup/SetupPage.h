#pragma once

#include "core/model/ImportRequest.h"

#include <QWidget>

class QAction;

namespace rowferry {

class Failure;

// The set-up of one import, from the dropped files to the Import button. It keeps every setting until it is given
// other files, so the window can return to it after a failure.
class SetupPage : public QWidget
{
    Q_OBJECT

public:
    // For the window's menus, which give them their shortcuts. The page enables them as they apply.
    struct Actions
    {
        QAction* import = nullptr;
        QAction* trialRun = nullptr;
        QAction* nextQuestion = nullptr;
        QAction* saveProfile = nullptr;
        QAction* manageProfiles = nullptr; // Works before any file is open, as do the next three.
        QAction* openSqliteFile = nullptr;
        QAction* newSqliteFile = nullptr;
        QAction* connectToServer = nullptr;
    };

    explicit SetupPage(QWidget* parent = nullptr);
    ~SetupPage() override;

    // Starts afresh with these files or folders. The saved profile that fits their headers is filled in.
    void open(const QStringList& paths);
    // Starts afresh with the settings of an earlier import. `database` is a saved connection's name, or a URL.
    void openLike(const QStringList& paths, const QString& database, const Profile& profile);
    // Returns to an earlier request, with each file's own profile.
    void restore(const ImportRequest& request);
    void chooseDatabase(const QString& database);

    // Shows why the import did not start, with a button for its remedy. Every setting is kept.
    void showFailure(const Failure& failure);
    // Reads the tables again, since an import has changed them.
    void refresh();

    const Actions& menuActions() const;
    QString title() const; // The file's name, or how many files there are. Empty before any is open.
    QList<QWidget*> panes() const; // Where "next pane" stops, in reading order.

signals:
    void titleChanged();
    // `dryRun` is set for a trial run. Deleting and replacing have been confirmed.
    void importRequested(const rowferry::ImportRequest& request, const QString& password);
    // The user chose the remedy for a file whose earlier import is partly saved.
    void earlierImportRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void layOut();
    void createActions();
    void connectParts();
    void showTabs();
    bool goToBlockedFile();
    void goToNextQuestion();
    void callOffStart();
    void start(bool dryRun);

    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace rowferry
