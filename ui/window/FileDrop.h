#pragma once

#include <QWidget>

class QMimeData;

namespace rowferry {

// The local files in what was dropped or pasted: as links, or as a full path on each line.
QStringList pathsIn(const QMimeData* data);

// Takes files that are dropped anywhere on a window, and frames the window while they are held over it.
class FileDrop : public QWidget
{
    Q_OBJECT

public:
    explicit FileDrop(QWidget* window);

signals:
    void dropped(const QStringList& paths);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace rowferry
