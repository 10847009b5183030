#include "ui/common/MessageBar.h"

#include "core/model/Failure.h"
#include "ui/common/Icons.h"
#include "ui/common/Widgets.h"

#include <QAccessible>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QPainter>
#include <QPlainTextEdit>
#include <QToolButton>

namespace rowferry {

MessageBar::MessageBar(QWidget* parent)
    : QWidget(parent)
    , m_icon(new IconLabel(18))
    , m_label((new Label)->setWrapping()->setSelectable())
    , m_buttons(new QHBoxLayout)
    , m_detailsButton(new QPushButton(tr("Details")))
    , m_detailsPane(new QWidget)
    , m_detailsEdit(new QPlainTextEdit)
{
    m_detailsButton->setCheckable(true);
    m_detailsButton->setAutoDefault(false);
    connect(m_detailsButton, &QPushButton::toggled, m_detailsPane, &QWidget::setVisible);

    m_detailsEdit->setReadOnly(true);
    m_detailsEdit->setTabChangesFocus(true);
    m_detailsEdit->setAccessibleName(tr("Details"));
    m_detailsEdit->setFixedHeight(fontMetrics().height() * 5);
    auto* copyButton = new QPushButton(tr("Copy"));
    copyButton->setAutoDefault(false);
    connect(copyButton, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(text() + u'\n' + m_detailsEdit->toPlainText()); });
    auto* details = new QHBoxLayout(m_detailsPane);
    details->setContentsMargins({});
    details->addWidget(m_detailsEdit);
    details->addWidget(copyButton, 0, Qt::AlignTop);

    auto* line = new QHBoxLayout;
    line->addWidget(m_icon);
    line->addWidget(m_label, 1);
    line->addLayout(m_buttons);
    line->addWidget(m_detailsButton);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 5, 6, 5);
    layout->addLayout(line);
    layout->addWidget(m_detailsPane);
    m_detailsPane->hide();
    hide();
}

void MessageBar::showMessage(Tone tone, const QString& text, const QString& details)
{
    removeButtons();
    m_tone = tone;
    m_icon->setIcon(toneIcon(tone));
    m_label->setText(withoutOptionHints(text));
    m_detailsEdit->setPlainText(details);
    m_detailsButton->setChecked(false);
    m_detailsButton->setVisible(!details.isEmpty());
    setAccessibleName(m_label->text());
    show();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void MessageBar::showFailure(const Failure& failure)
{
    showMessage(Tone::Error, failure.message, failure.details);
}

void MessageBar::clear()
{
    hide();
    removeButtons();
    m_label->clear();
}

QPushButton* MessageBar::addButton(const QString& label, std::function<void()> action)
{
    auto* button = new QPushButton(withoutMnemonic(label));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, std::move(action));
    addWidget(button);
    return button;
}

void MessageBar::addWidget(QWidget* widget)
{
    // A new child would otherwise come last in the whole window's tab order.
    QWidget* previous = m_buttons->isEmpty() ? m_detailsButton->previousInFocusChain()
                                             : m_buttons->itemAt(m_buttons->count() - 1)->widget();
    m_buttons->addWidget(widget);
    const Qt::FocusPolicy policy = previous->focusPolicy();
    previous->setFocusPolicy(Qt::TabFocus);
    setTabOrder(previous, widget);
    previous->setFocusPolicy(policy);
    widget->show();
}

void MessageBar::addDismissButton()
{
    auto* button = new QToolButton;
    button->setIcon(themedIcon("close"));
    button->setAutoRaise(true);
    button->setToolTip(tr("Dismiss"));
    button->setAccessibleName(tr("Dismiss"));
    connect(button, &QToolButton::clicked, this, &MessageBar::clear);
    addWidget(button);
}

QString MessageBar::text() const
{
    return m_label->text();
}

bool MessageBar::focusFirstButton()
{
    if (m_buttons->isEmpty())
        return false;
    m_buttons->itemAt(0)->widget()->setFocus(Qt::ShortcutFocusReason);
    return true;
}

void MessageBar::paintEvent(QPaintEvent*)
{
    QColor border = toneColor(m_tone);
    border.setAlphaF(0.45F);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(toneBackground(m_tone));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

void MessageBar::removeButtons()
{
    while (const QLayoutItem* item = m_buttons->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater(); // Its own click may have led here.
        delete item;
    }
}

} // namespace rowferry
