#include "core/engine/RejectEditor.h"

namespace rowferry {
namespace {

constexpr size_t rowsInEditSlice = 5000;
constexpr size_t editStepsKept = 100;

void putCell(QList<StoredCell>& cells, qsizetype column, StoredCell cell)
{
    if (column >= cells.size())
        cells.resize(column + 1, {Cell::Kind::Absent, {}});
    cells[column] = std::move(cell);
}

// Typing what is there already must not turn a workbook's number or a quoted text into something else.
void typeInto(QList<StoredCell>& cells, qsizetype column, const StoredCell& typed)
{
    if (typed.text.isEmpty() || cellAt(cells, column).text != typed.text)
        putCell(cells, column, typed);
}

bool cellMatches(const QString& text, const CellSearch& search)
{
    return search.wholeCell ? text.trimmed().compare(search.text, Qt::CaseInsensitive) == 0
                            : !search.text.isEmpty() && text.contains(search.text, Qt::CaseInsensitive);
}

} // namespace

StoredCell typedCell(const QString& text)
{
    return {text.isEmpty() ? Cell::Kind::Null : Cell::Kind::Bare, text.toUtf8()};
}

StoredCell cellAt(const QList<StoredCell>& cells, qsizetype column)
{
    return cells.value(column, {Cell::Kind::Absent, {}});
}

RejectEditor::RejectEditor(History history, ImportId id, RejectStore::List list, int columnCount)
    : m_history(std::move(history))
    , m_id(std::move(id))
    , m_list(list)
    , m_columnCount(columnCount)
{
}

qint64 RejectEditor::fill(const QList<CellArea>& areas, const QString& text)
{
    return command(areas, [typed = typedCell(text)](const CellArea& area, const RejectedRow&, Cells& cells) {
        for (int column = area.firstColumn; column <= area.lastColumn; ++column)
            typeInto(cells, column, typed);
    });
}

qint64 RejectEditor::paste(const CellArea& area, const CellBlock& block)
{
    return command({area}, [&](const CellArea&, const RejectedRow& row, Cells& cells) {
        const QStringList texts = block.value(std::ranges::lower_bound(area.rowIds, row.id) - area.rowIds.begin());
        for (int offset = 0; offset < texts.size() && area.firstColumn + offset <= area.lastColumn; ++offset)
            typeInto(cells, area.firstColumn + offset, typedCell(texts[offset]));
    });
}

qint64 RejectEditor::fillDown(const QList<CellArea>& areas)
{
    const CellArea* current = nullptr;
    Cells top;
    return command(areas, [&](const CellArea& area, const RejectedRow&, Cells& cells) {
        if (std::exchange(current, &area) != &area)
            top = cells;
        for (int column = area.firstColumn; column <= area.lastColumn; ++column)
            putCell(cells, column, cellAt(top, column));
    });
}

qint64 RejectEditor::replace(const QList<CellArea>& areas, const CellSearch& search, const QString& replacement)
{
    return command(areas, [&](const CellArea& area, const RejectedRow&, Cells& cells) {
        for (int column = area.firstColumn; column <= area.lastColumn && column < cells.size(); ++column) {
            QString text = QString::fromUtf8(cells[column].text);
            // Bytes that do not decode would be lost on the way back.
            if (!cellMatches(text, search) || text.toUtf8() != cells[column].text)
                continue;
            const bool quoted = cells[column].kind == Cell::Kind::Quoted;
            typeInto(cells, column,
                     typedCell(search.wholeCell ? replacement
                                                : text.replace(search.text, replacement, Qt::CaseInsensitive)));
            if (quoted && !cells[column].text.isEmpty())
                cells[column].kind = Cell::Kind::Quoted;
        }
    });
}

qint64 RejectEditor::revert(const QList<CellArea>& areas)
{
    return command(areas, [](const CellArea& area, const RejectedRow& row, Cells& cells) {
        for (int column = area.firstColumn; column <= area.lastColumn; ++column)
            putCell(cells, column, cellAt(row.cells, column));
    });
}

qint64 RejectEditor::insertCells(const QList<CellArea>& areas)
{
    return command(areas, [](const CellArea& area, const RejectedRow&, Cells& cells) {
        if (area.firstColumn < cells.size())
            cells.insert(area.firstColumn, area.lastColumn - area.firstColumn + 1, StoredCell());
    });
}

qint64 RejectEditor::removeCells(const QList<CellArea>& areas)
{
    return command(areas, [](const CellArea& area, const RejectedRow&, Cells& cells) {
        const qsizetype end = std::min<qsizetype>(area.lastColumn + 1, cells.size());
        if (area.firstColumn < end)
            cells.remove(area.firstColumn, end - area.firstColumn);
    });
}

qint64 RejectEditor::undo()
{
    return takeBack(m_undoSteps, m_redoSteps);
}

qint64 RejectEditor::redo()
{
    return takeBack(m_redoSteps, m_undoSteps);
}

QString RejectEditor::copy(const QList<CellArea>& areas) const
{
    QStringList lines;
    for (const CellArea& area : areas) {
        forEachSlice(area, [&](RejectStore&, const QList<RejectedRow>& rows) {
            for (const RejectedRow& row : rows) {
                QStringList texts;
                for (int column = area.firstColumn; column <= area.lastColumn; ++column)
                    texts.append(column < 0 ? row.problem.message
                                            : QString::fromUtf8(cellAt(row.currentCells(), column).text));
                lines.append(cellBlockLine(texts));
            }
            return true;
        });
    }
    return lines.join(u'\n');
}

std::optional<CellPlace> RejectEditor::find(CellArea area, const CellSearch& search, CellPlace after) const
{
    if (area.rowIds.empty())
        return std::nullopt;
    // The row to start in comes twice: first the cells after the place, and last all of them.
    std::rotate(area.rowIds.begin(), std::ranges::lower_bound(area.rowIds, after.rowId), area.rowIds.end());
    area.rowIds.push_back(area.rowIds.front());

    std::optional<CellPlace> found;
    bool atStart = true;
    forEachSlice(area, [&](RejectStore&, const QList<RejectedRow>& rows) {
        for (const RejectedRow& row : rows) {
            const int first = std::exchange(atStart, false) && row.id == after.rowId ? after.column + 1 : 0;
            for (int column = std::max(first, area.firstColumn); column <= area.lastColumn; ++column) {
                if (cellMatches(QString::fromUtf8(cellAt(row.currentCells(), column).text), search)) {
                    found = CellPlace{row.id, column};
                    return false;
                }
            }
        }
        return true;
    });
    return found;
}

// Stops when `visit` returns false.
void RejectEditor::forEachSlice(const CellArea& area,
                                const std::function<bool(RejectStore&, const QList<RejectedRow>&)>& visit) const
{
    RejectStore store(m_history, m_id, m_list);
    for (std::span rest(area.rowIds); !rest.empty();) {
        const size_t count = std::min(rest.size(), rowsInEditSlice);
        if (!visit(store, store.rows(rest.first(count))))
            return;
        rest = rest.subspan(count);
    }
}

qint64 RejectEditor::command(const QList<CellArea>& areas, const RowEdit& edit)
{
    const qint64 changedCells = apply(areas, edit, m_undoSteps);
    if (changedCells > 0)
        m_redoSteps.clear();
    if (m_undoSteps.size() > editStepsKept)
        m_undoSteps.erase(m_undoSteps.begin());
    return changedCells;
}

// What a slice replaces is noted as soon as it is stored, so a command that fails half-way can be undone too.
qint64 RejectEditor::apply(const QList<CellArea>& areas, const RowEdit& edit, std::vector<Step>& steps)
{
    qint64 changedCells = 0;
    for (const CellArea& area : areas) {
        forEachSlice(area, [&](RejectStore& store, const QList<RejectedRow>& rows) {
            QList<std::pair<qint64, std::optional<Cells>>> edits;
            Step earlier;
            for (const RejectedRow& row : rows) {
                const Cells before = fitted(row.currentCells());
                Cells after = before;
                edit(area, row, after);
                after = fitted(std::move(after));
                if (after == before)
                    continue;
                for (int column = 0; column < std::max(before.size(), after.size()); ++column) {
                    if (cellAt(before, column) != cellAt(after, column))
                        earlier.push_back({{row.id, column}, cellAt(before, column)});
                }
                edits.append({row.id, after == fitted(row.cells) ? std::nullopt : std::optional(after)});
            }
            if (edits.isEmpty())
                return true;
            store.edit(edits);
            if (changedCells == 0)
                steps.emplace_back();
            steps.back().insert(steps.back().end(), earlier.begin(), earlier.end());
            changedCells += std::ssize(earlier);
            return true;
        });
    }
    return changedCells;
}

qint64 RejectEditor::takeBack(std::vector<Step>& from, std::vector<Step>& to)
{
    if (from.empty())
        return 0;
    // Areas may overlap, so a cell may be noted twice. Its earliest content must be put back last.
    Step& step = from.back();
    const auto rowOf = [](const EarlierCell& earlier) { return earlier.place.rowId; };
    std::ranges::stable_sort(step, {}, rowOf);

    CellArea area;
    for (const EarlierCell& earlier : step) {
        if (area.rowIds.empty() || area.rowIds.back() != rowOf(earlier))
            area.rowIds.push_back(rowOf(earlier));
    }
    const auto putBack = [&](const CellArea&, const RejectedRow& row, Cells& cells) {
        auto next = std::ranges::upper_bound(step, row.id, {}, rowOf);
        while (next != step.begin() && rowOf(*--next) == row.id)
            putCell(cells, next->place.column, next->cell);
    };
    const qint64 changedCells = apply({area}, putBack, to);
    from.pop_back();
    return changedCells;
}

// As wide as the file, unless there is text beyond its last column.
RejectEditor::Cells RejectEditor::fitted(Cells cells) const
{
    while (cells.size() > m_columnCount && cells.constLast().text.isEmpty())
        cells.removeLast();
    if (cells.size() < m_columnCount)
        cells.resize(m_columnCount, {Cell::Kind::Absent, {}});
    return cells;
}

} // namespace rowferry
