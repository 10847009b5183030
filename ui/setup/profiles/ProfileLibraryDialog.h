#pragma once

#include "core/model/Profile.h"
#include "ui/common/Background.h"

#include <QDialog>

class QBoxLayout;
class QPushButton;
class QTreeWidget;

namespace rowferry {

class MessageBar;
class ProfileLibrary;
class Setup;

class ProfileLibraryDialog : public QDialog
{
    Q_OBJECT

public:
    ProfileLibraryDialog(Setup& setup, QWidget* parent);

private:
    QPushButton* addButton(QBoxLayout* layout, const QString& text, const QString& objectName,
                           void (ProfileLibraryDialog::*action)());
    QString selectedName() const;
    void rename();
    void duplicate();
    void remove();
    void importFile();
    void exportFile();
    // `work` returns the profile to select afterwards.
    void change(std::function<QString(const ProfileLibrary&)> work, std::function<void()> done = {});
    void renameInDraft(const QString& name, const QString& newName);
    void refresh();

    Setup& m_setup;
    QTreeWidget* m_list;
    MessageBar* m_messageBar;
    MessageBar* m_problemBar;
    QList<QPushButton*> m_selectionButtons;
    std::optional<QList<Profile>> m_shownProfiles;
    QString m_nameToSelect;
    BackgroundTask m_task{BackgroundTask::Policy::InOrder};
};

} // namespace rowferry
