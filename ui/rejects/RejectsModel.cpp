#include "ui/rejects/RejectsModel.h"

#include "core/model/Text.h"
#include "ui/common/Icons.h"
#include "ui/common/Widgets.h"

#include <QTimer>

namespace rowferry {
namespace {

constexpr int rowsInPage = 100;
constexpr int pagesKept = 32;
constexpr int pagesWanted = 4; // Those that the user has scrolled past are no longer worth reading.

// One field can be megabytes long.
QString shownText(const StoredCell& cell)
{
    constexpr qsizetype longest = 400;
    return QString::fromUtf8(cell.text.left(longest)).replace(u'\n', u'↵').remove(u'\r');
}

} // namespace

RejectsModel::RejectsModel(History history, QObject* parent)
    : QAbstractTableModel(parent)
    , m_history(std::move(history))
    , m_failingIcon(toneIcon(Tone::Error))
    , m_editedIcon(themedIcon("edit", Tone::Info))
    , m_pages(pagesKept)
{
    setSource({});
}

void RejectsModel::setSource(const Source& source)
{
    beginResetModel();
    m_source = source;
    m_filter = {.fileIndex = source.fileIndex};
    m_ids = {};
    m_cellCount = source.columns.size();
    m_pages.clear();
    m_wantedPages.clear();
    m_editor = std::make_shared<RejectEditor>(m_history, source.id, source.list, m_cellCount);
    m_openEdits = 0;
    m_canUndo = m_canRedo = false;
    for (BackgroundTask* task : {&m_listTask, &m_pageTask, &m_editTask})
        task->cancel();
    endResetModel();
}

void RejectsModel::setFilter(const RejectStore::Filter& filter)
{
    m_filter = {m_source.fileIndex, filter.reason, filter.columnIndex};
    reload();
}

void RejectsModel::reload()
{
    m_listTask.run([history = m_history, source = m_source,
                    filter = m_filter] { return RejectStore(history, source.id, source.list).ids(filter); },
                   [this](Result<std::vector<qint64>> ids) {
                       if (ids)
                           setIds(std::move(*ids));
                       else
                           emit failed(*ids.failure);
                   });
}

// While an import runs, rows only come at the end, and the user keeps their place.
void RejectsModel::setIds(std::vector<qint64> ids)
{
    ++m_version;
    const int oldCount = rowCount();
    if (oldCount == 0 || ids.size() < m_ids.size() || !std::equal(m_ids.begin(), m_ids.end(), ids.begin())) {
        beginResetModel();
        m_ids = std::move(ids);
        m_pages.clear();
        m_wantedPages.clear();
        m_pageTask.cancel();
        endResetModel();
    } else if (ids.size() > m_ids.size()) {
        beginInsertRows({}, oldCount, static_cast<int>(ids.size()) - 1);
        m_ids = std::move(ids);
        endInsertRows();
    }
    announce(0, oldCount - 1);
}

const RejectedRow* RejectsModel::rowAt(int row) const
{
    if (row < 0 || row >= rowCount())
        return nullptr;
    const Page* page = m_pages.object(row / rowsInPage);
    if (!page || (page->version != m_version && m_openEdits == 0))
        want(row / rowsInPage);
    if (!page)
        return nullptr;
    const auto found = page->rows.constFind(idAt(row));
    return found == page->rows.cend() ? nullptr : &*found;
}

int RejectsModel::rowOf(qint64 id) const
{
    const auto found = std::ranges::lower_bound(m_ids, id);
    return found != m_ids.end() && *found == id ? static_cast<int>(found - m_ids.begin()) : -1;
}

std::vector<qint64> RejectsModel::ids(int firstRow, int lastRow) const
{
    return {m_ids.begin() + std::min(firstRow, rowCount()), m_ids.begin() + std::min(lastRow + 1, rowCount())};
}

void RejectsModel::want(int pageIndex) const
{
    if (m_wantedPages.contains(pageIndex))
        return;
    m_wantedPages.append(pageIndex);
    if (m_wantedPages.size() > pagesWanted)
        m_wantedPages.removeFirst();
    QTimer::singleShot(0, const_cast<RejectsModel*>(this), &RejectsModel::readWantedPage);
}

void RejectsModel::readWantedPage()
{
    if (m_pageTask.isRunning() || m_wantedPages.isEmpty())
        return;
    const int pageIndex = m_wantedPages.last();
    const auto read = [history = m_history, source = m_source, version = m_version,
                       ids = ids(pageIndex * rowsInPage, (pageIndex + 1) * rowsInPage - 1)] {
        Page page{.version = version};
        for (const RejectedRow& row : RejectStore(history, source.id, source.list).rows(ids))
            page.rows.insert(row.id, row);
        return page;
    };
    m_pageTask.run(read, [this, pageIndex](Result<Page> page) {
        m_wantedPages.removeOne(pageIndex);
        // A page that cannot be read stays blank, so that it is not asked for again and again.
        takePage(pageIndex, page ? std::move(*page) : Page{.version = m_version});
        if (!page)
            emit failed(*page.failure);
        readWantedPage();
    });
}

void RejectsModel::takePage(int pageIndex, Page page)
{
    int widest = m_cellCount;
    for (const RejectedRow& row : std::as_const(page.rows))
        widest =
            std::max<int>({widest, static_cast<int>(row.cells.size()), static_cast<int>(row.currentCells().size())});

    // What was read before the latest edit would hide that edit for a moment.
    if (page.version == m_version || !m_pages.contains(pageIndex))
        m_pages.insert(pageIndex, new Page(std::move(page)));
    if (widest > m_cellCount) {
        beginInsertColumns({}, columnCount(), firstCellColumn + widest - 1);
        m_cellCount = widest;
        endInsertColumns();
    }
    announce(pageIndex * rowsInPage, (pageIndex + 1) * rowsInPage - 1);
    emit pageRead();
}

void RejectsModel::announce(int firstRow, int lastRow)
{
    lastRow = std::min(lastRow, rowCount() - 1);
    if (firstRow > lastRow)
        return;
    emit dataChanged(index(firstRow, 0), index(lastRow, columnCount() - 1));
    if (lastRow - firstRow < rowsInPage) // A header would visit every one of them.
        emit headerDataChanged(Qt::Vertical, firstRow, lastRow);
}

void RejectsModel::edit(std::function<qint64(RejectEditor&)> command)
{
    if (!m_editable)
        return;
    ++m_openEdits;
    ++m_version;
    m_editTask.run([editor = m_editor, command = std::move(command)] { return command(*editor); },
                   [this](const Result<qint64>& changedCells) {
                       if (!changedCells)
                           emit failed(*changedCells.failure);
                       const auto state = [](const RejectEditor& editor) {
                           return std::pair(editor.canUndo(), editor.canRedo());
                       };
                       query(state, [this, count = changedCells.value.value_or(0)](std::pair<bool, bool> can) {
                           std::tie(m_canUndo, m_canRedo) = can;
                           --m_openEdits;
                           ++m_version;
                           announce(0, rowCount() - 1);
                           emit edited(count);
                       });
                   });
    emit editStarted();
}

int RejectsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
}

int RejectsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : firstCellColumn + m_cellCount;
}

QVariant RejectsModel::data(const QModelIndex& index, int role) const
{
    const RejectedRow* row = rowAt(index.row());
    if (!row)
        return {};
    if (index.column() != reasonColumn)
        return cellData(*row, index.column() - firstCellColumn, role);

    switch (role) {
    case Qt::DisplayRole:
        return row->problem.message;
    case Qt::ToolTipRole:
        return plainToolTip(describe(row->problem, row->line, m_source.columns));
    case Qt::DecorationRole:
        return row->problem.columnIndex ? QVariant() : m_failingIcon;
    default:
        return {};
    }
}

QVariant RejectsModel::cellData(const RejectedRow& row, int column, int role) const
{
    const StoredCell cell = cellAt(row.currentCells(), column);
    const StoredCell original = cellAt(row.cells, column);
    const bool edited =
        cell != original && !(cell.text.isEmpty() && cell.kind == Cell::Kind::Absent && original.text.isEmpty());
    const bool failing = row.problem.columnIndex == column;
    const auto remark = [&] {
        QStringList lines;
        if (failing)
            lines.append(row.problem.message);
        if (edited)
            lines.append(tr("Edited. The file has \"%1\".").arg(excerpt(toView(original.text))));
        return lines.join(u'\n');
    };

    switch (role) {
    case Qt::DisplayRole:
        return shownText(cell);
    case Qt::EditRole:
        return QString::fromUtf8(cell.text);
    case Qt::DecorationRole:
        return edited ? m_editedIcon : failing ? m_failingIcon : QVariant();
    case Qt::BackgroundRole:
        return edited || failing ? toneBackground(edited ? Tone::Info : Tone::Error) : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(remark());
    case Qt::AccessibleDescriptionRole:
        return remark();
    default:
        return {};
    }
}

QVariant RejectsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical) {
        if (role == Qt::TextAlignmentRole)
            return int(Qt::AlignCenter);
        // Headers ask about rows far from those in view, which is no reason to read them.
        const bool known = role == Qt::DisplayRole && m_pages.contains(section / rowsInPage);
        const RejectedRow* row = known ? rowAt(section) : nullptr;
        return row ? QString::number(row->line) : QVariant();
    }
    if (role != Qt::DisplayRole)
        return {};
    if (section == reasonColumn)
        return tr("Reason");
    const int column = section - firstCellColumn;
    return m_source.columns.value(column, tr("Extra cell %1").arg(column - m_source.columns.size() + 1));
}

Qt::ItemFlags RejectsModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    return m_editable && index.column() >= firstCellColumn ? flags | Qt::ItemIsEditable : flags;
}

bool RejectsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    const qint64 id = idAt(index.row());
    const int column = index.column() - firstCellColumn;
    const QString text = value.toString();
    edit([=](RejectEditor& editor) { return editor.fill({{{id}, column, column}}, text); });

    // Shown at once, ahead of the disk.
    if (Page* page = m_pages.object(index.row() / rowsInPage); page && page->rows.contains(id)) {
        RejectedRow& row = page->rows[id];
        QList<StoredCell> cells = row.currentCells();
        cells.resize(std::max<qsizetype>(cells.size(), column + 1), cellAt({}, 0));
        cells[column] = typedCell(text);
        row.editedCells = cells;
        emit dataChanged(index, index);
    }
    return true;
}

} // namespace rowferry
