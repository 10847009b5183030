#pragma once

#include "ui/setup/columns/MappingEdits.h"

#include <QWidget>

class QPushButton;
class QTableView;

namespace rowferry {

class Label;
class MappingModel;
class Setup;
struct SearchEntry;

// The table's columns and where each comes from, with the file's unused columns underneath.
class MappingPane : public QWidget
{
    Q_OBJECT

public:
    explicit MappingPane(Setup& setup, QWidget* parent = nullptr);

    void selectColumn(const QString& name);
    void askForSource(const QString& typed = {}); // Of the selected column.

signals:
    void columnSelected(int columnIndex); // -1 for none.
    void detailsWanted(const QString& objectName); // The side panel's field that the user needs next.

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<SearchEntry> sourceEntries(int columnIndex);
    void askForNewColumn();
    void acceptSuggestions();
    void selectRow(int row);
    void fitSections();
    void refresh();

    Setup& m_setup;
    MappingModel* m_model;
    QTableView* m_view;
    Label* m_emptyLabel;
    Label* m_unusedLabel;
    QPushButton* m_acceptButton;
    QPushButton* m_addColumnButton;
};

} // namespace rowferry
