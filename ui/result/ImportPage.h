#pragma once

#include "ui/common/Background.h"
#include "ui/imports/ImportEntry.h"

#include <QWidget>

class QScrollArea;
class QTabWidget;

namespace rowferry {

class IconLabel;
class ImportCommands;
class Imports;
class Label;
class MessageBar;
class ProgressPanel;
class RejectsPane;
class SummaryPanel;
class TextTable;

// One import from the history: its progress while it runs, then its result, above its rejected rows.
class ImportPage : public QWidget
{
    Q_OBJECT

public:
    explicit ImportPage(Imports* imports, QWidget* parent = nullptr);

    void showImport(const ImportId& id);
    void focusNextStep(); // Whatever the user is likeliest to want now.

    const ImportId& id() const { return m_id; }
    ImportCommands* commands() const { return m_commands; }
    RejectsPane* rejects() const { return m_rejects; }
    RejectsPane* leftAlone() const { return m_leftAlone; }
    QList<QWidget*> panes() const;

private:
    void createHeader();
    void createFooter();
    void refresh();
    void showTabs(const ImportEntry& entry);
    void showAdvice(const ImportEntry& entry);
    void showFailure(const ImportEntry& entry, const Failure& failure);
    void showRetryOutcome(const ImportEntry& entry);
    void offer(QAction* action);
    void readDetails(const ImportEntry& entry);

    Imports* m_imports;
    ImportCommands* m_commands;
    ImportId m_id;
    bool m_wasBusy = false;

    IconLabel* m_icon;
    Label* m_headingLabel;
    Label* m_circumstancesLabel;
    QWidget* m_header;
    MessageBar* m_bar;
    ProgressPanel* m_progress;
    SummaryPanel* m_summary;
    QScrollArea* m_upperArea;
    QTabWidget* m_tabs;
    RejectsPane* m_rejects;
    RejectsPane* m_leftAlone;
    TextTable* m_changesTable;
    TextTable* m_filesTable;
    TextTable* m_settingsTable;
    QWidget* m_footer;
    Label* m_undoLabel;

    BackgroundTask m_detailsTask;
};

} // namespace rowferry
