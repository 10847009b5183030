#include "ui/window/WindowStyle.h"

#include "ui/common/Icons.h"

namespace rowferry {

int WindowStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* result) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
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
