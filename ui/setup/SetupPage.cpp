#include "ui/setup/SetupPage.h"

#include "core/model/Text.h"
#include "ui/common/Widgets.h"
#include "ui/setup/FileList.h"
#include "ui/setup/ImportBar.h"
#include "ui/setup/QuestionBar.h"
#include "ui/setup/columns/ColumnPanel.h"
#include "ui/setup/columns/MappingPane.h"
#include "ui/setup/controls/Controls.h"
#include "ui/setup/destination/Confirmation.h"
#include "ui/setup/destination/DestinationBar.h"
#include "ui/setup/destination/ModeBar.h"
#include "ui/setup/preview/PreviewPane.h"
#include "ui/setup/profiles/ProfileBar.h"
#include "ui/setup/reading/ReadingBar.h"
#include "ui/setup/reading/WidthRuler.h"
#include "ui/setup/state/Setup.h"

#include <QAction>
#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QTabWidget>

namespace rowferry {

struct SetupPage::Parts
{
    Setup setup;
    DestinationBar* destination = new DestinationBar(setup);
    ModeBar* mode = new ModeBar(setup);
    ProfileBar* profile = new ProfileBar(setup);
    ReadingBar* reading = new ReadingBar(setup);
    QuestionBar* question = named(new QuestionBar(setup, *destination), u"questionBar"_s);
    QTabWidget* tabs = named(new QTabWidget, u"setupTabs"_s);
    FileList* files = new FileList(setup);
    MappingPane* mapping = new MappingPane(setup);
    WidthRuler* ruler = new WidthRuler(setup);
    QPlainTextEdit* notes = named(new QPlainTextEdit, u"setupNotes"_s, SetupPage::tr("Notes"));
    ColumnPanel* panel = new ColumnPanel(setup);
    PreviewPane* preview = new PreviewPane(setup);
    ImportBar* import = new ImportBar(setup);

