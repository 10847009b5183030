#pragma once

#include <QList>

class QWidget;

namespace rowferry {

// Moves the focus `step` panes on from the one that has it, passing over those with nothing to focus. A pane may lie
// within an earlier one.
void focusOtherPane(const QList<QWidget*>& panes, int step);

} // namespace rowferry
