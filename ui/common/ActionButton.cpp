#include "ui/common/ActionButton.h"

#include "ui/common/Widgets.h"

#include <QAction>

namespace rowferry {

QPushButton* followAction(QPushButton* button, QAction* action)
{
    const auto follow = [button, action] {
        // A menu's mnemonics would clash with the menu bar's.
        button->setText(action->text().remove(u'&'));
        button->setIcon(action->icon());
        button->setEnabled(action->isEnabled());
        button->setToolTip(plainToolTip(action->statusTip()));
        button->setAccessibleDescription(action->statusTip());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

void setObstacle(QAction* action, const std::optional<QString>& obstacle)
{
    action->setEnabled(!obstacle);
    action->setStatusTip(obstacle.value_or(QString()));
}

} // namespace rowferry
