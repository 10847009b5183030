#pragma once

#include "core/history/ImportRecord.h"

#include <QWidget>

class QLineEdit;
class QListView;

namespace rowferry {

class HistoryModel;
class Imports;
class Label;

// The list at the left of the window.
class HistoryPane : public QWidget
{
    Q_OBJECT

public:
    HistoryPane(const Imports* imports, QAction* newImport, QWidget* parent = nullptr);

    void setDraft(const QString& title); // Empty for none.
    void setCurrent(const ImportId& id); // Or HistoryModel::draftId, or empty for none. Signals nothing.
    void addContextActions(const QList<QAction*>& actions);

signals:
    void chosen(const rowferry::ImportId& id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void markCurrent();
    void showList();

    HistoryModel* m_model;
    QListView* m_list;
    QLineEdit* m_searchEdit;
    Label* m_emptyLabel;
    ImportId m_current;
};

} // namespace rowferry
