#include "ui/window/PaneFocus.h"

#include <QApplication>
#include <QWidget>

namespace rowferry {
namespace {

bool takesTabFocus(const QWidget* widget)
{
    return widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus);
}

QWidget* firstStopIn(QWidget* pane)
{
    if (pane->focusProxy() && takesTabFocus(pane->focusProxy()))
        return pane->focusProxy();
    if (takesTabFocus(pane))
        return pane;
    const QWidget* window = pane->window();
    for (QWidget* widget = window->nextInFocusChain(); widget != window; widget = widget->nextInFocusChain()) {
        if (pane->isAncestorOf(widget) && takesTabFocus(widget))
            return widget;
    }
    return nullptr;
}

} // namespace

void focusOtherPane(const QList<QWidget*>& panes, int step)
{
    qsizetype index = panes.size() - 1;
    while (index > 0 && !panes[index]->isAncestorOf(QApplication::focusWidget()))
        --index;
    for (qsizetype tried = 0; tried < panes.size(); ++tried) {
        index = (index + step + panes.size()) % panes.size();
        if (QWidget* stop = firstStopIn(panes[index])) {
            stop->window()->setAttribute(Qt::WA_KeyboardFocusChange); // Qt marks the focus only once Tab has been used.
            stop->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

} // namespace rowferry
