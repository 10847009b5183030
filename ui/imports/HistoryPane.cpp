#include "ui/imports/HistoryPane.h"

#include "ui/common/ActionButton.h"
#include "ui/common/Icons.h"
#include "ui/common/Widgets.h"
#include "ui/imports/HistoryModel.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace rowferry {
namespace {

// Three lines beside an icon: the file, the table and time, and the state.
class HistoryDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {0, option.fontMetrics.height() * 3 + padding * 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool active = selected && option.widget->hasFocus();
        const auto ink = [&](const QColor& usual) { return active ? option.palette.highlightedText().color() : usual; };
        painter->save();
        if (selected)
            painter->fillRect(option.rect, active ? option.palette.highlight().color() : toneBackground(Tone::Info));
        painter->setPen(lineColor());
        painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
        if (option.state.testFlag(QStyle::State_HasFocus) && !selected) {
            painter->setPen(option.palette.highlight().color());
            painter->drawRect(option.rect.adjusted(1, 1, -2, -2));
        }

        const int lineHeight = option.fontMetrics.height();
        const QRect inner = option.rect.adjusted(padding, padding, -padding, -padding);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {inner.topLeft(), QSize(lineHeight, lineHeight)}, Qt::AlignCenter,
                   active ? QIcon::Selected : QIcon::Normal);
        QRect line(inner.topLeft() + QPoint(lineHeight + padding, 0),
                   QPoint(inner.right(), inner.top() + lineHeight - 1));
        const auto write = [&](int role, const QRect& area, Qt::TextElideMode elision = Qt::ElideRight) {
            painter->drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                              painter->fontMetrics().elidedText(index.data(role).toString(), elision, area.width()));
        };

        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(ink(option.palette.text().color()));
        write(Qt::DisplayRole, line, Qt::ElideMiddle);
        painter->setFont(option.font);

        if (const QString time = index.data(HistoryModel::TimeRole).toString(); !time.isEmpty()) {
            line.translate(0, lineHeight);
            painter->setPen(ink(toneColor(Tone::Neutral)));
            painter->drawText(line, Qt::AlignRight | Qt::AlignVCenter, time);
            write(HistoryModel::TargetRole,
                  line.adjusted(0, 0, -option.fontMetrics.horizontalAdvance(time) - padding, 0));
        }
        line.translate(0, lineHeight);
        painter->setPen(ink(toneColor(static_cast<Tone>(index.data(HistoryModel::ToneRole).toInt()))));
        write(HistoryModel::StateRole, line);
        painter->restore();
    }

private:
    static constexpr int padding = 7;
};

} // namespace

HistoryPane::HistoryPane(const Imports* imports, QAction* newImport, QWidget* parent)
    : QWidget(parent)
    , m_model(new HistoryModel(imports, this))
    , m_list(new QListView)
    , m_searchEdit(new QLineEdit)
    , m_emptyLabel((new Label)->setWrapping()->setTone(Tone::Neutral))
{
    m_list->setObjectName("historyList");
    m_list->setAccessibleName(tr("Imports"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(new HistoryDelegate(m_list));
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->installEventFilter(this);
    m_emptyLabel->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_emptyLabel);
    setFocusProxy(m_list);

    m_searchEdit->setObjectName("historySearchEdit");
    m_searchEdit->setPlaceholderText(tr("Search imports"));
    m_searchEdit->setAccessibleName(tr("Search imports"));
    m_searchEdit->setClearButtonEnabled(true);
    m_searchEdit->addAction(themedIcon("search", Tone::Neutral), QLineEdit::LeadingPosition);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 9, 2, 9);
    layout->addWidget(buttonFor(newImport));
    layout->addWidget(m_list);
    layout->addWidget(m_searchEdit);

    connect(m_searchEdit, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_model->setSearch(text);
        showList();
    });
    connect(m_searchEdit, &QLineEdit::returnPressed, this, [this] {
        m_list->setFocus();
        m_list->setCurrentIndex(m_model->index(0));
    });
    connect(m_model, &HistoryModel::modelReset, this, &HistoryPane::showList);
    // Not the current index, which Qt moves by itself when the list gets the focus.
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                const ImportId id = selected.indexes().value(0).data(HistoryModel::IdRole).toString();
                if (!id.isEmpty() && id != m_current)
                    emit chosen(id);
            });
    connect(m_list, &QListView::activated, m_list, &QListView::setCurrentIndex);
    showList();
}

void HistoryPane::setDraft(const QString& title)
{
    m_model->setDraft(title);
}

void HistoryPane::setCurrent(const ImportId& id)
{
    m_current = id;
    markCurrent();
}

void HistoryPane::addContextActions(const QList<QAction*>& actions)
{
    m_list->addActions(actions);
}

// The selected row's colour shows whether the list has the focus.
bool HistoryPane::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        m_list->viewport()->update();
    return QWidget::eventFilter(watched, event);
}

void HistoryPane::markCurrent()
{
    m_list->selectionModel()->setCurrentIndex(m_model->indexOf(m_current), QItemSelectionModel::ClearAndSelect);
}

void HistoryPane::showList()
{
    m_emptyLabel->setText(m_searchEdit->text().isEmpty() ? tr("Your imports will be listed here.")
                                                         : tr("No import matches."));
    m_emptyLabel->setVisible(m_model->rowCount() == 0);
    markCurrent();
}

} // namespace rowferry
