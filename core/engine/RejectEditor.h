#pragma once

#include "core/engine/CellBlock.h"
#include "core/history/RejectStore.h"

#include <functional>

namespace rowferry {

// A rectangle of cells. Columns count as in the file.
struct CellArea
{
    std::vector<qint64> rowIds;
    int firstColumn = 0;
    int lastColumn = 0;
};

// Upper and lower case are alike.
struct CellSearch
{
    QString text;
    bool wholeCell = false;
};

struct CellPlace
{
    qint64 rowId = 0;
    int column = 0;
};

// A spreadsheet's editing commands, on the stored rejected rows of one file. Each command is one step to undo, reads
// the rows a slice at a time, and returns how many cells it changed. Calls may come from any thread, one at a time,
// and throw a Failure.
class RejectEditor
{
public:
    RejectEditor(History history, ImportId id, RejectStore::List list, int columnCount);

    qint64 fill(const QList<CellArea>& areas, const QString& text);
    qint64 paste(const CellArea& area, const CellBlock& block); // From the top left. What does not fit is left out.
    qint64 fillDown(const QList<CellArea>& areas); // From the first row of each.
    qint64 replace(const QList<CellArea>& areas, const CellSearch& search, const QString& replacement);
    qint64 revert(const QList<CellArea>& areas); // To what the file had.

    // For ragged rows, whose cells stand under the wrong headers.
    qint64 insertCells(const QList<CellArea>& areas);
    qint64 removeCells(const QList<CellArea>& areas);

    qint64 undo();
    qint64 redo();
    bool canUndo() const { return !m_undoSteps.empty(); }
    bool canRedo() const { return !m_redoSteps.empty(); }

    // Column -1 is the reason.
    QString copy(const QList<CellArea>& areas) const;
    // The next match in reading order, going round to the start.
    std::optional<CellPlace> find(CellArea area, const CellSearch& search, CellPlace after) const;

private:
    struct EarlierCell
    {
        CellPlace place;
        StoredCell cell;
    };
    using Step = std::vector<EarlierCell>;
    using Cells = QList<StoredCell>;
    using RowEdit = std::function<void(const CellArea& area, const RejectedRow& row, Cells& cells)>;

    void forEachSlice(const CellArea& area,
                      const std::function<bool(RejectStore&, const QList<RejectedRow>&)>& visit) const;
    qint64 command(const QList<CellArea>& areas, const RowEdit& edit);
    qint64 apply(const QList<CellArea>& areas, const RowEdit& edit, std::vector<Step>& steps);
    qint64 takeBack(std::vector<Step>& from, std::vector<Step>& to);
    Cells fitted(Cells cells) const;

    History m_history;
    ImportId m_id;
    RejectStore::List m_list;
    int m_columnCount;
    std::vector<Step> m_undoSteps;
    std::vector<Step> m_redoSteps;
};

// The cell that typing `text` makes.
StoredCell typedCell(const QString& text);

// A cell that the row lacks is absent.
StoredCell cellAt(const QList<StoredCell>& cells, qsizetype column);

} // namespace rowferry
