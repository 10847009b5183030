#include "app/startup/Startup.h"
#include "core/model/Language.h"
#include "core/model/Text.h"
#include "ui/window/MainWindow.h"
#include "ui/window/Notification.h"
#include "ui/window/WindowStyle.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QUrl>

using namespace rowferry;

namespace {

// A file manager may pass links in place of paths.
QStringList absolutePaths(QStringList arguments)
{
    for (QString& path : arguments)
        path = QFileInfo(path.startsWith("file://"_L1) ? QUrl(path).toLocalFile() : path).absoluteFilePath();
    return arguments;
}

// Help and the version need no display.
std::unique_ptr<QCoreApplication> createApplication(int& argc, char** argv)
{
    const QList<QByteArrayView> textOnly{"-h", "--help", "-v", "--version"};
    if (std::any_of(argv + 1, argv + argc, [&](const char* word) { return textOnly.contains(QByteArrayView(word)); }))
        return std::make_unique<QCoreApplication>(argc, argv);
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv)
{
    prepareProcess();
    const std::unique_ptr<QCoreApplication> application = createApplication(argc, argv);
    installLanguage();

    const QCommandLineOption database(u"db"_s, Tr::tr("Choose this database: a saved connection's name, or a URL."),
                                      u"URL"_s);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Imports data files into SQL databases. For scripts, there is rowferry-cli."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(database);
    parser.addPositionalArgument(u"FILE"_s, Tr::tr("The files or folders to open."), u"[FILE...]"_s);
    parser.process(*application);

    QApplication::setDesktopFileName(u"rowferry"_s);
    QApplication::setStyle(new WindowStyle);
    MainWindow window;
    QObject::connect(&window, &MainWindow::endedOutOfSight, &notifyDesktop);
    if (!parser.positionalArguments().isEmpty())
        window.open(absolutePaths(parser.positionalArguments()));
    if (parser.isSet(database))
        window.chooseDatabase(parser.value(database));
    window.show();
    return QApplication::exec();
}
