#pragma once

#include <QPushButton>

#include <optional>

namespace rowferry {

// Makes a button stand for an action: it takes its text, icon, tool tip and state, and triggers it.
QPushButton* followAction(QPushButton* button, QAction* action);

inline QPushButton* buttonFor(QAction* action)
{
    return followAction(new QPushButton, action);
}

// Disables the action if there is an obstacle, which becomes its status tip. Buttons and menus show that as a tool tip.
void setObstacle(QAction* action, const std::optional<QString>& obstacle);

} // namespace rowferry
