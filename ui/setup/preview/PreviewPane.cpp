#include "ui/setup/preview/PreviewPane.h"

#include "core/model/Text.h"
#include "ui/common/Widgets.h"
#include "ui/setup/controls/Controls.h"
#include "ui/setup/preview/PreviewModel.h"
#include "ui/setup/state/Setup.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QPainterPath>
#include <QRadioButton>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>

namespace rowferry {
namespace {

// Marks a changed cell with a corner, as a spreadsheet marks a note.
class ChangeMarkDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (!index.data(PreviewModel::IsChangedRole).toBool())
            return;
        constexpr int side = 6;
        const QPoint corner = option.rect.topRight() + QPoint(1, 0);
        QPainterPath triangle;
        triangle.addPolygon(QPolygon({corner, corner - QPoint(side, 0), corner + QPoint(0, side)}));
        painter->fillPath(triangle, toneColor(Tone::Info));
    }
};

} // namespace

PreviewPane::PreviewPane(Setup& setup, QWidget* parent)
    : QWidget(parent)
    , m_setup(setup)
    , m_model(new PreviewModel(this))
    , m_asInFileButton(named(new QRadioButton(tr("As in the file")), u"asInFileButton"_s))
    , m_asStoredButton(named(new QRadioButton(tr("As it will be stored")), u"asStoredButton"_s))
    , m_problemsBox(named(new QCheckBox(tr("Problems only")), u"problemsOnlyBox"_s))
    , m_extentLabel(named(new Label, u"extentLabel"_s)->setTone(Tone::Neutral)->setEliding())
    , m_view(named(new QTableView, u"previewView"_s, tr("Preview")))
    , m_emptyLabel(addEmptyLabel(m_view))
    , m_detailLabel(named(new Label, u"cellDetailLabel"_s)->setEliding())
{
    m_asInFileButton->setChecked(true);
    m_extentLabel->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    styleCompactGrid(m_view);
    m_view->setModel(m_model);
    m_view->setItemDelegate(new ChangeMarkDelegate(this));
    m_view->setSelectionMode(QAbstractItemView::ContiguousSelection);
    addCellActions();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    auto* choices = new QHBoxLayout;
    layout->addLayout(choices);
    choices->setSpacing(10);
    choices->addWidget((new Label(tr("Preview")))->setHeading());
    choices->addWidget(m_asInFileButton);
    choices->addWidget(m_asStoredButton);
    choices->addWidget(m_problemsBox);
    choices->addWidget(m_extentLabel, 1);
    layout->addWidget(m_view);
    layout->addWidget(m_detailLabel);

    connect(m_asStoredButton, &QRadioButton::toggled, this, &PreviewPane::refresh);
    connect(m_problemsBox, &QCheckBox::toggled, this, &PreviewPane::refresh);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &PreviewPane::showDetail);
    connect(&setup, &Setup::changed, this, &PreviewPane::refresh);
}

bool PreviewPane::goToNextProblem()
{
    const int width = m_model->columnCount();
    const int cellCount = width * m_model->rowCount();
    const QModelIndex current = m_view->currentIndex();
    const int start = current.isValid() ? current.row() * width + current.column() + 1 : 0;
    for (int step = 0; step < cellCount; ++step) {
        const int cell = (start + step) % cellCount;
        if (const QModelIndex index = m_model->index(cell / width, cell % width); m_model->isProblem(index)) {
            m_view->setFocus();
            m_view->setCurrentIndex(index);
            return true;
        }
    }
    return false;
}

void PreviewPane::scrollToTableColumn(int columnIndex)
{
    const std::optional<int> section = m_model->sectionOfTableColumn(columnIndex);
    const int row = std::max(m_view->rowAt(0), m_model->titleRowCount());
    if (section)
        m_view->scrollTo(m_model->index(row, *section));
}

void PreviewPane::addCellActions()
{
    m_headerAction = m_view->addAction(tr("Use as header"), this, &PreviewPane::useAsHeader);
    m_headerAction->setObjectName("useAsHeaderAction"_L1);
    QAction* copyAction = m_view->addAction(tr("Copy"), QKeySequence::Copy, this, &PreviewPane::copySelection);
    copyAction->setShortcutContext(Qt::WidgetShortcut);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);

    QHeaderView* lines = m_view->verticalHeader();
    lines->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(lines, &QWidget::customContextMenuRequested, this, [this, lines](QPoint position) {
        m_view->selectRow(lines->logicalIndexAt(position));
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(m_view->actions());
        menu->popup(lines->mapToGlobal(position));
    });
}

void PreviewPane::copySelection()
{
    const QItemSelectionRange range = m_view->selectionModel()->selection().value(0);
    QStringList lines;
    for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row) {
        QStringList texts;
        for (int column = range.left(); column <= range.right(); ++column)
            texts.append(m_model->index(row, column).data().toString());
        lines.append(texts.join(u'\t'));
    }
    QApplication::clipboard()->setText(lines.join(u'\n'));
}

