#include "ui/result/ImportPage.h"

#include "core/model/Text.h"
#include "ui/common/ActionButton.h"
#include "ui/common/MessageBar.h"
#include "ui/common/Widgets.h"
#include "ui/imports/Imports.h"
#include "ui/rejects/RejectsGrid.h"
#include "ui/result/ImportCommands.h"
#include "ui/result/ImportText.h"
#include "ui/result/ProgressPanel.h"
#include "ui/result/SummaryPanel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>

namespace rowferry {

ImportPage::ImportPage(Imports* imports, QWidget* parent)
    : QWidget(parent)
    , m_imports(imports)
    , m_commands(new ImportCommands(imports, this))
    , m_bar(new MessageBar)
    , m_progress(new ProgressPanel(m_commands->actions().pause, m_commands->actions().cancel))
    , m_summary(new SummaryPanel(m_commands->actions().copyResult))
    , m_upperArea(new QScrollArea)
    , m_tabs(new QTabWidget)
    , m_rejects(new RejectsPane(imports, RejectStore::List::Import))
    , m_leftAlone(new RejectsPane(imports, RejectStore::List::Undo))
    , m_changesTable(new TextTable(tr("Changes")))
    , m_filesTable(new TextTable(tr("Files")))
    , m_settingsTable(new TextTable(tr("Settings")))
{
    createHeader();
    createFooter();
    m_bar->setObjectName("adviceBar");
    m_changesTable->setObjectName("changesTable");

    auto* upper = new QWidget;
    auto* upperLayout = new QVBoxLayout(upper);
    upperLayout->setContentsMargins({});
    upperLayout->addWidget(m_progress);
    upperLayout->addWidget(m_summary);
    m_upperArea->setWidget(upper);
    m_upperArea->setWidgetResizable(true);
    m_upperArea->setFrameShape(QFrame::NoFrame);
    m_upperArea->setFocusPolicy(Qt::NoFocus);

    m_tabs->setObjectName("resultTabs");
    m_tabs->setAccessibleName(tr("Details of the import"));
    for (QWidget* tab : std::initializer_list<QWidget*>{m_leftAlone, m_changesTable, m_rejects})
        m_tabs->addTab(tab, {});
    m_tabs->addTab(m_filesTable, tr("Files"));
    m_tabs->addTab(m_settingsTable, tr("Settings"));

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("resultSplitter");
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_upperArea);
    splitter->addWidget(m_tabs);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({fontMetrics().height() * 12, 1});

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    layout->addWidget(m_header);
    layout->addWidget(m_bar);
    layout->addWidget(splitter, 1);
    layout->addWidget(m_footer);

    connect(imports, &Imports::entryChanged, this, [this](const ImportId& id) {
        if (id == m_id)
            refresh();
    });
    connect(m_rejects, &RejectsPane::reasonsChanged, this,
            [this] { m_summary->showReasons(m_rejects->reasons(), m_rejects->rowCount()); });
    connect(m_summary, &SummaryPanel::reasonChosen, this, [this](int index) {
        m_tabs->setCurrentWidget(m_rejects);
        m_rejects->filterBy(index);
    });
    for (QAction* action : {m_rejects->menuActions().find, m_rejects->menuActions().nextProblem})
        connect(action, &QAction::triggered, this, [this] { m_tabs->setCurrentWidget(m_rejects); });
}

void ImportPage::createHeader()
{
    m_icon = new IconLabel(fontMetrics().height() * 2);
    m_headingLabel = (new Label)->setHeading(1.35)->setEliding();
    m_headingLabel->setObjectName("headingLabel");
    m_circumstancesLabel = (new Label)->setTone(Tone::Neutral)->setEliding();
    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    titles->addWidget(m_headingLabel);
    titles->addWidget(m_circumstancesLabel);

    m_header = new QWidget;
    auto* layout = new QHBoxLayout(m_header);
    layout->setContentsMargins({});
    layout->addWidget(m_icon);
    layout->addSpacing(4);
    layout->addLayout(titles, 1);
    layout->addWidget(buttonFor(m_commands->actions().saveProfile));
    layout->addWidget(buttonFor(m_commands->actions().importAnother));
}

