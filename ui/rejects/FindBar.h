#pragma once

#include "core/engine/RejectEditor.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace rowferry {

class Label;
class RejectsGrid;
class RejectsModel;

// Find and replace, in the rows that the grid lists.
class FindBar : public QWidget
{
    Q_OBJECT

public:
    FindBar(RejectsModel* model, RejectsGrid* grid, QWidget* parent = nullptr);

    void open();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    CellSearch search() const;
    CellArea scope() const;
    void findNext();
    void replaceAll();
    void followGrid();
    void dismiss();

    RejectsModel* m_model;
    RejectsGrid* m_grid;
    QLineEdit* m_findEdit;
    QLineEdit* m_replacementEdit;
    QWidget* m_replaceButton;
    QCheckBox* m_wholeCellBox;
    QCheckBox* m_oneColumnBox;
    Label* m_outcomeLabel;
    bool m_replacing = false;
};

} // namespace rowferry
