#pragma once

#include "core/history/RejectStore.h"
#include "ui/common/Background.h"

#include <QDeadlineTimer>
#include <QWidget>

class QComboBox;
class QStackedWidget;

namespace rowferry {

class FindBar;
class Imports;
class Label;
class MessageBar;
class RejectsGrid;
class RejectsModel;
struct ImportEntry;

// The rejected rows of one import, with all that can be done to them: filter, correct, retry and export.
class RejectsPane : public QWidget
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction* retryAll = nullptr;
        QAction* retrySelected = nullptr;
        QAction* exportRows = nullptr;
        QAction* find = nullptr;
        QAction* nextProblem = nullptr;
    };

    struct Reason
    {
        RejectStore::Group group;
        QString label; // "Net price: Not a number"
    };

    RejectsPane(Imports* imports, RejectStore::List list, QWidget* parent = nullptr);

    void showImport(const ImportEntry& entry); // Again at each change.
    void filterBy(int reasonIndex);

    const QList<Reason>& reasons() const { return m_reasons; } // Largest first.
    const Actions& menuActions() const { return m_actions; }
    RejectsGrid* grid() const { return m_grid; }
    qint64 rowCount() const { return m_rowCount; }

signals:
    void reasonsChanged();
    void exportRequested(const rowferry::ImportId& id, rowferry::RejectStore::List list);

private:
    void reportSlowEdits();
    void createActions();
    QWidget* createRowsPage();
    void listFiles(const ImportRecord& record);
    void showFile();
    bool mayReloadLive() const;
    void reload();
    void showReasons(const QList<RejectStore::Group>& groups);
    void applyFilter();
    void readNames();
    void describeCurrentRow();
    void retry(std::optional<std::vector<qint64>> rowIds);
    void afterEdits(const std::function<void(const ImportId&)>& action);

    Imports* m_imports;
    RejectStore::List m_list;
    ImportRecord m_record;
    qint64 m_rowCount = 0;
    bool m_busy = false;
    bool m_outdated = false;
    QDeadlineTimer m_nextLiveReload;
    QList<Reason> m_reasons;
    Actions m_actions;

    RejectsModel* m_model;
    RejectsGrid* m_grid;
    FindBar* m_findBar;
    MessageBar* m_bar;
    QStackedWidget* m_stack;
    Label* m_emptyLabel;
    Label* m_problemLabel;
    Label* m_hintLabel;
    QComboBox* m_fileComboBox;
    QComboBox* m_reasonComboBox;

    BackgroundTask m_reasonsTask;
    BackgroundTask m_namesTask;
};

} // namespace rowferry
