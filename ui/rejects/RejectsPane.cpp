#include "ui/rejects/RejectsPane.h"

#include "core/engine/LookupNames.h"
#include "core/model/Text.h"
#include "ui/common/ActionButton.h"
#include "ui/common/Icons.h"
#include "ui/common/MessageBar.h"
#include "ui/common/Widgets.h"
#include "ui/imports/Imports.h"
#include "ui/rejects/FindBar.h"
#include "ui/rejects/RejectsDelegate.h"
#include "ui/rejects/RejectsGrid.h"
#include "ui/rejects/RejectsModel.h"

#include <QAbstractItemView>
#include <QAction>
#include <QBoxLayout>
#include <QElapsedTimer>
#include <QStackedWidget>
#include <QTimer>

namespace rowferry {

RejectsPane::RejectsPane(Imports* imports, RejectStore::List list, QWidget* parent)
    : QWidget(parent)
    , m_imports(imports)
    , m_list(list)
    , m_model(new RejectsModel(imports->history(), this))
    , m_grid(new RejectsGrid(m_model))
    , m_findBar(new FindBar(m_model, m_grid))
    , m_bar(new MessageBar)
    , m_stack(new QStackedWidget)
    , m_emptyLabel((new Label)->setTone(Tone::Neutral))
    , m_problemLabel((new Label)->setEliding())
    , m_hintLabel((new Label)->setEliding()->setTone(Tone::Neutral))
    , m_fileComboBox(new ComboBox)
    , m_reasonComboBox(new ComboBox)
{
    createActions();
    m_emptyLabel->setAlignment(Qt::AlignCenter);
    m_stack->addWidget(m_emptyLabel);
    m_stack->addWidget(createRowsPage());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_bar);
    layout->addWidget(m_stack, 1);

    connect(m_fileComboBox, &QComboBox::activated, this, &RejectsPane::showFile);
    connect(m_reasonComboBox, &QComboBox::activated, this, &RejectsPane::applyFilter);
    connect(m_grid, &RejectsGrid::placeChanged, this, &RejectsPane::describeCurrentRow);
    connect(m_grid, &RejectsGrid::remarked, this, [this](const QString& text) {
        m_bar->showMessage(Tone::Warning, text);
        m_bar->addDismissButton();
    });
    reportSlowEdits();
    connect(m_model, &RejectsModel::failed, m_bar, &MessageBar::showFailure);
}

// Filling a million rows takes a while.
void RejectsPane::reportSlowEdits()
{
    auto* patience = new QTimer(this);
    patience->setSingleShot(true);
    patience->setInterval(500);
    connect(m_model, &RejectsModel::editStarted, m_bar, &MessageBar::clear);
    connect(m_model, &RejectsModel::editStarted, patience, qOverload<>(&QTimer::start));
    connect(patience, &QTimer::timeout, this, [this] {
        if (m_model->isEditing())
            m_bar->showMessage(Tone::Info, tr("Changing the cells…"));
    });
    connect(m_model, &RejectsModel::edited, this, [this] {
        if (!m_model->isEditing() && m_bar->tone() == Tone::Info)
            m_bar->clear();
    });
}

