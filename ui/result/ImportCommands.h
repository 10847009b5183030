#pragma once

#include "core/engine/Job.h"
#include "ui/common/Background.h"

#include <QObject>

class QAction;
class QWidget;

namespace rowferry {

class Imports;
struct ImportEntry;

// What the user can do with the import in view, with the questions that go with it.
class ImportCommands : public QObject
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction* pause = nullptr;
        QAction* cancel = nullptr;
        QAction* resume = nullptr;
        QAction* importNow = nullptr;
        QAction* changeSetup = nullptr;
        QAction* importAnother = nullptr;
        QAction* saveProfile = nullptr;
        QAction* copyResult = nullptr;
        QAction* undo = nullptr;
        QAction* forget = nullptr;
    };

    ImportCommands(Imports* imports, QWidget* page);

    const Actions& actions() const { return m_actions; }
    void follow(const ImportEntry& entry);
    void runWithPassword(const Job& job);

signals:
    void importNowRequested(const rowferry::ImportRecord& trial);
    void setupRequested(const rowferry::ImportRecord& record);
    void anotherFileRequested(const rowferry::ImportRecord& record);
    void profileSaved(const QString& name);
    void failed(const rowferry::Failure& failure);

private:
    void confirmUndo(const ImportEntry& entry);
    void confirmForget(const ImportEntry& entry);
    void askProfileName(const ImportEntry& entry);
    void saveProfile(const Profile& profile, bool mayReplace);

    Imports* m_imports;
    QWidget* m_page;
    ImportId m_id;
    Actions m_actions;
    BackgroundTask m_profileTask{BackgroundTask::Policy::InOrder};
};

} // namespace rowferry
