#pragma once

#include "core/model/Text.h"

// Small widgets that keep the window's rules: text from a file is never read as markup, the wheel never changes a
// setting by accident, and colours follow the palette.

#include "ui/common/Theme.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include <functional>
#include <optional>

class QTableView;

namespace rowferry {

// Always shows plain text.
class Label : public QLabel
{
public:
    explicit Label(const QString& text = {}, QWidget* parent = nullptr);

    // These return the label, so that one expression can make it.
    Label* setTone(std::optional<Tone> tone); // Neutral is the grey of secondary text.
    Label* setHeading(double scale = 1); // Bold, and that much larger.
    Label* setWrapping();
    Label* setSelectable();
    Label* setEliding(); // One line that may be shortened, with the whole text as its tool tip.

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void applyTone();

    std::optional<Tone> m_tone;
    bool m_elides = false;
};

// Shows an icon, in the colours of the moment.
class IconLabel : public QWidget
{
public:
    explicit IconLabel(int side, const QIcon& icon = {}, QWidget* parent = nullptr);
    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_icon;
};

// The button for what the pane is there to do.
class MainButton : public QPushButton
{
public:
    explicit MainButton(const QString& text = {}, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

// For drop-downs and spin boxes: the wheel scrolls the page unless the widget has the focus.
void makeWheelProof(QWidget* widget);

class ComboBox : public QComboBox
{
public:
    explicit ComboBox(QWidget* parent = nullptr); // Wheel-proof.
};

// The look and keys that every grid shares: low rows, no wrapping, and Tab leaves it.
void styleGrid(QTableView* grid);

// For setToolTip() and Qt::ToolTipRole, which would otherwise guess whether text is markup.
QString plainToolTip(const QString& text);

// For buttons, tabs and menu items, where "&" would otherwise mark a shortcut.
QString withoutMnemonic(QString text);

// Some of the engine's sentences name an option of the command line, in brackets, which means nothing in the window.
QString withoutOptionHints(QString text);

// Asks before something that cannot be taken back. Cancel is the default. Returns at once; `proceed` is called if the
// user presses the button that reads `verb`.
void confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& verb,
             std::function<void()> proceed);

struct TextPrompt
{
    QString title;
    QString label;
    QString text; // Filled in to start with.
    QString verb;
    bool secret = false;
};

// Returns at once; `proceed` is called unless the user cancels.
void askForText(QWidget* parent, const TextPrompt& prompt, std::function<void(const QString&)> proceed);

} // namespace rowferry
