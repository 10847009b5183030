#pragma once

// Shorthand for building the set-up page's forms.

#include <QStringList>

#include <functional>

class QDialog;
class QDialogButtonBox;
class QTableView;
class QToolButton;
class QWidget;

namespace rowferry {

class Label;

// Gives a widget the name that tests find it by and the one that a screen reader speaks.
template <typename Widget>
Widget* named(Widget* widget, const QString& objectName, const QString& accessibleName = {})
{
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

QToolButton* iconButton(const char* icon, const QString& objectName, const QString& label,
                        std::function<void()> action);

// Cancel, and a button that reads `verb`. `onVerb` decides whether the dialog closes.
QDialogButtonBox* dialogButtons(QDialog* dialog, const QString& verb, std::function<void()> onVerb);

// Shows a dialog without waiting for it, and deletes it once it has closed.
void openDialog(QDialog* dialog);

void styleCompactGrid(QTableView* grid); // Two grids share the height of a small screen.
Label* addEmptyLabel(QTableView* grid); // In the middle of it, for when it has no rows.

// `body` fills the page, above a line of `footer` widgets. The first of them takes the room left over.
void layOutWithFooter(QWidget* page, QWidget* body, const QList<QWidget*>& footer);

// Widgets made later than the window would otherwise come last in its tab order.
void insertInTabOrder(QWidget* previous, QWidget* container);

QString shortened(const QString& text, qsizetype maxLength); // On one line.
QString listInWords(QStringList names); // "a, b and c", cut short when there are many.

} // namespace rowferry
