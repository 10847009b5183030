#include "ui/common/Theme.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

#include <array>

namespace rowferry {
namespace {

struct Scheme
{
    QRgb window;
    QRgb base;
    QRgb alternateBase;
    QRgb button;
    QRgb text;
    QRgb disabledText;
    QRgb highlight;
    std::array<QRgb, 6> tones; // In the order of Tone. Each has a contrast of 4.5 or more against the base.
};

constexpr Scheme lightScheme{
    0xf3f4f6, 0xffffff, 0xf7f8fa, 0xf6f7f9,
    0x1b2028, 0x8f96a1, 0x1a66c2, {0x5b6472, 0x1a66c2, 0x7444b8, 0x1a7340, 0x8f5a00, 0xbf2630}};
constexpr Scheme darkScheme{0x282c33, 0x1d2026, 0x23272d, 0x2b2f37,
                            0xe7eaee, 0x7a828e, 0x2f6fc4, {0xa5aebb, 0x7db5f7, 0xc3a3f5, 0x66cc8f, 0xe9b655, 0xff8f8f}};

bool paletteIsDark()
{
    return QApplication::palette().color(QPalette::Base).lightness() < 128;
}

QColor blend(const QColor& ground, const QColor& ink, float share)
{
    const auto mix = [share](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(mix(ground.redF(), ink.redF()), mix(ground.greenF(), ink.greenF()),
                            mix(ground.blueF(), ink.blueF()));
}

QPalette paletteOf(const Scheme& scheme)
{
    QPalette palette(QColor(scheme.button), QColor(scheme.window));
    palette.setColor(QPalette::Base, scheme.base);
    palette.setColor(QPalette::AlternateBase, scheme.alternateBase);
    palette.setColor(QPalette::ToolTipBase, scheme.base);
    palette.setColor(QPalette::Highlight, scheme.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, scheme.tones[static_cast<size_t>(Tone::Neutral)]);
    palette.setColor(QPalette::Link, scheme.tones[static_cast<size_t>(Tone::Info)]);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, scheme.disabledText);
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, scheme.window);
    palette.setColor(QPalette::Disabled, QPalette::Light, scheme.window);
    return palette;
}

} // namespace

QColor toneColor(Tone tone)
{
    return (paletteIsDark() ? darkScheme : lightScheme).tones.at(static_cast<size_t>(tone));
}

QColor toneBackground(Tone tone)
{
    return blend(QApplication::palette().color(QPalette::Base), toneColor(tone), paletteIsDark() ? 0.2F : 0.12F);
}

QColor lineColor()
{
    const QPalette palette = QApplication::palette();
    return blend(palette.color(QPalette::Window), palette.color(QPalette::WindowText), 0.18F);
}

void applyTheme(Theme theme)
{
    static const QPalette systemPalette = QApplication::palette();
    const QPalette palette =
        theme == Theme::System ? systemPalette : paletteOf(theme == Theme::Dark ? darkScheme : lightScheme);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace rowferry
