#include "ui/window/MainWindow.h"

#include "core/engine/Repeat.h"
#include "core/history/ResultText.h"
#include "core/model/Text.h"
#include "core/source/Files.h"
#include "ui/common/Icons.h"
#include "ui/imports/HistoryModel.h"
#include "ui/imports/HistoryPane.h"
#include "ui/imports/Imports.h"
#include "ui/rejects/RejectsGrid.h"
#include "ui/rejects/RejectsPane.h"
#include "ui/result/ImportCommands.h"
#include "ui/result/ImportPage.h"
#include "ui/setup/SetupPage.h"
#include "ui/window/FileDrop.h"
#include "ui/window/Notices.h"
#include "ui/window/PaneFocus.h"
#include "ui/window/PreferencesDialog.h"
#include "ui/window/WelcomePage.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>

namespace rowferry {

MainWindow::MainWindow(const History& history)
    : m_preferences(Preferences::load())
    , m_layout(WindowLayout::load())
    , m_imports(new Imports(history, this))
{
    applyTheme(m_preferences.theme);
    setWindowTitle(u"Rowferry"_s);
    setWindowIcon(QIcon(u":/icons/rowferry.svg"_s));
    createActions();
    createPanes();
    connectPages();
    m_historyPane->addContextActions(fillMenus(menuBar(), m_actions, m_setupPage, m_importPage));
    restoreLayout();
    showWelcome();
    m_imports->forgetExpired();
}

// The menus watch the pages, and the pages watch the imports.
MainWindow::~MainWindow()
{
    delete menuBar();
    delete centralWidget();
}

void MainWindow::createActions()
{
    const auto add = [this](const QString& text, const char* icon, const std::function<void()>& slot) {
        auto* action = new QAction(icon ? themedIcon(icon) : QIcon(), text, this);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    const auto openPaths = [this](const QStringList& paths) { open(paths); };
    m_actions = {
        .newImport = add(tr("&New import"), "add", [this] { showWelcome(); }),
        .openFiles = add(tr("&Open files…"), "file", [this, openPaths] { askForFiles(false, openPaths); }),
        .openFolder = add(tr("Open &folder…"), "open", [this, openPaths] { askForFiles(true, openPaths); }),
        .pasteFiles = add(tr("P&aste file or path"), nullptr, [this] { pasteFiles(); }),
        .quit = add(tr("&Quit"), nullptr, [this] { close(); }),
        .preferences = add(tr("Prefere&nces…"), "settings", [this] { editPreferences(); }),
        .history = add(tr("&History"), nullptr, [this] { m_historyPane->setFocus(Qt::ShortcutFocusReason); }),
        .nextPane = add(tr("Next &pane"), nullptr, [this] { moveToPane(1); }),
        .previousPane = add(tr("Pre&vious pane"), nullptr, [this] { moveToPane(-1); }),
        .about = add(tr("&About Rowferry"), "info", [this] { showAbout(); }),
    };
}

void MainWindow::createPanes()
{
    m_historyPane = new HistoryPane(m_imports, m_actions.newImport);
    m_notices = new Notices(m_imports);
    m_welcomePage = new WelcomePage(m_actions.openFiles, m_actions.openFolder);
    m_setupPage = new SetupPage;
    m_importPage = new ImportPage(m_imports);
    m_pages = new QStackedWidget;
    m_pages->addWidget(m_welcomePage);
    m_pages->addWidget(m_setupPage);
    m_pages->addWidget(m_importPage);

    auto* right = new QWidget;
    auto* layout = new QVBoxLayout(right);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_notices);
    layout->addWidget(m_pages, 1);

    auto* splitter = new QSplitter;
    splitter->setObjectName("historySplitter");
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_historyPane);
    splitter->addWidget(right);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({fontMetrics().height() * 13, 1});
    setCentralWidget(splitter);
}

