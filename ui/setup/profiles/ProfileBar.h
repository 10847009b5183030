#pragma once

#include "ui/common/Background.h"

#include <QWidget>

class QAction;

namespace rowferry {

class SearchBox;
class Setup;
struct SearchEntry;

// The profile in use, and saving the set-up as one.
class ProfileBar : public QWidget
{
    Q_OBJECT

public:
    explicit ProfileBar(Setup& setup, QWidget* parent = nullptr);

    QAction* saveAction() const { return m_saveAction; }
    void manageProfiles();
    void rememberDatabase(); // In each profile in use, for its next file.

signals:
    void failed(const rowferry::Failure& failure);

private:
    QList<SearchEntry> entries();
    void saveAs();
    void save(const QString& name);
    void refresh();

    Setup& m_setup;
    QAction* m_saveAction;
    SearchBox* m_profileBox;
    BackgroundTask m_saveTask{BackgroundTask::Policy::InOrder};
};

} // namespace rowferry