void RejectsPane::createActions()
{
    const auto add = [this](const QString& text, const char* icon, const std::function<void()>& slot) {
        auto* action = new QAction(icon ? themedIcon(icon) : QIcon(), text, this);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    m_actions = {
        .retryAll = add(tr("Retry &all"), "retry", [this] { retry({}); }),
        .retrySelected = add(tr("Retry &selected"), nullptr, [this] { retry(m_grid->selectedIds()); }),
        .exportRows = add(tr("&Export rejected rows…"), "export",
                          [this] { afterEdits([this](const ImportId& id) { emit exportRequested(id, m_list); }); }),
        .find = add(tr("&Find and replace…"), "search", [this] { m_findBar->open(); }),
        .nextProblem = add(tr("&Next problem"), nullptr, [this] { m_grid->goToNextProblem(); }),
    };
}

QWidget* RejectsPane::createRowsPage()
{
    m_fileComboBox->setAccessibleName(tr("File"));
    m_reasonComboBox->setObjectName("reasonComboBox");
    m_reasonComboBox->setAccessibleName(tr("Show the rows with this reason"));
    for (QComboBox* box : {m_fileComboBox, m_reasonComboBox}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumWidth(fontMetrics().averageCharWidth() * 14);
    }
    auto* findButton = buttonFor(m_actions.find);
    auto* tools = new QHBoxLayout;
    tools->addWidget(m_fileComboBox);
    tools->addWidget(m_reasonComboBox);
    tools->addWidget(findButton);
    tools->addStretch();
    tools->addWidget(buttonFor(m_actions.exportRows));
    if (m_list == RejectStore::List::Import) {
        tools->addWidget(buttonFor(m_actions.retrySelected));
        tools->addWidget(followAction(new MainButton, m_actions.retryAll));
    }

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->addLayout(tools);
    layout->addWidget(m_findBar);
    layout->addWidget(m_grid, 1);
    auto* remarks = new QVBoxLayout;
    remarks->setSpacing(0);
    remarks->addWidget(m_problemLabel);
    remarks->addWidget(m_hintLabel);
    layout->addLayout(remarks);
    return page;
}

void RejectsPane::showImport(const ImportEntry& entry)
{
    const bool another = entry.record.id != m_record.id;
    if (another)
        m_grid->finishTyping();
    m_record = entry.record;
    const bool ofImport = m_list == RejectStore::List::Import;
    const qint64 rowCount = (ofImport ? entry.counts() : m_record.undoCounts.value_or(Counts()))[Outcome::Rejected];
    // A retry may change the reasons and leave the count as it was.
    const bool ended = std::exchange(m_busy, entry.isBusy()) && !m_busy;
    m_outdated |= std::exchange(m_rowCount, rowCount) != rowCount || ended || (m_busy && rowCount > 0);

    const std::optional<QString> obstacle = entry.obstacleTo(Job::Kind::Retry);
    m_model->setEditable(ofImport && !obstacle);
    m_grid->updateActions();
    setObstacle(m_actions.retryAll, obstacle);
    setObstacle(m_actions.retrySelected, obstacle);
    m_actions.exportRows->setEnabled(rowCount > 0 && !m_busy);
    m_actions.find->setEnabled(rowCount > 0);
    m_actions.nextProblem->setEnabled(rowCount > 0);
    m_emptyLabel->setText(m_busy ? tr("No rows have been rejected so far.") : tr("No rows were rejected."));
    m_stack->setCurrentIndex(rowCount > 0 ? 1 : 0);

    if (another) {
        m_bar->clear();
        m_findBar->hide();
        m_fileComboBox->clear();
    }
    listFiles(m_record);
    const int fileIndex = m_fileComboBox->currentData().toInt();
    if (m_model->source()
        != RejectsModel::Source{m_record.id, m_list, fileIndex, m_record.files.value(fileIndex).columns})
        showFile();
    else if (m_outdated && (!m_busy || mayReloadLive()))
        reload();
    if (ended)
        readNames();
    describeCurrentRow();
}

// Each file has its own headers, so the grid shows one at a time.
void RejectsPane::listFiles(const ImportRecord& record)
{
    if (m_fileComboBox->view()->isVisible())
        return;
    const QVariant chosen = m_fileComboBox->currentData();
    m_fileComboBox->clear();
    for (int index = 0; index < record.files.size(); ++index) {
        const FileRecord& file = record.files[index];
        if (m_list == RejectStore::List::Undo || m_busy) // Their counts are not known file by file.
            m_fileComboBox->addItem(file.displayName, index);
        else if (const qint64 count = file.counts[Outcome::Rejected])
            m_fileComboBox->addItem(u"%1 (%2)"_s.arg(file.displayName, countText(count)), index);
    }
    m_fileComboBox->setCurrentIndex(std::max(0, m_fileComboBox->findData(chosen)));
    m_fileComboBox->setVisible(record.files.size() > 1);
}

void RejectsPane::showFile()
{
    const int fileIndex = m_fileComboBox->currentData().toInt();
    m_model->setSource({m_record.id, m_list, fileIndex, m_record.files.value(fileIndex).columns});
    m_reasonComboBox->clear();
    showReasons({});
    reload();
    readNames();
}

bool RejectsPane::mayReloadLive() const
{
    return m_nextLiveReload.hasExpired() && !m_reasonsTask.isRunning() && !m_model->isListing()
        && !m_reasonComboBox->view()->isVisible();
}

void RejectsPane::reload()
{
    m_outdated = false;
    if (m_rowCount == 0) {
        m_reasonsTask.cancel();
        m_model->setSource(RejectsModel::Source(m_model->source()));
        showReasons({});
        return;
    }
    QElapsedTimer stopwatch;
    stopwatch.start();
    m_reasonsTask.run(
        [history = m_imports->history(), source = m_model->source()] {
            return RejectStore(history, source.id, source.list).groups(source.fileIndex);
        },
        [this, stopwatch](const Result<QList<RejectStore::Group>>& groups) {
            // Counting a million reasons takes a while, and a running import should not lose that time over and over.
            m_nextLiveReload.setRemainingTime(std::max<qint64>(1000, stopwatch.elapsed() * 30));
            if (!groups) {
                m_bar->showFailure(*groups.failure);
                return;
            }
            showReasons(*groups);
            applyFilter();
        });
}

void RejectsPane::showReasons(const QList<RejectStore::Group>& groups)
{
    const QString chosen = m_reasonComboBox->currentData().toString();
    m_reasons.clear();
    m_reasonComboBox->clear();
    qint64 total = 0;
    for (const RejectStore::Group& group : groups) {
        const QString reason = group.filter.reason.value_or(QString());
        const QString column = m_model->source().columns.value(group.filter.columnIndex.value_or(-1));
        const QString label = column.isEmpty() ? reason : tr("%1: %2", "a column and a reason").arg(column, reason);
        m_reasons.append({group, label});
        m_reasonComboBox->addItem(u"%1 (%2)"_s.arg(label, countText(group.count)), label);
        total += group.count;
    }
    m_reasonComboBox->insertItem(0, tr("All reasons (%1)").arg(countText(total)), QString());
    m_reasonComboBox->setCurrentIndex(std::max(0, m_reasonComboBox->findData(chosen)));
    emit reasonsChanged();
}

void RejectsPane::filterBy(int reasonIndex)
{
    m_reasonComboBox->setCurrentIndex(reasonIndex + 1);
    applyFilter();
}

void RejectsPane::applyFilter()
{
    m_model->setFilter(m_reasons.value(m_reasonComboBox->currentIndex() - 1).group.filter);
}

// The names are only an offer. If the database cannot be reached, a retry will say so.
void RejectsPane::readNames()
{
    m_grid->delegate()->setNames({});
    m_namesTask.cancel();
    if (!m_model->isEditable())
        return;
    m_namesTask.run([record = m_record, fileIndex = m_model->source().fileIndex](
                        const std::stop_token& stop) { return lookupNames(record, fileIndex, stop); },
                    [this](const Result<QHash<int, QStringList>>& names) {
                        if (names)
                            m_grid->delegate()->setNames(*names);
                        describeCurrentRow();
                    });
}

void RejectsPane::describeCurrentRow()
{
    const RejectedRow* row = m_model->rowAt(m_grid->currentIndex().row());
    m_problemLabel->setText(row ? describe(row->problem, row->line, m_model->source().columns) : QString());

    constexpr qsizetype longestRawText = 2000;
    QString hint;
    if (row && !row->rawText.isEmpty())
        hint = tr("In the file: %1")
                   .arg(QString::fromUtf8(row->rawText.left(longestRawText)).trimmed().replace(u'\n', u'↵'));
    else if (!m_model->isEditable())
        hint = m_list == RejectStore::List::Import ? m_actions.retryAll->statusTip() : QString();
    else if (!m_grid->delegate()->namesFor(m_grid->currentIndex()).isEmpty())
        hint = tr("Double-click the cell or press F2 to choose a valid name.");
    else
        hint = tr("Type over a cell to correct it, then retry. The file itself is not changed.");
    m_hintLabel->setText(hint);
}

void RejectsPane::retry(std::optional<std::vector<qint64>> rowIds)
{
    if (rowIds && rowIds->empty())
        return;
    afterEdits([this, rowIds = std::move(rowIds)](const ImportId& id) {
        m_imports->run({.kind = Job::Kind::Retry, .id = id, .rowIds = rowIds});
    });
}

// What the user has typed must be on disk before anyone else reads the rows.
void RejectsPane::afterEdits(const std::function<void(const ImportId&)>& action)
{
    m_grid->finishTyping();
    m_model->query([id = m_record.id](const RejectEditor&) { return id; }, action);
}

} // namespace rowferry
