#pragma once

#include "ui/common/Theme.h"

#include <QWidget>

namespace rowferry {

// A few labelled counts as bars.
class BarChart : public QWidget
{
    Q_OBJECT

public:
    struct Bar
    {
        QString label;
        qint64 count = 0;
        Tone tone = Tone::Neutral;
    };

    explicit BarChart(QWidget* parent = nullptr);

    void setBars(const QList<Bar>& bars);
    QSize sizeHint() const override;

signals:
    void barClicked(int index);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    int rowHeight() const;

    QList<Bar> m_bars;
};

} // namespace rowferry
