#include "ui/window/Menus.h"

#include "core/model/Text.h"
#include "ui/common/Widgets.h"
#include "ui/rejects/RejectsGrid.h"
#include "ui/rejects/RejectsPane.h"
#include "ui/result/ImportCommands.h"
#include "ui/result/ImportPage.h"
#include "ui/setup/SetupPage.h"

#include <QEvent>
#include <QMenuBar>

namespace rowferry {
namespace {

struct ActionOnPage
{
    QWidget* page;
    QAction* action;
};

// A menu item for what a page does. It works only while that page is in view, so one key can serve several pages.
class PageAction : public QAction
{
public:
    PageAction(QList<ActionOnPage> candidates, QObject* parent)
        : QAction(parent)
        , m_candidates(std::move(candidates))
    {
        for (const ActionOnPage& candidate : std::as_const(m_candidates)) {
            candidate.page->installEventFilter(this);
            connect(candidate.action, &QAction::changed, this, &PageAction::follow);
        }
        connect(this, &QAction::triggered, this, [this] { inView().action->trigger(); });
        follow();
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
            follow();
        return false;
    }

private:
    ActionOnPage inView() const
    {
        const auto found = std::ranges::find_if(m_candidates, &QWidget::isVisible, &ActionOnPage::page);
        return found == m_candidates.end() ? m_candidates.first() : *found;
    }

    void follow()
    {
        const auto [page, action] = inView();
        setText(action->text());
        setIcon(action->icon());
        setEnabled(page->isVisible() && action->isEnabled());
        setToolTip(page->isVisible() ? plainToolTip(action->statusTip()) : QString());
    }

    QList<ActionOnPage> m_candidates;
};

QAction* addItem(QMenu* menu, QAction* action, const QList<QKeySequence>& keys = {})
{
    action->setShortcuts(keys);
    menu->addAction(action);
    return action;
}

QAction* addItem(QMenu* menu, const QList<ActionOnPage>& candidates, const QList<QKeySequence>& keys = {})
{
    return addItem(menu, new PageAction(candidates, menu), keys);
}

// The keyboard has two Enter keys.
QList<QKeySequence> enterWith(Qt::KeyboardModifiers modifiers)
{
    return {QKeyCombination(modifiers, Qt::Key_Enter), QKeyCombination(modifiers, Qt::Key_Return)};
}

void addGridItems(QMenu* menu, RejectsGrid* grid)
{
    for (QAction* action : grid->editActions().inMenuOrder()) {
        if (!action) {
            menu->addSeparator();
            continue;
        }
        // These keys are only shown here. They work while the grid has the focus.
        addItem(menu, {{grid, action}}, {action->shortcut()})->setShortcutContext(Qt::WidgetShortcut);
    }
}

} // namespace

QList<QAction*> fillMenus(QMenuBar* bar, const WindowActions& window, SetupPage* setup, ImportPage* result)
{
    const SetupPage::Actions& ofSetup = setup->menuActions();
    const ImportCommands::Actions& ofImport = result->commands()->actions();
    const RejectsPane::Actions& ofRejects = result->rejects()->menuActions();
    const auto addMenu = [bar](const QString& title) {
        QMenu* menu = bar->addMenu(title);
        menu->setToolTipsVisible(true);
        return menu;
    };

    QMenu* file = addMenu(Tr::tr("&File"));
    addItem(file, window.newImport, {Qt::CTRL | Qt::Key_N});
    addItem(file, window.openFiles, {Qt::CTRL | Qt::Key_O});
    addItem(file, window.openFolder, {Qt::CTRL | Qt::SHIFT | Qt::Key_O});
    // The window takes this key only when no field or grid wants it.
    addItem(file, window.pasteFiles, {Qt::CTRL | Qt::Key_V})->setShortcutContext(Qt::WidgetShortcut);
    file->addSeparator();
    addItem(file, {{setup, ofSetup.saveProfile}, {result, ofImport.saveProfile}}, {Qt::CTRL | Qt::Key_S});
    addItem(file, ofSetup.manageProfiles);
    file->addSeparator();
    addItem(file,
            {{result->leftAlone(), result->leftAlone()->menuActions().exportRows}, {result, ofRejects.exportRows}},
            {Qt::CTRL | Qt::Key_E});
    file->addSeparator();
    addItem(file, window.quit, {Qt::CTRL | Qt::Key_Q});

    QMenu* edit = addMenu(Tr::tr("&Edit"));
    addGridItems(edit, result->rejects()->grid());
    edit->addSeparator();
    addItem(edit, {{result, ofRejects.find}}, {Qt::CTRL | Qt::Key_F});
    addItem(edit, {{result, ofImport.copyResult}}, {Qt::CTRL | Qt::SHIFT | Qt::Key_C});
    edit->addSeparator();
    addItem(edit, window.preferences, {Qt::CTRL | Qt::Key_Comma});

    QMenu* database = addMenu(Tr::tr("&Database"));
    database->addActions({ofSetup.openSqliteFile, ofSetup.newSqliteFile, ofSetup.connectToServer});

    QMenu* run = addMenu(Tr::tr("&Import"));
    addItem(run, {{setup, ofSetup.import}, {result, ofImport.importNow}}, enterWith(Qt::ControlModifier));
    addItem(run, {{setup, ofSetup.trialRun}}, enterWith(Qt::ControlModifier | Qt::ShiftModifier));
    run->addSeparator();
    addItem(run, {{result, ofImport.pause}}, {Qt::CTRL | Qt::Key_P});
    addItem(run, {{result, ofImport.cancel}});
    QList<QAction*> forHistory{addItem(run, {{result, ofImport.resume}}, {Qt::CTRL | Qt::Key_R})};
    run->addSeparator();
    addItem(run, {{result, ofRejects.retryAll}}, enterWith(Qt::ControlModifier));
    addItem(run, {{result, ofRejects.retrySelected}});
    run->addSeparator();
    for (QAction* action : {ofImport.importAnother, ofImport.changeSetup, ofImport.undo, ofImport.forget})
        forHistory.append(addItem(run, {{result, action}}));

    QMenu* go = addMenu(Tr::tr("&Go"));
    addItem(go, window.history, {Qt::CTRL | Qt::Key_H});
    addItem(go, window.nextPane, {Qt::Key_F6});
    addItem(go, window.previousPane, {Qt::SHIFT | Qt::Key_F6});
    addItem(go, {{setup, ofSetup.nextQuestion}, {result, ofRejects.nextProblem}}, {Qt::Key_F8});

    addItem(addMenu(Tr::tr("&Help")), window.about);
    return forHistory;
}

} // namespace rowferry
