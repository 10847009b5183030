#include "ui/result/BarChart.h"

#include "core/model/Text.h"
#include "ui/common/Widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace rowferry {

BarChart::BarChart(QWidget* parent)
    : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void BarChart::setBars(const QList<Bar>& bars)
{
    m_bars = bars;
    QStringList spoken;
    for (const Bar& bar : bars)
        spoken.append(bar.label + u' ' + countText(bar.count));
    setAccessibleDescription(spoken.join(", "_L1));
    updateGeometry();
    update();
}

QSize BarChart::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * 30, static_cast<int>(rowHeight() * m_bars.size())};
}

// A long label is shortened to leave room for the bar.
bool BarChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(m_bars.value(help->y() / rowHeight()).label), this);
    return true;
}

void BarChart::paintEvent(QPaintEvent*)
{
    constexpr int gap = 10;
    const QFontMetrics metrics = fontMetrics();
    qint64 largest = 1;
    int labelWidth = 0;
    for (const Bar& bar : std::as_const(m_bars)) {
        largest = std::max(largest, bar.count);
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(bar.label) + 2);
    }
    const int countWidth = metrics.horizontalAdvance(countText(largest));
    labelWidth = std::min(labelWidth, (width() - countWidth) * 3 / 4);
    const int barLeft = labelWidth + countWidth + 2 * gap;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect row(0, 0, width(), rowHeight());
    for (const Bar& bar : std::as_const(m_bars)) {
        painter.setPen(bar.count > 0 ? palette().windowText().color() : toneColor(Tone::Neutral));
        painter.drawText(row, Qt::AlignVCenter | Qt::TextSingleLine,
                         metrics.elidedText(bar.label, Qt::ElideRight, labelWidth));
        painter.drawText(QRect(0, row.top(), barLeft - gap, row.height()), Qt::AlignRight | Qt::AlignVCenter,
                         countText(bar.count));
        if (bar.count > 0) {
            const double share = static_cast<double>(bar.count) / static_cast<double>(largest);
            const double thickness = metrics.height() / 2.0;
            painter.setPen(Qt::NoPen);
            painter.setBrush(toneColor(bar.tone));
            painter.drawRoundedRect(QRectF(barLeft, row.top() + (row.height() - thickness) / 2,
                                           std::max(3.0, share * (width() - barLeft)), thickness),
                                    2, 2);
        }
        row.translate(0, row.height());
    }
}

void BarChart::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && rect().contains(event->pos()))
        emit barClicked(event->pos().y() / rowHeight());
}

int BarChart::rowHeight() const
{
    return fontMetrics().lineSpacing();
}

} // namespace rowferry
