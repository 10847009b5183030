#pragma once

#include "core/engine/RejectEditor.h"

#include <QTableView>

namespace rowferry {

class Label;
class RejectsDelegate;
class RejectsModel;

// The grid of rejected rows, with a spreadsheet's keys.
class RejectsGrid : public QTableView
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction* undo = nullptr;
        QAction* redo = nullptr;
        QAction* copy = nullptr;
        QAction* paste = nullptr;
        QAction* editCell = nullptr;
        QAction* clear = nullptr;
        QAction* fillDown = nullptr;
        QAction* revert = nullptr;
        QAction* insertCells = nullptr;
        QAction* removeCells = nullptr;

        QList<QAction*> inMenuOrder() const; // Null for a separator.
    };

    explicit RejectsGrid(RejectsModel* model, QWidget* parent = nullptr);

    const Actions& editActions() const { return m_actions; }
    RejectsDelegate* delegate() const { return m_delegate; }

    void updateActions();
    void finishTyping();
    void goToNextProblem();
    void goTo(CellPlace place);
    CellPlace currentPlace() const;
    std::vector<qint64> selectedIds() const;

signals:
    void placeChanged();
    void remarked(const QString& text);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void updateGeometries() override;

private:
    void createActions();
    QList<CellArea> selectedAreas(int firstColumn = 0) const;
    void editSelection(qint64 (RejectEditor::*command)(const QList<CellArea>&));
    void copy();
    void paste();
    void fillDown();
    void goToProblemIn(int row);
    void onPageRead();
    void fitColumns();

    RejectsModel* m_model;
    RejectsDelegate* m_delegate;
    Label* m_lineCaption;
    Actions m_actions;
    std::optional<int> m_awaitedRow; // Whose failing cell becomes current once the row has been read.
    bool m_columnsFitted = false;
};

} // namespace rowferry
