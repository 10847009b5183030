#pragma once

#include "ui/common/Background.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace rowferry {

class Label;
class Setup;
struct GridCell;

// The files or sheets of one import, in load order, each with its table. The selected one is the one being set up.
class FileList : public QWidget
{
    Q_OBJECT

public:
    explicit FileList(Setup& setup, QWidget* parent = nullptr);

signals:
    void tableWanted();

private:
    GridCell statusOf(int fileIndex) const;
    void createMissingTables();
    void useOneTable();
    void findLoadOrder();
    void refresh();

    Setup& m_setup;
    QTreeWidget* m_list;
    Label* m_orderLabel;
    QPushButton* m_createButton;
    QPushButton* m_oneTableButton;
    QList<int> m_order; // The index of the file in each row.
    QStringList m_orderedTables; // What that order was asked for: the database, then each file's table.
    BackgroundTask m_orderTask;
};

} // namespace rowferry
