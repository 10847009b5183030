#pragma once

#include <QWidget>

class QLineEdit;

namespace rowferry {

class Label;
class SearchBox;
class Setup;
struct SearchEntry;

// From which file, to which database, into which table.
class DestinationBar : public QWidget
{
    Q_OBJECT

public:
    explicit DestinationBar(Setup& setup, QWidget* parent = nullptr);

    void openSqliteFile();
    void newSqliteFile();
    void connectToServer();
    void editConnection();

    void askForDatabase();
    void askForTable();
    void startNewTable();
    void focusTableName();

private:
    QList<SearchEntry> fileEntries();
    QList<SearchEntry> databaseEntries();
    QList<SearchEntry> tableEntries();
    void refresh();

    Setup& m_setup;
    Label* m_fileLabel;
    SearchBox* m_fileBox;
    SearchBox* m_databaseBox;
    SearchBox* m_tableBox;
    QLineEdit* m_tableNameEdit;
};

} // namespace rowferry
