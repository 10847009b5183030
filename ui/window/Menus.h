#pragma once

#include <QList>

class QAction;
class QMenuBar;

namespace rowferry {

class ImportPage;
class SetupPage;

// The commands that belong to the window as a whole.
struct WindowActions
{
    QAction* newImport = nullptr;
    QAction* openFiles = nullptr;
    QAction* openFolder = nullptr;
    QAction* pasteFiles = nullptr;
    QAction* quit = nullptr;
    QAction* preferences = nullptr;
    QAction* history = nullptr;
    QAction* nextPane = nullptr;
    QAction* previousPane = nullptr;
    QAction* about = nullptr;
};

// Puts every command in a menu and gives it its shortcut. Returns the items for the history's context menu.
QList<QAction*> fillMenus(QMenuBar* bar, const WindowActions& window, SetupPage* setup, ImportPage* result);

} // namespace rowferry