void ImportPage::createFooter()
{
    m_undoLabel = (new Label)->setTone(Tone::Neutral)->setEliding();
    m_footer = new QWidget;
    auto* layout = new QHBoxLayout(m_footer);
    layout->setContentsMargins({});
    layout->addWidget(buttonFor(m_commands->actions().forget));
    layout->addWidget(buttonFor(m_commands->actions().undo));
    layout->addWidget(m_undoLabel, 1);
}

void ImportPage::showImport(const ImportId& id)
{
    m_id = id;
    m_wasBusy = false;
    m_changesTable->setContent({});
    m_tabs->setTabVisible(m_tabs->indexOf(m_changesTable), false);
    m_tabs->setTabVisible(m_tabs->indexOf(m_leftAlone), false);
    m_tabs->setCurrentWidget(m_rejects);
    refresh();
}

void ImportPage::focusNextStep()
{
    // Never a button: a key that was meant for something else would press it.
    if (m_tabs->currentWidget() == m_rejects && m_rejects->rowCount() > 0)
        m_rejects->grid()->setFocus();
    else
        m_tabs->setFocus();
}

QList<QWidget*> ImportPage::panes() const
{
    return {m_header, m_bar, m_upperArea, m_tabs, m_rejects->grid(), m_footer};
}

void ImportPage::refresh()
{
    const ImportEntry* entry = m_imports->find(m_id);
    if (!entry)
        return;
    const bool busy = entry->isBusy();
    const bool turned = std::exchange(m_wasBusy, busy) != busy;
    // Qt would pass the focus from a button that goes away to whichever comes next, such as Cancel or Forget.
    const bool hadFocus = turned && isAncestorOf(QApplication::focusWidget());
    if (hadFocus)
        m_tabs->setFocus();

    m_commands->follow(*entry);
    m_icon->setIcon(entry->icon());
    m_headingLabel->setText(headingText(*entry));
    m_circumstancesLabel->setText(circumstancesText(*entry));
    m_progress->setVisible(busy);
    m_summary->setVisible(!busy);
    showTabs(*entry);
    if (busy) {
        m_bar->clear();
        m_undoLabel->clear();
        m_detailsTask.cancel();
        m_progress->showImport(*entry);
    } else {
        m_summary->showImport(entry->record);
        showAdvice(*entry);
        readDetails(*entry);
    }
    if (hadFocus)
        focusNextStep();
}

void ImportPage::showTabs(const ImportEntry& entry)
{
    m_rejects->showImport(entry);
    m_leftAlone->showImport(entry);
    m_tabs->setTabText(m_tabs->indexOf(m_rejects), tr("Rejected rows (%1)").arg(countText(m_rejects->rowCount())));

    const int leftAloneTab = m_tabs->indexOf(m_leftAlone);
    m_tabs->setTabText(leftAloneTab, tr("Not undone (%1)").arg(countText(m_leftAlone->rowCount())));
    if (const bool wanted = m_leftAlone->rowCount() > 0; wanted != m_tabs->isTabVisible(leftAloneTab)) {
        m_tabs->setTabVisible(leftAloneTab, wanted);
        m_tabs->setCurrentWidget(wanted ? m_leftAlone : m_rejects);
    }

    m_tabs->setTabVisible(m_tabs->indexOf(m_filesTable), entry.record.files.size() > 1);
    m_filesTable->setContent(filesTable(entry.record));
    m_settingsTable->setContent(settingsTable(entry));
}

// What the state of the import calls for, with the buttons that do it.
void ImportPage::showAdvice(const ImportEntry& entry)
{
    const ImportRecord& record = entry.record;
    const ImportCommands::Actions& actions = m_commands->actions();
    if (const std::optional<Failure> failure = entry.failure()) {
        showFailure(entry, *failure);
    } else if (record.status == Status::Undone) {
        m_bar->showMessage(m_leftAlone->rowCount() > 0 ? Tone::Warning : Tone::Success,
                           undoCountsText(record.undoCounts.value_or(Counts())));
    } else if (record.undoCounts) {
        m_bar->showMessage(Tone::Warning,
                           tr("The undo stopped part of the way.") + u' ' + undoCountsText(*record.undoCounts));
        offer(actions.resume->isEnabled() ? actions.resume : actions.undo);
    } else if (actions.importNow->isEnabled()) {
        m_bar->showMessage(Tone::Info, tr("This is what the import would do. The database is as it was."));
        offer(actions.changeSetup);
        m_bar->addWidget(followAction(new MainButton, actions.importNow));
    } else if (record.status != Status::Completed) {
        m_bar->showMessage(
            Tone::Info, savedText(record) + u' ' + entry.obstacleTo(Job::Kind::Resume).value_or(tr("You can resume.")));
        offer(actions.resume->isEnabled() ? actions.resume : actions.changeSetup);
    } else if (entry.lastJob && entry.lastJob->job.kind == Job::Kind::Retry) {
        showRetryOutcome(entry);
    } else if (const Counts counts = record.counts(); counts.read() > 1 && counts[Outcome::Rejected] == counts.read()) {
        m_bar->showMessage(Tone::Warning, tr("Every row was rejected, so the cause may lie in the set-up."));
        offer(actions.changeSetup);
    } else {
        m_bar->clear();
    }
}