void MainWindow::connectPages()
{
    connect(new FileDrop(this), &FileDrop::dropped, this, &MainWindow::open);
    connect(m_historyPane, &HistoryPane::chosen, this,
            [this](const ImportId& id) { id == HistoryModel::draftId ? showSetup() : showImport(id); });

    connect(m_setupPage, &SetupPage::titleChanged, this, [this] {
        if (m_startedFromSetup.isEmpty())
            m_historyPane->setDraft(m_setupPage->title());
    });
    connect(m_setupPage, &SetupPage::importRequested, this, &MainWindow::startImport);
    connect(m_setupPage, &SetupPage::earlierImportRequested, this, &MainWindow::showEarlierImport);

    const ImportCommands* commands = m_importPage->commands();
    connect(commands, &ImportCommands::importNowRequested, this, [this](const ImportRecord& trial) {
        // By way of the set-up, which asks before rows are deleted.
        returnToSetup(trial);
        m_setupPage->menuActions().import->trigger();
    });
    connect(commands, &ImportCommands::setupRequested, this, &MainWindow::returnToSetup);
    connect(commands, &ImportCommands::anotherFileRequested, this, [this](const ImportRecord& record) {
        askForFiles(false, [this, record](const QStringList& paths) {
            m_setupPage->openLike(paths, record.database, profileOf(record));
            showSetup();
        });
    });
    connect(commands, &ImportCommands::profileSaved, this, [this](const QString& name) {
        m_notices->showNews(tr("The profile \"%1\" is saved. Next time, drop the file and press Import.").arg(name));
    });
    connect(commands, &ImportCommands::failed, m_notices, &Notices::showFailure);
    for (const RejectsPane* pane : {m_importPage->rejects(), m_importPage->leftAlone()})
        connect(pane, &RejectsPane::exportRequested, m_notices, &Notices::exportRejects);

    connect(m_notices, &Notices::importRequested, this, &MainWindow::showImport);
    connect(m_notices, &Notices::endedOutOfSight, this, &MainWindow::endedOutOfSight);
    connect(this, &MainWindow::endedOutOfSight, this, [this] { QApplication::alert(this); });

    connect(m_imports, &Imports::needsDecision, this, &MainWindow::takeDecision);
    connect(m_imports, &Imports::jobEnded, this, [this] {
        if (m_startedFromSetup.isEmpty()) // The next import is being set up, perhaps for a table that has just changed.
            m_setupPage->refresh();
    });
    connect(m_imports, &Imports::listChanged, this, [this] {
        if (m_pages->currentWidget() == m_importPage && !m_imports->find(m_importPage->id()))
            showWelcome();
    });
}

void MainWindow::restoreLayout()
{
    if (!restoreGeometry(m_layout.geometry))
        resize(QSize(1366, 800).boundedTo(screen()->availableSize() - QSize(0, 30)));
    for (QSplitter* splitter : findChildren<QSplitter*>()) {
        splitter->restoreState(m_layout.splitters.value(splitter->objectName()));
        connect(splitter, &QSplitter::splitterMoved, this,
                [this, splitter] { m_layout.splitters.insert(splitter->objectName(), splitter->saveState()); });
    }
}

void MainWindow::open(const QStringList& paths)
{
    m_lastFolder = QFileInfo(paths.value(0)).path();
    m_setupPage->open(paths);
    showSetup();
    focusOtherPane({m_setupPage}, 0);
}

void MainWindow::chooseDatabase(const QString& nameOrUrl)
{
    m_setupPage->chooseDatabase(nameOrUrl);
}

void MainWindow::showWelcome()
{
    m_pages->setCurrentWidget(m_welcomePage);
    m_historyPane->setCurrent({});
    m_notices->setImportInView({});
    m_welcomePage->setFocus();
}

void MainWindow::showSetup()
{
    m_startedFromSetup.clear();
    m_pages->setCurrentWidget(m_setupPage);
    m_historyPane->setDraft(m_setupPage->title());
    m_historyPane->setCurrent(HistoryModel::draftId);
    m_notices->setImportInView({});
}

void MainWindow::showImport(const ImportId& id)
{
    if (!m_imports->find(id))
        return;
    m_notices->setImportInView(id);
    m_importPage->showImport(id);
    m_pages->setCurrentWidget(m_importPage);
    m_historyPane->setCurrent(id);
    if (!m_historyPane->hasFocus())
        m_importPage->focusNextStep();
}

void MainWindow::showEarlierImport()
{
    QList<ImportId> unfinished = m_imports->ids();
    unfinished.removeIf(
        [this](const ImportId& id) { return m_imports->find(id)->obstacleTo(Job::Kind::Resume).has_value(); });
    const auto sameFile = std::ranges::find_if(unfinished, [this](const ImportId& id) {
        return std::ranges::any_of(m_imports->find(id)->record.files,
                                   [this](const FileRecord& file) { return m_refusedPaths.contains(file.path); });
    });
    showImport(sameFile == unfinished.end() ? unfinished.value(0) : *sameFile);
}

void MainWindow::moveToPane(int step)
{
    QList<QWidget*> panes{m_historyPane, m_notices, m_welcomePage};
    focusOtherPane(panes << m_setupPage->panes() << m_importPage->panes(), step);
}