    Actions actions;
    Confirmation confirmation;
    std::optional<bool> waitingDryRun; // Set while an import that was asked for waits for the latest edit's preview.
    bool isDatabaseForNextFile = false; // It was chosen from the menu, with this page out of sight.
    QString title;
};

SetupPage::SetupPage(QWidget* parent)
    : QWidget(parent)
    , m_parts(std::make_unique<Parts>())
{
    layOut();
    createActions();
    connectParts();
    emit m_parts->setup.changed();
}

SetupPage::~SetupPage()
{
    // The widgets refer to the set-up, and losing the focus can still make one of them edit it.
    m_parts->setup.blockSignals(true);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void SetupPage::open(const QStringList& paths)
{
    m_parts->setup.open(paths);
    if (!std::exchange(m_parts->isDatabaseForNextFile, false))
        m_parts->setup.link.clear();
}

void SetupPage::openLike(const QStringList& paths, const QString& database, const Profile& profile)
{
    m_parts->setup.open(paths, profile);
    chooseDatabase(database);
}

void SetupPage::restore(const ImportRequest& request)
{
    m_parts->setup.restore(request);
}

void SetupPage::chooseDatabase(const QString& database)
{
    m_parts->setup.link.choose(database);
}

void SetupPage::showFailure(const Failure& failure)
{
    // The file or the table may have changed since the preview, and then there is a question to ask.
    if (failure.kind == Failure::Kind::NeedsDecision && failure.remedy == Failure::Remedy::None)
        refresh();
    m_parts->question->reportFailure(failure);
}

void SetupPage::refresh()
{
    m_parts->setup.reload();
}

const SetupPage::Actions& SetupPage::menuActions() const
{
    return m_parts->actions;
}

QString SetupPage::title() const
{
    return m_parts->title;
}

QList<QWidget*> SetupPage::panes() const
{
    const Parts& parts = *m_parts;
    return {parts.destination,           parts.profile, parts.mode,    parts.reading, parts.question, parts.tabs,
            parts.tabs->currentWidget(), parts.panel,   parts.preview, parts.import};
}

void SetupPage::showEvent(QShowEvent*)
{
    m_parts->setup.previewer.setReadsAhead(true);
    m_parts->isDatabaseForNextFile = false;
}

// The import itself needs the processor now.
void SetupPage::hideEvent(QHideEvent*)
{
    m_parts->setup.previewer.setReadsAhead(false);
    callOffStart();
}

void SetupPage::layOut()
{
    const Parts& parts = *m_parts;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 8, 6);
    layout->setSpacing(5);
    const auto addRow = [layout](QWidget* left, QWidget* right) {
        auto* row = new QHBoxLayout;
        layout->addLayout(row);
        row->addWidget(left);
        row->addStretch();
        if (right)
            row->addWidget(right);
    };
    addRow(parts.destination, parts.profile);
    addRow(parts.mode, nullptr);
    layout->addWidget(parts.reading);
    layout->addWidget(parts.question);

    parts.notes->setReadOnly(true);
    parts.notes->setFrameShape(QFrame::NoFrame);
    parts.notes->setTabChangesFocus(true);
    parts.tabs->addTab(parts.files, {});
    parts.tabs->addTab(parts.ruler, tr("Column widths"));
    parts.tabs->addTab(parts.mapping, tr("Columns"));
    parts.tabs->addTab(parts.notes, {});
    parts.tabs->setCurrentWidget(parts.mapping);

    auto* rows = named(new QSplitter(Qt::Vertical), u"setupRowsSplitter"_s);
    rows->addWidget(parts.tabs);
    rows->addWidget(parts.preview);
    rows->setSizes({960, 1040});
    auto* sides = named(new QSplitter, u"setupSideSplitter"_s);
    sides->addWidget(rows);
    sides->addWidget(parts.panel);
    sides->setStretchFactor(0, 1);
    sides->setSizes({1, fontMetrics().averageCharWidth() * 42});
    for (QSplitter* splitter : {rows, sides}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(6);
    }
    layout->addWidget(sides, 1);
    layout->addWidget(parts.import);
    parts.panel->followInTabOrder(parts.notes);
}

void SetupPage::createActions()
{
    Parts& parts = *m_parts;
    const auto action = [this](const QString& text, auto* receiver, auto slot) {
        auto* created = new QAction(text, this);
        connect(created, &QAction::triggered, receiver, slot);
        return created;
    };
    parts.actions = {
        .import = parts.import->importAction(),
        .trialRun = parts.import->trialRunAction(),
        .nextQuestion = action(tr("&Next question or problem"), this, &SetupPage::goToNextQuestion),
        .saveProfile = parts.profile->saveAction(),
        .manageProfiles = action(tr("&Manage profiles…"), parts.profile, &ProfileBar::manageProfiles),
        .openSqliteFile = action(tr("Open a S&QLite file…"), parts.destination, &DestinationBar::openSqliteFile),
        .newSqliteFile = action(tr("Ne&w SQLite file…"), parts.destination, &DestinationBar::newSqliteFile),
        .connectToServer = action(tr("&Connect to a server…"), parts.destination, &DestinationBar::connectToServer)};
    connect(parts.actions.import, &QAction::triggered, this, [this] { start(false); });
    connect(parts.actions.trialRun, &QAction::triggered, this, [this] { start(true); });
}

void SetupPage::connectParts()
{
    Parts& parts = *m_parts;
    connect(parts.mapping, &MappingPane::columnSelected, parts.panel, &ColumnPanel::showColumn);
    connect(parts.mapping, &MappingPane::columnSelected, parts.preview, &PreviewPane::scrollToTableColumn);
    connect(parts.mapping, &MappingPane::detailsWanted, parts.panel, &ColumnPanel::focusField);
    connect(parts.files, &FileList::tableWanted, parts.destination, &DestinationBar::askForTable);
    connect(parts.profile, &ProfileBar::failed, parts.question, &QuestionBar::reportFailure);
    connect(parts.question, &QuestionBar::columnConcerned, this, [&parts](const QString& column) {
        parts.tabs->setCurrentWidget(parts.mapping);
        parts.mapping->selectColumn(column);
    });
    connect(parts.question, &QuestionBar::sourceWanted, this, [&parts] { parts.mapping->askForSource(); });
    connect(parts.question, &QuestionBar::focusReleased, this, [&parts] { parts.tabs->setFocus(); });
    connect(parts.question, &QuestionBar::earlierImportRequested, this, &SetupPage::earlierImportRequested);

    connect(&parts.setup.draft, &ImportDraft::changed, this, &SetupPage::callOffStart);
    connect(&parts.setup.link, &DatabaseLink::switched, this, &SetupPage::callOffStart);
    connect(&parts.setup.link, &DatabaseLink::switched, this,
            [this] { m_parts->isDatabaseForNextFile = !isVisible(); });
    connect(&parts.setup, &Setup::changed, this, &SetupPage::showTabs);
    const auto startIfWaiting = [this] {
        if (m_parts->waitingDryRun)
            start(*m_parts->waitingDryRun);
    };
    connect(&parts.setup.previewer, &Previewer::changed, this, startIfWaiting);
    connect(&parts.setup.link, &DatabaseLink::changed, this, startIfWaiting);
}

void SetupPage::showTabs()
{
    Parts& parts = *m_parts;
    const auto showTab = [&](QWidget* page, bool isVisible) {
        const int index = parts.tabs->indexOf(page);
        if (parts.tabs->isTabVisible(index) == isVisible)
            return;
        if (isVisible || parts.tabs->currentWidget() == page)
            parts.tabs->setCurrentWidget(isVisible ? page : parts.mapping);
        parts.tabs->setTabVisible(index, isVisible);
    };
    const ImportDraft& draft = parts.setup.draft;
    const auto fileCount = static_cast<int>(draft.files().size());
    showTab(parts.files, fileCount > 1);
    showTab(parts.ruler, parts.ruler->isNeeded());
    parts.tabs->setTabText(parts.tabs->indexOf(parts.files), tr("Files (%L1)").arg(fileCount));

    const std::shared_ptr<const FileSample> sample = parts.setup.previewer.sample();
    const std::shared_ptr<const Preview> preview = parts.setup.previewer.preview();
    QStringList notes = (sample ? sample->info.notes : QStringList()) + (preview ? preview->plan.notes : QStringList());
    if (preview && preview->undoObstacle)
        notes.append(*preview->undoObstacle);
    notes.removeDuplicates();
    parts.tabs->setTabText(parts.tabs->indexOf(parts.notes), tr("Notes (%L1)").arg(notes.size()));
    if (const QString text = withoutOptionHints(notes.join("\n\n"_L1)); text != parts.notes->toPlainText())
        parts.notes->setPlainText(text);

    const QString title = fileCount > 1 ? tr("%Ln file(s)", nullptr, fileCount) : draft.nameOf(draft.file());
    if (std::exchange(parts.title, title) != title)
        emit titleChanged();
}

// Goes to the first file, from the current one on, that needs the user. Returns false if none does.
bool SetupPage::goToBlockedFile()
{
    Setup& setup = m_parts->setup;
    const auto fileCount = static_cast<int>(setup.draft.files().size());
    for (int step = 1; step < fileCount && !m_parts->question->blocksImport(); ++step) {
        const int index = (setup.draft.currentIndex() + step) % fileCount;
        if (setup.needsUser(index))
            setup.draft.setCurrentIndex(index);
    }
    return m_parts->question->blocksImport();
}

void SetupPage::goToNextQuestion()
{
    if (goToBlockedFile() || m_parts->question->awaitsFocus() || !m_parts->preview->goToNextProblem())
        m_parts->question->focusQuestion();
}

// What the user asked to import is no longer what the page shows.
void SetupPage::callOffStart()
{
    m_parts->waitingDryRun.reset();
    m_parts->confirmation.cancel();
}

void SetupPage::start(bool dryRun)
{
    Parts& parts = *m_parts;
    Setup& setup = parts.setup;
    parts.import->focusImportButton(); // A name that is still being typed takes effect.
    parts.question->forgetFailure();
    parts.waitingDryRun = dryRun;
    if (setup.link.state() == DatabaseLink::State::Opening || !setup.previewer.isUpToDate(setup.draft.currentIndex()))
        return;
    parts.waitingDryRun.reset();
    if (goToBlockedFile()) {
        parts.question->focusQuestion();
        return;
    }

    const ImportRequest request = setup.request(dryRun);
    const auto proceed = [this, request] {
        // From now on the table may exist, and that is no clash of names.
        m_parts->setup.draft.editAllFiles([](DraftFile& file) { file.tableChoice = DraftFile::TableChoice::Named; });
        if (!request.dryRun)
            m_parts->profile->rememberDatabase();
        emit importRequested(request, m_parts->setup.link.chosen().connection.password);
    };
    parts.confirmation.ask(this, request, proceed, [this](const Failure& failure) { showFailure(failure); });
}

} // namespace rowferry
