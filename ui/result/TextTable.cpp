#include "ui/result/TextTable.h"

#include "core/engine/CellBlock.h"
#include "ui/common/Widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>

namespace rowferry {

class TextTable::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Content& content() const { return m_content; }

    void setContent(const Content& content)
    {
        beginResetModel();
        m_content = content;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_content.rows.size(); }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : m_content.headers.size();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        constexpr qsizetype longestShown = 1000;
        if (role == Qt::TextAlignmentRole)
            return headerData(index.column(), Qt::Horizontal, role);
        const QString text = m_content.rows.value(index.row()).value(index.column()).left(longestShown);
        return role == Qt::DisplayRole ? text : role == Qt::ToolTipRole ? plainToolTip(text) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
            return int(Qt::AlignVCenter | (m_content.numberColumns.contains(section) ? Qt::AlignRight : Qt::AlignLeft));
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_content.headers.value(section) : QVariant();
    }

private:
    Content m_content;
};

TextTable::TextTable(const QString& accessibleName, QWidget* parent)
    : QTableView(parent)
    , m_model(new Model(this))
{
    setAccessibleName(accessibleName);
    styleGrid(this);
    setModel(m_model);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setSelectionMode(ContiguousSelection);
    verticalHeader()->hide();
    verticalHeader()->setResizeContentsPrecision(50);
    horizontalHeader()->setResizeContentsPrecision(50);
    horizontalHeader()->setSectionsClickable(false);
}

void TextTable::setContent(const Content& content)
{
    if (content == m_model->content())
        return;
    m_model->setContent(content);
    horizontalHeader()->setStretchLastSection(false);
    const int character = fontMetrics().averageCharWidth();
    for (int column = 0; column < content.headers.size(); ++column) {
        const int fitting = std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        setColumnWidth(column, std::min(fitting + 3 * character, 45 * character));
    }
    horizontalHeader()->setStretchLastSection(!content.numberColumns.contains(content.headers.size() - 1));
}

void TextTable::keyPressEvent(QKeyEvent* event)
{
    const QItemSelection selection = selectionModel()->selection();
    if (event != QKeySequence::Copy || selection.isEmpty()) {
        QTableView::keyPressEvent(event);
        return;
    }
    const QItemSelectionRange& range = selection.first();
    QStringList lines;
    for (const QStringList& row : m_model->content().rows.mid(range.top(), range.height()))
        lines.append(cellBlockLine(row.mid(range.left(), range.width())));
    QApplication::clipboard()->setText(lines.join(u'\n'));
}

} // namespace rowferry
