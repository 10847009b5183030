#pragma once

// Shorthand for building the set-up page's forms.

#include <QStringList>

#include <functional>

class QDialog;
class QDialogButtonBox;
class QToolButton;
class QWidget;

namespace rowferry {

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

// Widgets made later than the window would otherwise come last in its tab order.
void insertInTabOrder(QWidget* previous, QWidget* container);

QString shortened(const QString& text, qsizetype maxLength); // On one line.
QString listInWords(QStringList names); // "a, b and c", cut short when there are many.

} // namespace rowferry
