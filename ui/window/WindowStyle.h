#pragma once

#include <QProxyStyle>

namespace rowferry {

// The platform's style, with Rowferry's icons in dialogs in place of Qt's, which ignore the palette.
class WindowStyle : public QProxyStyle
{
public:
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
};

} // namespace rowferry
