#include "app/cli/Commands.h"
#include "app/startup/Startup.h"
#include "core/model/Language.h"

#include <QCoreApplication>

using namespace rowferry;

namespace {

cli::Exit runAndReport(const QStringList& words)
{
    // Looked for by hand, since a call that cannot be parsed is answered in JSON too.
    const bool asJson = words.contains("--json"_L1);
    try {
        return cli::run(words);
    } catch (const Failure& failure) {
        return cli::reportFailure(failure, asJson);
    } catch (const std::bad_alloc&) {
        return cli::reportFailure({Failure::Kind::Fatal, Tr::tr("There is not enough memory.")}, asJson);
    } catch (const std::exception& error) {
        const QString details = QString::fromLocal8Bit(error.what());
        return cli::reportFailure({Failure::Kind::Fatal, Tr::tr("Rowferry met an unexpected error."), details}, asJson);
    }
}

} // namespace

int main(int argc, char** argv)
{
    prepareProcess();
    const QCoreApplication application(argc, argv);
    installLanguage();
    return static_cast<int>(runAndReport(QCoreApplication::arguments().mid(1)));
}