void ImportPage::showFailure(const ImportEntry& entry, const Failure& failure)
{
    const ImportCommands::Actions& actions = m_commands->actions();
    const Job::Kind kind = entry.lastJob ? entry.lastJob->job.kind : Job::Kind::Resume;
    const bool ofImport = (kind == Job::Kind::Import || kind == Job::Kind::Resume) && !entry.record.undoCounts;
    const Job again = entry.lastJob && kind != Job::Kind::Import ? entry.lastJob->job : Job{Job::Kind::Resume, m_id};
    m_bar->showMessage(Tone::Error, ofImport ? failure.message + u'\n' + savedText(entry.record) : failure.message,
                       failure.details);

    // A refusal, such as of a file that has changed, would only come again.
    const bool possible = !entry.obstacleTo(again.kind);
    const bool refused = failure.kind == Failure::Kind::NeedsDecision;
    if (possible && failure.remedy == Failure::Remedy::EnterPassword)
        m_bar->addButton(tr("Enter password…"), [this, again] { m_commands->runWithPassword(again); });
    else if (possible && ofImport && !refused)
        offer(actions.resume);
    else if (possible)
        m_bar->addButton(tr("Try again"), [this, again] { m_imports->run(again); });
    if (ofImport)
        offer(refused && entry.record.counts().read() > 0 ? actions.forget : actions.changeSetup);
}

void ImportPage::showRetryOutcome(const ImportEntry& entry)
{
    const qint64 left = entry.record.counts()[Outcome::Rejected];
    QString text = tr("%Ln row(s) went in.", nullptr, pluralCount(entry.lastJob->rejectedBefore - left));
    if (left > 0)
        text += u' ' + tr("%Ln row(s) still rejected.", nullptr, pluralCount(left));
    m_bar->showMessage(left < entry.lastJob->rejectedBefore ? Tone::Success : Tone::Warning, text);
    m_bar->addDismissButton();
}

void ImportPage::offer(QAction* action)
{
    m_bar->addWidget(buttonFor(action));
}

void ImportPage::readDetails(const ImportEntry& entry)
{
    struct Details
    {
        qint64 undoBytes = 0;
        TextTable::Content changes;
    };
    const auto read = [history = m_imports->history(), record = entry.record] {
        return Details{
            history.undoDataBytes(record.id),
            changesTable(record, record.dryRun ? loadTrialChanges(history, record.id) : QList<TrialChange>())};
    };
    m_undoLabel->setText(entry.obstacleTo(Job::Kind::Undo).value_or(QString()));
    m_detailsTask.run(read, [this, updated = entry.record.counts()[Outcome::Updated]](const Result<Details>& details) {
        if (!details) {
            m_bar->showFailure(*details.failure);
            return;
        }
        if (m_commands->actions().undo->isEnabled())
            m_undoLabel->setText(
                tr("The undo data takes %1.")
                    .arg(locale().formattedDataSize(details->undoBytes, 1, QLocale::DataSizeSIFormat)));
        const int tab = m_tabs->indexOf(m_changesTable);
        if (details->changes.rows.isEmpty() || m_tabs->isTabVisible(tab))
            return;
        m_changesTable->setContent(details->changes);
        m_tabs->setTabText(tab,
                           updated > trialChangeRowLimit
                               ? tr("Changes in the first %1 updated rows").arg(countText(trialChangeRowLimit))
                               : tr("Changes (%1)").arg(countText(details->changes.rows.size())));
        m_tabs->setTabVisible(tab, true);
        m_tabs->setCurrentIndex(tab);
    });
}

} // namespace rowferry
