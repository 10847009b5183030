#pragma once

#include "core/history/History.h"
#include "ui/common/Background.h"
#include "ui/window/Menus.h"
#include "ui/window/Preferences.h"

#include <QMainWindow>

class QStackedWidget;

namespace rowferry {

class HistoryPane;
class Imports;
class Notices;

// The history beside one of three pages: the welcome, the set-up, or an import with its progress or result. This class
// decides which is shown and carries requests between them.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const History& history = {});
    ~MainWindow() override;

    void open(const QStringList& paths);
    void chooseDatabase(const QString& nameOrUrl);

signals:
    void endedOutOfSight(const QString& title, const QString& text);

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void createActions();
    void createPanes();
    void connectPages();
    void restoreLayout();

    void showWelcome();
    void showSetup();
    void showImport(const ImportId& id);
    void showEarlierImport();
    void moveToPane(int step);

    void askForFiles(bool folder, std::function<void(const QStringList&)> proceed);
    void pasteFiles();
    void startImport(const ImportRequest& request, const QString& password);
    void returnToSetup(const ImportRecord& record);
    void takeDecision(const ImportRecord& record);

    void askBeforeClosing();
    void editPreferences();
    void showAbout();

    Preferences m_preferences;
    WindowLayout m_layout;
    Imports* m_imports;
    WindowActions m_actions;
    HistoryPane* m_historyPane = nullptr;
    Notices* m_notices = nullptr;
    QStackedWidget* m_pages = nullptr;
    QWidget* m_welcomePage = nullptr;
    SetupPage* m_setupPage = nullptr;
    ImportPage* m_importPage = nullptr;

    ImportId m_startedFromSetup; // While the set-up page has not been shown since, it still has this import's settings.
    QStringList m_refusedPaths; // Of the import that last needed a decision.
    QString m_lastFolder;
    bool m_starting = false;
    BackgroundTask m_settingsTask{BackgroundTask::Policy::InOrder};
};

} // namespace rowferry
