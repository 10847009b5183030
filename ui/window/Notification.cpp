#include "ui/window/Notification.h"

#include "core/model/Text.h"
#include "ui/common/Background.h"

#include <QDBusConnection>
#include <QDBusMessage>

namespace rowferry {

void notifyDesktop(const QString& title, const QString& text)
{
    const auto send = [title, text] {
        const QString service = u"org.freedesktop.Notifications"_s;
        const QString icon = u"rowferry"_s;
        constexpr uint replacesNone = 0;
        constexpr int usualTimeout = -1;
        QDBusMessage call =
            QDBusMessage::createMethodCall(service, u"/org/freedesktop/Notifications"_s, service, u"Notify"_s);
        call << u"Rowferry"_s << replacesNone << icon << title << text.toHtmlEscaped() << QStringList() << QVariantMap()
             << usualTimeout;
        QDBusConnection::sessionBus().send(call);
    };
    // Reaching the bus for the first time can take a while.
    BackgroundTask(BackgroundTask::Policy::InOrder).run(send, [](const auto&) {});
}

} // namespace rowferry
