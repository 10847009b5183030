#include "ui/window/WindowStyle.h"

#include "ui/common/Icons.h"

#include <QPainter>
#include <QPushButton>
#include <QStyleOption>

namespace rowferry {
namespace {

void drawOutline(QPainter* painter, const QRectF& rect, const QPen& pen, qreal radius)
{
    const qreal inset = pen.widthF() / 2;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(pen);
    painter->setBrush(Qt::NoBrush);
    painter->drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter->restore();
}

} // namespace

int WindowStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* result) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
}

void WindowStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const
{
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    switch (element) {
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton:
        if (option->state.testFlag(State_Enabled)) {
            const qreal radius = element == PE_IndicatorRadioButton ? option->rect.height() / 2.0 : 1;
            drawOutline(painter, option->rect, QPen(toneColor(Tone::Neutral)), radius);
        }
        break;
    case PE_PanelButtonCommand:
    case PE_FrameLineEdit:
        if (option->state.testFlag(State_HasFocus))
            drawOutline(painter, option->rect, QPen(toneColor(Tone::Info), 2), 2);
        else if (element == PE_FrameLineEdit)
            drawOutline(painter, option->rect, QPen(lineColor()), 2);
        break;
    case PE_FrameFocusRect:
        // A push button has the mark on its panel.
        if (option->state.testFlag(State_KeyboardFocusChange) && !qobject_cast<const QPushButton*>(widget))
            drawOutline(painter, option->rect, QPen(toneColor(Tone::Info)), 2);
        break;
    default:
        break;
    }
}

void WindowStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    QProxyStyle::drawControl(element, option, painter, widget);
    if (element == CE_TabBarTab && option->state.testFlags(State_HasFocus | State_KeyboardFocusChange))
        drawOutline(painter, option->rect.adjusted(2, 2, -2, -2), QPen(toneColor(Tone::Info)), 2);
}

QSize WindowStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                    const QWidget* widget) const
{
    const QSize padding(type == CT_PushButton ? 12 : 0, 0);
    return QProxyStyle::sizeFromContents(type, option, contents + padding, widget);
}

QIcon WindowStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    switch (icon) {
    case SP_MessageBoxWarning:
        return toneIcon(Tone::Warning);
    case SP_MessageBoxQuestion:
        return toneIcon(Tone::Question);
    case SP_LineEditClearButton:
        return themedIcon("close", Tone::Neutral);
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace rowferry
