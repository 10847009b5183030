#pragma once

#include <QWidget>

class QCheckBox;
class QRadioButton;
class QTableView;

namespace rowferry {

class Label;
class PreviewModel;
class Setup;

class PreviewPane : public QWidget
{
    Q_OBJECT

public:
    explicit PreviewPane(Setup& setup, QWidget* parent = nullptr);

    bool goToNextProblem(); // False if there is none.
    void scrollToTableColumn(int columnIndex);

private:
    void addCellActions();
    void copySelection();
    void useAsHeader();
    void fitColumns();
    void showDetail();
    QString extentText() const;
    QString emptyText() const;
    void refresh();

    Setup& m_setup;
    PreviewModel* m_model;
    QRadioButton* m_asInFileButton;
    QRadioButton* m_asStoredButton;
    QCheckBox* m_problemsBox;
    Label* m_extentLabel;
    QTableView* m_view;
    Label* m_emptyLabel;
    Label* m_detailLabel;
    QAction* m_headerAction = nullptr;
};

} // namespace rowferry
