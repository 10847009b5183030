#include "ui/setup/columns/MappingPane.h"

#include "core/model/Text.h"
#include "ui/common/Icons.h"
#include "ui/setup/columns/ColumnFacts.h"
#include "ui/setup/columns/MappingModel.h"
#include "ui/setup/controls/Controls.h"
#include "ui/setup/controls/SearchBox.h"
#include "ui/setup/state/Setup.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>

namespace rowferry {
namespace {

// Ends a cell in an arrow, so that it reads as a drop-down.
class DropDownDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QStyle* style = option.widget->style();
        QStyleOptionViewItem arrow = option;
        arrow.rect.setLeft(option.rect.right() - option.rect.height());
        QStyleOptionViewItem text = option;
        text.rect.setRight(arrow.rect.left() - 1);
        QStyledItemDelegate::paint(painter, text, index);
        style->drawPrimitive(QStyle::PE_PanelItemViewItem, &arrow, painter, option.widget);
        if (option.state & QStyle::State_Selected)
            arrow.palette.setBrush(QPalette::WindowText, option.palette.highlightedText());
        style->drawPrimitive(QStyle::PE_IndicatorArrowDown, &arrow, painter, option.widget);
    }
};

// In a table that is being designed, the column that was just added or renamed. Otherwise the same one as before.
int rowToSelect(const Plan& plan, const Preview* former, int formerRow)
{
    const QList<Column>& columns = plan.table.columns;
    if (!former || formerRow < 0 || (former->plan.table.name != plan.table.name && !plan.createsTable)) {
        const auto fromFile = std::ranges::find(plan.columns, PlannedColumn::Origin::File, &PlannedColumn::origin);
        return fromFile == plan.columns.end() ? 0 : fromFile->columnIndex;
    }

    QSet<QString> formerNames;
    for (const Column& column : former->plan.table.columns)
        formerNames.insert(column.name);
    const auto added =
        std::ranges::find_if(columns, [&](const Column& column) { return !formerNames.contains(column.name); });
    if (added != columns.end())
        return static_cast<int>(added - columns.begin());
    return plan.table.columnIndex(former->plan.table.columns[formerRow].name)
        .value_or(std::min(formerRow, static_cast<int>(columns.size()) - 1));
}

QString sampleTexts(const Preview& preview, int index)
{
    return shortened(distinctTexts(*preview.sample, index, 3).join(u" · "_s), 48);
}

} // namespace

MappingPane::MappingPane(Setup& setup, QWidget* parent)
    : QWidget(parent)
    , m_setup(setup)
    , m_model(new MappingModel(this))
    , m_view(named(new QTableView, u"mappingView"_s, tr("Columns of the table")))
    , m_emptyLabel(addEmptyLabel(m_view))
    , m_unusedLabel(named(new Label, u"unusedLabel"_s)->setTone(Tone::Neutral)->setEliding())
    , m_acceptButton(named(new QPushButton(themedIcon("check"), {}), u"acceptSuggestionsButton"_s))
    , m_addColumnButton(named(new QPushButton(themedIcon("add"), tr("Add a column")), u"addColumnButton"_s))
{
    styleCompactGrid(m_view);
    m_view->setModel(m_model);
    m_view->setItemDelegateForColumn(MappingModel::SourceSection, new DropDownDelegate(this));
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setShowGrid(false);
    m_view->setAlternatingRowColors(true);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->verticalHeader()->hide();
    m_view->horizontalHeader()->setStretchLastSection(true);
    m_view->installEventFilter(this);
    m_view
        ->addAction(tr("Undo the last change to the columns"), QKeySequence::Undo, &setup.draft,
                    &ImportDraft::undoMapping)
        ->setShortcutContext(Qt::WidgetShortcut);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);

    layOutWithFooter(this, m_view, {m_unusedLabel, m_acceptButton, m_addColumnButton});

    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { emit columnSelected(current.row()); });
    connect(m_view, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == MappingModel::SourceSection)
            askForSource();
    });
    connect(m_view, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.column() <= MappingModel::TypeSection)
            emit detailsWanted(index.column() == MappingModel::NameSection ? u"columnNameEdit"_s : u"columnTypeBox"_s);
    });
    connect(m_acceptButton, &QPushButton::clicked, this, &MappingPane::acceptSuggestions);
    connect(m_addColumnButton, &QPushButton::clicked, this, &MappingPane::askForNewColumn);
    connect(&setup, &Setup::changed, this, &MappingPane::refresh);
}

void MappingPane::selectColumn(const QString& name)
{
    if (const std::optional<int> row =
            m_model->preview() ? m_model->preview()->plan.table.columnIndex(name) : std::nullopt)
        selectRow(*row);
}

void MappingPane::askForSource(const QString& typed)
{
    const QModelIndex cell = m_view->currentIndex().siblingAtColumn(MappingModel::SourceSection);
    if (!cell.isValid())
        return;
    m_view->setFocus();
    m_view->scrollTo(cell);
    showSearchList(m_view->viewport(), m_view->visualRect(cell), sourceEntries(cell.row()), typed);
}

bool MappingPane::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fitSections();
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const std::optional<QString> typed = searchTextOf(*key);
    const bool isEnter =
        (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) && !(key->modifiers() & Qt::ControlModifier);
    if (!typed && !isEnter && key->key() != Qt::Key_F2)
        return false;
    askForSource(typed.value_or(QString()));
    return true;
}