void MainWindow::askForFiles(bool folder, std::function<void(const QStringList&)> proceed)
{
    auto* dialog = new QFileDialog(this, folder ? tr("Open folder") : tr("Open files"), m_lastFolder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(folder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    if (!folder) {
        dialog->setOption(QFileDialog::HideNameFilterDetails);
        dialog->setNameFilters(
            {tr("Data files") + u" (%1)"_s.arg(dataFilePatterns().join(u' ')), tr("All files") + u" (*)"_s});
    }
    connect(dialog, &QFileDialog::filesSelected, this, std::move(proceed), Qt::QueuedConnection);
    dialog->open();
}

void MainWindow::pasteFiles()
{
    if (const QStringList paths = pathsIn(QApplication::clipboard()->mimeData()); !paths.isEmpty())
        open(paths);
    else
        m_notices->showHint(tr("There is no file to paste. Copy a file, or its full path, first."));
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event == QKeySequence::Paste)
        pasteFiles();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::startImport(const ImportRequest& request, const QString& password)
{
    if (std::exchange(m_starting, true)) // A double click asks twice.
        return;
    m_imports->start(request, password, [this, isTrial = request.dryRun](const Result<ImportId>& id) {
        m_starting = false;
        if (!id) {
            m_setupPage->showFailure(*id.failure);
            return;
        }
        m_startedFromSetup = *id;
        if (!isTrial)
            m_historyPane->setDraft({});
        showImport(*id);
        m_importPage->focusNextStep();
    });
}

void MainWindow::returnToSetup(const ImportRecord& record)
{
    if (m_startedFromSetup != record.id)
        m_setupPage->restore(requestOf(record));
    else if (!record.dryRun)
        m_setupPage->refresh();
    showSetup();
}

void MainWindow::takeDecision(const ImportRecord& record)
{
    const auto decide = [this, record] {
        m_refusedPaths.clear();
        for (const FileRecord& file : record.files)
            m_refusedPaths.append(file.path);
        returnToSetup(record);
        m_setupPage->showFailure(*record.failure);
    };
    const bool inView = m_pages->currentWidget() == m_importPage && m_importPage->id() == record.id;
    const QString text = tr("%1 was not imported. %2").arg(filesText(record), record.failure->message);
    if (!isActiveWindow())
        emit endedOutOfSight(tr("An import needs a decision"), text);
    if (inView && m_startedFromSetup == record.id)
        decide();
    else // The user has gone on to other work, which must not be swept away.
        m_notices->showDecision(text, decide);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_importPage->rejects()->grid()->finishTyping();
    if (m_imports->isIdle()) {
        m_layout.geometry = saveGeometry();
        m_settingsTask.run([layout = m_layout] { layout.save(); }, [](const auto&) {});
        return;
    }
    event->ignore();
    askBeforeClosing();
}

void MainWindow::askBeforeClosing()
{
    auto* box = new QMessageBox(QMessageBox::Question, windowTitle(),
                                tr("An import is still running.\n\nIf you pause it, the rows saved so far stay saved, "
                                   "and you can resume it later."),
                                QMessageBox::NoButton, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    const QPushButton* pauseButton = box->addButton(tr("Pause and close"), QMessageBox::AcceptRole);
    box->setDefaultButton(box->addButton(tr("Keep running"), QMessageBox::RejectRole));
    const auto pauseAndClose = [this] {
        connect(m_imports, &Imports::idle, this, &QWidget::close, Qt::SingleShotConnection);
        m_imports->pauseAll();
        if (m_imports->isIdle())
            close();
    };
    connect(pauseButton, &QPushButton::clicked, this, pauseAndClose, Qt::QueuedConnection);
    connect(m_imports, &Imports::idle, box, &QDialog::reject);
    box->open();
}

void MainWindow::editPreferences()
{
    auto* dialog = new PreferencesDialog(m_preferences, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_preferences = dialog->preferences();
        m_settingsTask.run([preferences = m_preferences] { preferences.save(); },
                           [this](const Result<std::monostate>& saved) {
                               saved ? m_imports->forgetExpired() : m_notices->showFailure(*saved.failure);
                           });
    });
    dialog->open();
}

void MainWindow::showAbout()
{
    QMessageBox::about(this, tr("About Rowferry"),
                       tr("Rowferry %1\n\nImports data files into SQL databases, and accounts for every row.\nFree "
                          "software under the MIT licence.")
                           .arg(QApplication::applicationVersion()));
}

} // namespace rowferry
