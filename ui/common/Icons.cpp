#include "ui/common/Icons.h"

#include "core/model/Text.h"

#include <QApplication>
#include <QIconEngine>
#include <QImageReader>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

#include <array>

namespace rowferry {
namespace {

class TintedIconEngine : public QIconEngine
{
public:
    TintedIconEngine(const char* name, std::optional<Tone> tone)
        : m_path(u":/icons/%1.svg"_s.arg(QLatin1StringView(name)))
        , m_tone(tone)
    {
    }

    QIconEngine* clone() const override { return new TintedIconEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QSize actualSize(const QSize& size, QIcon::Mode, QIcon::State) override
    {
        return QSize(1, 1).scaled(size, Qt::KeepAspectRatio);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QColor color = colorFor(mode);
        const QSize square = actualSize(size, mode, state);
        const QString key = m_path + color.name() + QString::number(square.width());
        QPixmap tinted;
        if (square.isEmpty() || QPixmapCache::find(key, &tinted))
            return tinted;

        QImageReader reader(m_path);
        reader.setScaledSize(square);
        tinted = QPixmap::fromImage(reader.read());
        QPainter painter(&tinted);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(tinted.rect(), color);
        painter.end();
        QPixmapCache::insert(key, tinted);
        return tinted;
    }

private:
    QColor colorFor(QIcon::Mode mode) const
    {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::Text);
        if (mode == QIcon::Selected)
            return palette.color(QPalette::HighlightedText);
        return m_tone ? toneColor(*m_tone) : palette.color(QPalette::Text);
    }

    QString m_path;
    std::optional<Tone> m_tone;
};

} // namespace

QIcon themedIcon(const char* name, std::optional<Tone> tone)
{
    return QIcon(new TintedIconEngine(name, tone));
}

QIcon toneIcon(Tone tone)
{
    static constexpr std::array names{"info", "info", "question", "success", "warning", "error"};
    return themedIcon(names.at(static_cast<size_t>(tone)), tone);
}

} // namespace rowferry
