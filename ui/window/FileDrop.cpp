#include "ui/window/FileDrop.h"

#include "core/model/Text.h"

#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QPainter>

namespace rowferry {

QStringList pathsIn(const QMimeData* data)
{
    QStringList paths;
    if (!data)
        return paths;
    for (const QUrl& url : data->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    if (data->hasUrls())
        return paths;

    for (QString line : data->text().split(u'\n')) {
        line = line.trimmed();
        if (line.size() > 1 && line.front() == line.back() && (line.front() == u'"' || line.front() == u'\''))
            line = line.sliced(1, line.size() - 2);
        if (line.startsWith("file:"_L1))
            line = QUrl(line).toLocalFile();
        else if (line.startsWith("~/"_L1))
            line = QDir::homePath() + line.sliced(1);
        if (line.startsWith(u'/'))
            paths.append(line);
        else if (!line.isEmpty())
            return {};
    }
    return paths;
}

FileDrop::FileDrop(QWidget* window)
    : QWidget(window)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    window->setAcceptDrops(true);
    // Not the window alone: a text field would take a file that is dropped on it, as text.
    qApp->installEventFilter(this);
}

bool FileDrop::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::DragLeave)
        hide();
    if ((type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) || !watched->isWidgetType()
        || static_cast<QWidget*>(watched)->window() != window())
        return false;

    auto* drop = static_cast<QDropEvent*>(event);
    const QStringList paths = pathsIn(drop->mimeData());
    if (paths.isEmpty())
        return false;
    drop->setDropAction(Qt::CopyAction); // After a move, a file manager would delete the file.
    drop->accept();
    setGeometry(window()->rect());
    raise();
    setVisible(type != QEvent::Drop);
    if (type == QEvent::Drop)
        emit dropped(paths);
    return true;
}

void FileDrop::paintEvent(QPaintEvent*)
{
    QColor tint = palette().color(QPalette::Active, QPalette::Highlight);
    QPainter painter(this);
    painter.setPen(QPen(tint, 6));
    tint.setAlphaF(0.1F);
    painter.setBrush(tint);
    painter.drawRect(rect());
}

} // namespace rowferry
