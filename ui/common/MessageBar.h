#pragma once

#include "ui/common/Theme.h"

#include <QWidget>

#include <functional>

class QBoxLayout;
class QPlainTextEdit;
class QPushButton;

namespace rowferry {

class Failure;
class IconLabel;
class Label;

// A message in place: an icon, plain text, and the buttons that deal with it. Hidden while it has nothing to say.
class MessageBar : public QWidget
{
    Q_OBJECT

public:
    explicit MessageBar(QWidget* parent = nullptr);

    // Each replaces the message before it, with its buttons.
    void showMessage(Tone tone, const QString& text, const QString& details = {});
    void showFailure(const Failure& failure);
    void clear();

    // The label is plain text. The action may replace or clear the message.
    QPushButton* addButton(const QString& label, std::function<void()> action);
    void addWidget(QWidget* widget); // Among the buttons, and deleted with them.
    void addDismissButton();

    Tone tone() const { return m_tone; }
    QString text() const;
    bool focusFirstButton();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void removeButtons();

    Tone m_tone = Tone::Info;
    IconLabel* m_icon;
    Label* m_label;
    QBoxLayout* m_buttons;
    QPushButton* m_detailsButton;
    QWidget* m_detailsPane;
    QPlainTextEdit* m_detailsEdit;
};

} // namespace rowferry