void PreviewPane::useAsHeader()
{
    const auto line = static_cast<int>(m_model->lineOf(m_view->currentIndex().row()));
    m_setup.draft.edit([line](Profile& profile) { profile.reading.headerRow = line; });
}

// By hand, since the view would measure the title lines too, and every one of thousands of columns.
void PreviewPane::fitColumns()
{
    constexpr int measuredColumnCount = 60;
    constexpr int measuredRowCount = 12;
    const QFontMetrics metrics = m_view->fontMetrics();
    const int firstRow = m_model->titleRowCount();
    for (int column = 0; column < std::min(m_model->columnCount(), measuredColumnCount); ++column) {
        int width = metrics.horizontalAdvance(m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        for (int row = firstRow; row < std::min(m_model->rowCount(), firstRow + measuredRowCount); ++row) {
            const QModelIndex index = m_model->index(row, column);
            const int iconWidth = m_model->isProblem(index) ? metrics.height() + 4 : 0;
            width = std::max(width, metrics.horizontalAdvance(index.data().toString()) + iconWidth);
        }
        const int characterWidth = metrics.averageCharWidth();
        m_view->setColumnWidth(column, std::clamp(width + 20, characterWidth * 10, characterWidth * 36));
    }
}

void PreviewPane::showDetail()
{
    const QModelIndex current = m_view->currentIndex();
    const QString detail = current.data(Qt::AccessibleDescriptionRole).toString();
    const bool isProblem = current.isValid() && m_model->isProblem(current);
    const QString hint = m_model->content().preview && !current.isValid()
        ? tr("A marked corner means that the value is stored in another form. Select a cell to see why.")
        : QString();
    m_detailLabel->setText(detail.isEmpty() ? hint : detail);
    m_detailLabel->setTone(isProblem ? Tone::Error : Tone::Neutral);
    m_headerAction->setEnabled(current.isValid() && m_model->content().sample->info.settings.headerRow);
}

QString PreviewPane::extentText() const
{
    const std::shared_ptr<const FileSample> sample = m_model->content().sample;
    if (!sample)
        return {};
    const auto shownCount = static_cast<int>(sample->records.size());
    const std::optional<qint64> total = m_setup.previewer.recordCount();
    if (sample->isWholeFile)
        return tr("%Ln row(s)", nullptr, shownCount);
    return total ? tr("The first %Ln of %1 rows", nullptr, shownCount).arg(countText(*total))
                 : tr("The first %Ln row(s)", nullptr, shownCount);
}

QString PreviewPane::emptyText() const
{
    const std::shared_ptr<const FileSample> sample = m_model->content().sample;
    if (!sample)
        return m_setup.failure() ? QString() : tr("Reading the file…");
    if (sample->records.isEmpty() && !sample->damage)
        return tr("This file has a header but no rows.");
    if (!m_problemsBox->isChecked() || m_model->rowCount() > 0)
        return {};
    return sample->isWholeFile
        ? tr("No problems were found in the file.")
        : tr("No problems were found in the first %Ln row(s).", nullptr, static_cast<int>(sample->records.size()));
}

void PreviewPane::refresh()
{
    const std::shared_ptr<const FileSample> sample = m_setup.previewer.sample();
    std::shared_ptr<const Preview> preview = m_setup.previewer.preview();
    m_asStoredButton->setEnabled(preview != nullptr);
    const bool showsStored = preview && m_asStoredButton->isChecked();
    if (preview && preview->sample != sample && !showsStored)
        preview.reset(); // It speaks of other rows.

    const PreviewModel::Content former = m_model->content();
    const PreviewModel::Content content{preview ? preview->sample : sample, preview, showsStored,
                                        m_problemsBox->isChecked()};
    if (content != former) {
        const bool staysInPlace =
            content.sample == former.sample && content.showsProblemsOnly == former.showsProblemsOnly;
        const QPoint scrolled(m_view->horizontalScrollBar()->value(), m_view->verticalScrollBar()->value());
        m_view->clearSpans();
        m_model->setContent(content);
        for (int row = 0; row < m_model->titleRowCount() && m_model->columnCount() > 1; ++row)
            m_view->setSpan(row, 0, 1, m_model->columnCount());
        fitColumns();
        m_view->horizontalScrollBar()->setValue(staysInPlace ? scrolled.x() : 0);
        m_view->verticalScrollBar()->setValue(staysInPlace ? scrolled.y() : 0);
        showDetail();
    }
    m_extentLabel->setText(extentText());
    m_emptyLabel->setText(emptyText());
    m_emptyLabel->setVisible(!m_emptyLabel->text().isEmpty());
}

} // namespace rowferry
