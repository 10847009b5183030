#include "tests/support/CommandLine.h"

#include <QCoreApplication>

#include <linux/capability.h>
#include <sys/prctl.h>

namespace rowferry::test {

CommandLine::CommandLine()
    : environment(QProcessEnvironment::systemEnvironment())
{
    environment.insert("XDG_DATA_HOME", path(".data"));
    environment.insert("XDG_CONFIG_HOME", path(".config"));
    environment.insert("PATH", QCoreApplication::applicationDirPath() + ':' + environment.value("PATH"));
    environment.remove("ROWFERRY_DB_PASSWORD");
}

std::unique_ptr<QProcess> CommandLine::start(const QStringList& arguments) const
{
    return launch(QCoreApplication::applicationDirPath() + "/rowferry-cli", arguments);
}

Finished CommandLine::finish(QProcess& process)
{
    process.closeWriteChannel();
    process.waitForFinished(120'000);
    const bool exited = process.state() == QProcess::NotRunning && process.error() != QProcess::Crashed
        && process.error() != QProcess::FailedToStart;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Finished CommandLine::shell(const QString& script) const
{
    return finish(*launch("sh", {"-c", script}));
}

QString CommandLine::historyFolder() const
{
    return path(".data/rowferry/history");
}

std::unique_ptr<QProcess> CommandLine::launch(const QString& program, const QStringList& arguments) const
{
    auto process = std::make_unique<QProcess>();
    process->setWorkingDirectory(path());
    process->setProcessEnvironment(environment);
    // File permissions then bind it even where the tests run as root.
    process->setChildProcessModifier([] {
        prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
        prctl(PR_CAPBSET_DROP, CAP_DAC_READ_SEARCH);
    });
    process->start(program, arguments);
    process->waitForStarted();
    return process;
}

} // namespace rowferry::test