QList<SearchEntry> MappingPane::sourceEntries(int columnIndex)
{
    const std::shared_ptr<const Preview> preview = m_model->preview();
    const ColumnFacts facts(*preview, columnIndex);
    if (facts.column.computed)
        return {};
    const auto use = [this, preview, column = facts.column.name](const ColumnSource& source,
                                                                 const QString& field = {}) {
        return [=, this] {
            m_setup.draft.edit([&](Profile& profile) { setColumnSource(profile, preview->plan, column, source); });
            if (!field.isEmpty())
                emit detailsWanted(field);
        };
    };

    const QStringList current = facts.sources();
    const QStringList& fileColumns = preview->plan.fileColumns;
    QList<SearchEntry> entries;
    for (int index = 0; index < fileColumns.size(); ++index) {
        const QString& name = fileColumns[index];
        const bool isSuggested = name == facts.suggestedSource;
        entries.append({.text = name,
                        .detail = sampleTexts(*preview, index),
                        .choose = use({{name}}),
                        .icon = isSuggested ? toneIcon(Tone::Question) : themedIcon("file", Tone::Neutral),
                        .isCurrent = isSuggested || current == QStringList{name}});
    }

    QStringList joined = current.isEmpty() ? fileColumns.mid(0, 1) : current;
    if (joined.size() == 1)
        joined.append(fileColumns.value(fileColumns.indexOf(joined.first()) + 1, fileColumns.first()));
    const QString fixedValue = m_setup.draft.mapping(facts.column.name).fixedValue.value_or(u""_s);
    entries.append({.text = tr("Fixed value"),
                    .detail = tr("The same in every row"),
                    .choose = use({.fixedValue = fixedValue}, u"fixedValueEdit"_s),
                    .icon = themedIcon("edit"),
                    .isCommand = true});
    entries.append({.text = tr("Join columns"),
                    .detail = tr("Several, one after another"),
                    .choose = use({joined}, u"joinedBox0"_s),
                    .icon = themedIcon("add"),
                    .isCommand = true});
    entries.append({.text = tr("Nothing"),
                    .detail = preview->plan.createsTable ? tr("The new table does without it") : QString(),
                    .choose = use({}),
                    .icon = themedIcon("close"),
                    .isCommand = true});
    return entries;
}

void MappingPane::askForNewColumn()
{
    const std::shared_ptr<const Preview> preview = m_model->preview();
    const auto add = [this, preview](const QString& name, const ColumnSource& source) {
        return [=, this] {
            m_setup.draft.edit([&](Profile& profile) { addNewColumn(profile, preview->plan, name, source); });
        };
    };
    QList<SearchEntry> entries{{.text = tr("Fixed value"),
                                .detail = tr("The same in every row"),
                                .choose = add(tr("New column"), {.fixedValue = u""_s}),
                                .icon = themedIcon("edit"),
                                .isCommand = true}};
    for (int index = 0; index < preview->plan.fileColumns.size(); ++index) {
        const QString& name = preview->plan.fileColumns[index];
        entries.append({.text = name,
                        .detail = sampleTexts(*preview, index),
                        .choose = add(name, {{name}}),
                        .icon = themedIcon("file", Tone::Neutral)});
    }
    showSearchList(m_addColumnButton, m_addColumnButton->rect(), entries);
}

void MappingPane::acceptSuggestions()
{
    const std::shared_ptr<const Preview> preview = m_model->preview();
    m_view->setFocus();
    m_setup.draft.edit([&](Profile& profile) {
        for (const SuggestedSource& suggestion : preview->suggestions)
            setColumnSource(profile, preview->plan, suggestion.column, {{suggestion.source}});
    });
}

void MappingPane::selectRow(int row)
{
    m_view->setCurrentIndex(m_model->index(row, MappingModel::SourceSection));
}

void MappingPane::fitSections()
{
    constexpr std::array percents{18, 20, 20, 26};
    const int width = m_view->width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    for (size_t section = 0; section < percents.size(); ++section)
        m_view->setColumnWidth(static_cast<int>(section), width * percents[section] / 100);
}

void MappingPane::refresh()
{
    const std::shared_ptr<const Preview> preview = m_setup.previewer.preview();
    const std::shared_ptr<const Preview> former = m_model->preview();
    const int formerRow = m_view->currentIndex().row();
    m_model->setPreview(preview);
    m_emptyLabel->setVisible(m_model->rowCount() == 0);
    m_emptyLabel->setText(m_setup.draft.profile().table.isEmpty() ? tr("Choose a table, and its columns appear here.")
                                                                  : QString());
    m_acceptButton->setVisible(preview && !preview->suggestions.isEmpty());
    m_addColumnButton->setVisible(preview && preview->plan.createsTable);
    if (preview == former)
        return;
    if (m_model->rowCount() == 0) {
        m_unusedLabel->clear();
        emit columnSelected(-1);
        return;
    }

    const QStringList unused = preview->plan.unusedFileColumns;
    m_unusedLabel->setText(unused.isEmpty() ? tr("Every column of the file is used.")
                                            : tr("Not used from the file: %1").arg(unused.mid(0, 200).join(", "_L1)));
    m_acceptButton->setText(tr("Accept %Ln suggestion(s)", nullptr, static_cast<int>(preview->suggestions.size())));
    const int row = rowToSelect(preview->plan, former.get(), formerRow);
    if (row != m_view->currentIndex().row())
        selectRow(row);
}

} // namespace rowferry
