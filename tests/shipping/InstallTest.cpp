#include "tests/support/CommandLine.h"
#include "tests/support/TestMain.h"

namespace rowferry::test {

// Installs the build into a scratch prefix, and uses it from there.
class InstallTest : public QObject
{
    Q_OBJECT

    CommandLine m_shell;

    // What bash offers for the last word.
    QStringList completionsOf(const QString& line) const
    {
        const QString script = "source 'a prefix/share/bash-completion/completions/rowferry-cli'; COMP_WORDS=(" + line
            + R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _rowferry_cli rowferry-cli "${COMP_WORDS[-1]}";)"
            + R"(echo "${COMPREPLY[@]}")";
        m_shell.write("complete.bash", script.toUtf8());
        return m_shell.shell("bash complete.bash").out.trimmed().split(' ', Qt::SkipEmptyParts);
    }

private slots:
    void initTestCase() { COMPARE_EXIT(m_shell.shell(INSTALL_COMMAND " --prefix \"$PWD/a prefix\""), 0); }

    void programsRun()
    {
        QVERIFY(m_shell.shell("'a prefix/bin/rowferry' --version").out.startsWith("rowferry "));
        QVERIFY(m_shell.shell("LC_ALL=de_DE.UTF-8 'a prefix/bin/rowferry-cli' --help").out.startsWith("Aufruf:"));
    }

    void bashCompletesCommandsAndOptions()
    {
        QCOMPARE(completionsOf("rowferry-cli re"), QStringList({"resume", "retry", "rejects"}));
        QCOMPARE(completionsOf("rowferry-cli import a.csv --cre"), QStringList({"--create-missing", "--create"}));
        QCOMPARE(completionsOf("rowferry-cli status --cre"), QStringList());
        QCOMPARE(completionsOf("rowferry-cli nonsense --"), QStringList());
    }

    void manPageHasEveryOption()
    {
        const QString page = m_shell.shell("zcat 'a prefix/share/man/man1/rowferry-cli.1.gz'").out.remove('\\');
        const QStringList commands = completionsOf("rowferry-cli ''").filter(QRegularExpression("^[a-z]"));
        QVERIFY(commands.contains("import"));
        for (const QString& command : commands) {
            const QString section = page.section(".SH THE " + command.toUpper(), 1).section(".SH", 0, 0);
            for (const QString& option : completionsOf("rowferry-cli " + command + " --"))
                QVERIFY2(section.contains(".TP\n.B " + option), qPrintable(command + ' ' + option));
        }
    }
};

ROWFERRY_TEST(InstallTest);

} // namespace rowferry::test

#include "InstallTest.moc"
