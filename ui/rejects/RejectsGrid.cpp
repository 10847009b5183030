#include "ui/rejects/RejectsGrid.h"

#include "core/model/Text.h"
#include "ui/common/Widgets.h"
#include "ui/rejects/RejectsDelegate.h"
#include "ui/rejects/RejectsModel.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>

namespace rowferry {

QList<QAction*> RejectsGrid::Actions::inMenuOrder() const
{
    return {undo,  redo,     nullptr, copy,    paste,       nullptr,    editCell,
            clear, fillDown, revert,  nullptr, insertCells, removeCells};
}

RejectsGrid::RejectsGrid(RejectsModel* model, QWidget* parent)
    : QTableView(parent)
    , m_model(model)
    , m_delegate(new RejectsDelegate(this))
    , m_lineCaption(new Label(tr("Line"), this))
{
    setObjectName("rejectsGrid");
    setAccessibleName(tr("Rejected rows"));
    styleGrid(this);
    createActions();
    setModel(model);
    setItemDelegate(m_delegate);
    updateActions();
    setEditTriggers(DoubleClicked | AnyKeyPressed);
    m_lineCaption->setAlignment(Qt::AlignCenter);
    m_lineCaption->setAutoFillBackground(true);
    verticalHeader()->setFixedWidth(fontMetrics().horizontalAdvance(u"000000000"_s));
    verticalHeader()->setResizeContentsPrecision(0);
    horizontalHeader()->setResizeContentsPrecision(0);
    // To paint a column's header, Qt checks whether all of its rows are selected, one row at a time.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(model, this));

    connect(model, &RejectsModel::modelReset, this, [this] {
        m_columnsFitted = m_columnsFitted && m_model->rowCount() > 0;
        goToProblemIn(0);
        updateActions();
    });
    connect(model, &RejectsModel::pageRead, this, &RejectsGrid::onPageRead);
    connect(model, &RejectsModel::editStarted, this, &RejectsGrid::updateActions);
    connect(model, &RejectsModel::edited, this, &RejectsGrid::updateActions);
}

void RejectsGrid::createActions()
{
    const auto add = [this](const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& slot) {
        QAction* action = addAction(text);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    m_actions = {
        .undo = add(tr("&Undo edit"), {QKeySequence::Undo}, [this] { m_model->edit(&RejectEditor::undo); }),
        .redo = add(tr("&Redo edit"), {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                    [this] { m_model->edit(&RejectEditor::redo); }),
        .copy = add(tr("&Copy"), {QKeySequence::Copy}, [this] { copy(); }),
        .paste = add(tr("&Paste"), {QKeySequence::Paste}, [this] { paste(); }),
        .editCell = add(tr("&Edit cell"), {Qt::Key_F2},
                        [this] {
                            setFocus();
                            edit(currentIndex(), AllEditTriggers, nullptr);
                        }),
        .clear =
            add(tr("C&lear cells"), {Qt::Key_Delete, Qt::Key_Backspace},
                [this] {
                    m_model->edit([areas = selectedAreas()](RejectEditor& editor) { return editor.fill(areas, {}); });
                }),
        .fillDown = add(tr("Fill &down"), {Qt::CTRL | Qt::Key_D}, [this] { fillDown(); }),
        .revert = add(tr("Restore the file's &values"), {}, [this] { editSelection(&RejectEditor::revert); }),
        .insertCells = add(tr("&Insert cell and shift right"), {Qt::CTRL | Qt::Key_Plus},
                           [this] { editSelection(&RejectEditor::insertCells); }),
        .removeCells = add(tr("Re&move cell and shift left"), {Qt::CTRL | Qt::Key_Minus},
                           [this] { editSelection(&RejectEditor::removeCells); }),
    };
}

void RejectsGrid::updateActions()
{
    const bool selected = !selectionModel()->selection().isEmpty();
    for (QAction* action : actions())
        action->setEnabled(selected && m_model->isEditable());
    m_actions.copy->setEnabled(selected);
    m_actions.undo->setEnabled(m_model->isEditable() && m_model->canUndo());
    m_actions.redo->setEnabled(m_model->isEditable() && m_model->canRedo());
}

void RejectsGrid::finishTyping()
{
    if (QWidget* editor = state() == EditingState ? indexWidget(currentIndex()) : nullptr) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

void RejectsGrid::goToNextProblem()
{
    setFocus();
    // After Enter has moved down, the next problem is in the row that the user is in.
    const RejectedRow* row = m_model->rowAt(currentIndex().row());
    const bool staysInRow = row && !row->editedCells && row->problem.columnIndex.value_or(0) != currentPlace().column;
    if (m_model->rowCount() > 0)
        goToProblemIn((currentIndex().row() + (staysInRow ? 0 : 1)) % m_model->rowCount());
}

void RejectsGrid::goTo(CellPlace place)
{
    const QModelIndex index = m_model->index(m_model->rowOf(place.rowId), RejectsModel::firstCellColumn + place.column);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    scrollTo(index);
}

CellPlace RejectsGrid::currentPlace() const
{
    const QModelIndex index = currentIndex();
    return index.isValid() ? CellPlace{m_model->idAt(index.row()), index.column() - RejectsModel::firstCellColumn}
                           : CellPlace{0, -1};
}

std::vector<qint64> RejectsGrid::selectedIds() const
{
    std::vector<qint64> ids;
    for (const CellArea& area : selectedAreas(-1))
        ids.insert(ids.end(), area.rowIds.begin(), area.rowIds.end());
    if (!std::ranges::is_sorted(ids))
        std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

// From the top down. The reason is column -1, and is left out unless asked for.
QList<CellArea> RejectsGrid::selectedAreas(int firstColumn) const
{
    QItemSelection ranges = selectionModel()->selection();
    std::ranges::sort(ranges, {},
                      [](const QItemSelectionRange& range) { return std::pair(range.top(), range.left()); });
    QList<CellArea> areas;
    for (const QItemSelectionRange& range : std::as_const(ranges)) {
        const int first = std::max(range.left() - RejectsModel::firstCellColumn, firstColumn);
        const int last = range.right() - RejectsModel::firstCellColumn;
        if (first <= last)
            areas.append({m_model->ids(range.top(), range.bottom()), first, last});
    }
    return areas;
}

void RejectsGrid::editSelection(qint64 (RejectEditor::*command)(const QList<CellArea>&))
{
    m_model->edit([areas = selectedAreas(), command](RejectEditor& editor) { return (editor.*command)(areas); });
}

// Whole rows are copied without their reasons, so that they can be pasted back.
void RejectsGrid::copy()
{
    const QList<CellArea> cells = selectedAreas();
    m_model->query([areas = cells.isEmpty() ? selectedAreas(-1)
                                            : cells](const RejectEditor& editor) { return editor.copy(areas); },
                   [](const QString& text) { QApplication::clipboard()->setText(text); });
}

void RejectsGrid::paste()
{
    const QList<CellArea> areas = selectedAreas();
    const QString text = QApplication::clipboard()->text();
    if (areas.isEmpty() || text.isEmpty())
        return;
    const CellBlock block = cellBlockFromText(text);
    if (block.size() == 1 && block.first().size() == 1) {
        m_model->edit([areas, block](RejectEditor& editor) { return editor.fill(areas, block.first().first()); });
        return;
    }
    const int top = m_model->rowOf(areas.first().rowIds.front());
    const CellArea room{m_model->ids(top, top + block.size() - 1), areas.first().firstColumn,
                        m_model->columnCount() - RejectsModel::firstCellColumn - 1};
    const bool tooWide = std::ranges::any_of(
        block, [&](const QStringList& row) { return room.firstColumn + row.size() - 1 > room.lastColumn; });
    if (tooWide || block.size() > std::ssize(room.rowIds))
        emit remarked(tr("Nothing was pasted: the copied cells do not fit between this cell and the end of the grid."));
    else
        m_model->edit([room, block](RejectEditor& editor) { return editor.paste(room, block); });
}

// With one row selected, it is filled from the row above.
void RejectsGrid::fillDown()
{
    QList<CellArea> areas = selectedAreas();
    for (CellArea& area : areas) {
        const int top = m_model->rowOf(area.rowIds.front());
        if (area.rowIds.size() == 1 && top > 0)
            area.rowIds = m_model->ids(top - 1, top);
    }
    m_model->edit([areas](RejectEditor& editor) { return editor.fillDown(areas); });
}

void RejectsGrid::goToProblemIn(int row)
{
    if (const RejectedRow* rejected = m_model->rowAt(row))
        goTo({rejected->id, rejected->problem.columnIndex.value_or(0)});
    else
        m_awaitedRow = row;
}

void RejectsGrid::onPageRead()
{
    if (!std::exchange(m_columnsFitted, true))
        fitColumns();
    if (m_awaitedRow)
        goToProblemIn(*std::exchange(m_awaitedRow, std::nullopt));
    emit placeChanged();
}

// By the first rows alone: Qt's own fitting would read every row in reach, in each of thousands of columns.
void RejectsGrid::fitColumns()
{
    constexpr int rowsMeasured = 20;
    constexpr int columnsMeasured = 60;
    const QFontMetrics metrics = fontMetrics();
    const int roomForIcon = metrics.height() * 5 / 2;
    const int narrowest = metrics.horizontalAdvance(u"000000"_s); // The first rows' ids are the shortest.
    int cutFromReason = 0;
    for (int column = 0; column < std::min(m_model->columnCount(), columnsMeasured); ++column) {
        int width = metrics.horizontalAdvance(m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        for (int row = 0; row < std::min(m_model->rowCount(), rowsMeasured); ++row)
            width = std::max(width, metrics.horizontalAdvance(m_model->index(row, column).data().toString().left(80)));
        const int widest = metrics.averageCharWidth() * (column == RejectsModel::reasonColumn ? 54 : 30);
        setColumnWidth(column, std::min(std::max(width, narrowest) + roomForIcon, widest));
        if (column == RejectsModel::reasonColumn)
            cutFromReason = width + roomForIcon - columnWidth(column);
    }
    const int room = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width();
    const int spareWidth = std::max(0, room - horizontalHeader()->length());
    setColumnWidth(RejectsModel::reasonColumn,
                   columnWidth(RejectsModel::reasonColumn) + std::min(cutFromReason, spareWidth));
}

void RejectsGrid::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    m_awaitedRow.reset();
    emit placeChanged();
}

void RejectsGrid::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTableView::selectionChanged(selected, deselected);
    updateActions();
    emit placeChanged();
}

// Enter moves down, as in a spreadsheet.
void RejectsGrid::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    const bool entered = hint == QAbstractItemDelegate::SubmitModelCache && state() == EditingState;
    QTableView::closeEditor(editor, hint);
    if (entered)
        selectionModel()->setCurrentIndex(moveCursor(MoveDown, Qt::NoModifier), QItemSelectionModel::ClearAndSelect);
}

void RejectsGrid::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction* action : m_actions.inMenuOrder()) {
        if (action)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
    menu->popup(event->globalPos());
}

void RejectsGrid::updateGeometries()
{
    QTableView::updateGeometries();
    m_lineCaption->setGeometry(frameWidth(), frameWidth(), verticalHeader()->width() - 1,
                               horizontalHeader()->height() - 1);
}

} // namespace rowferry
