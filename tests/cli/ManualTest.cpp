// Runs the rowferry-cli commands that the manual shows in ```sh blocks. Each page has a fresh folder with the samples
// and shop.db. The word ID stands for the newest import, and shop.db for any server. A command must exit with 0 or 3,
// unless it ends in "# exit N".

#include "core/model/storage/Files.h"
#include "tests/support/CommandLine.h"
#include "tests/support/TestDatabase.h"
#include "tests/support/TestMain.h"

namespace rowferry::test {

class ManualTest : public QObject
{
    Q_OBJECT

    const QDir m_project{PROJECT_FOLDER};

    QString textOf(const QString& name) const { return readFile(m_project.filePath(name)).value(); }

    QStringList blocksIn(const QString& page, const QString& language) const
    {
        QStringList blocks;
        const QRegularExpression block("```" + language + "\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        for (const QRegularExpressionMatch& match : block.globalMatch(textOf(page)))
            blocks.append(match.captured(1));
        return blocks;
    }

    QStringList commandsIn(const QString& page) const
    {
        return blocksIn(page, "sh")
            .join('\n')
            .remove("\\\n")
            .split('\n')
            .filter(QRegularExpression("^[^#]*rowferry-cli "));
    }

    void furnish(const CommandLine& cli) const
    {
        for (const QString& name : QDir(m_project.filePath("resources/samples")).entryList(QDir::Files)) {
            const QByteArray content = readFile(m_project.filePath("resources/samples/" + name)).value();
            cli.write(name, content);
            cli.write("resources/samples/" + name, content);
        }
        QDir(cli.path()).mkpath("build/release");
        QFile::link(QCoreApplication::applicationDirPath(), cli.path("build/release/bin"));

        const TestDatabase shop(Target::Sqlite);
        shop.execute(textOf("resources/samples/shop.sql"));
        QFile::copy(shop.connection().database, cli.path("shop.db"));
    }

private slots:
    void commandsRun_data()
    {
        QTest::addColumn<QStringList>("commands");
        QStringList pages = m_project.entryList({"*.md"});
        for (const QString& name : QDir(m_project.filePath("docs")).entryList({"*.md"}))
            pages.append("docs/" + name);
        for (const QString& page : pages) {
            if (const QStringList commands = commandsIn(page); !commands.isEmpty())
                QTest::newRow(qPrintable(page)) << commands;
        }
    }

    void commandsRun()
    {
        QFETCH(QStringList, commands);
        const CommandLine cli;
        furnish(cli);
        for (QString command : commands) {
            command.replace(QRegularExpression("--db[ =](?!['\"]?sqlite:)('[^']*'|\"[^\"]*\"|\\S+)"),
                            "--db sqlite:shop.db");
            command.replace(QRegularExpression(R"(\bID\b)"), cli.run({"history", "--json"}).json()[0]["id"].toString());
            const QString wanted = QRegularExpression(R"(# exit (\d)$)").match(command).captured(1);
            const Finished finished = cli.shell(command);
            QVERIFY2(
                wanted.isEmpty() ? finished.exit == 0 || finished.exit == 3 : finished.exit == wanted.toInt(),
                qPrintable(QString("%1\nExit %2: %3").arg(command, QString::number(finished.exit), finished.said())));
        }
    }

    void theExampleProfileImports()
    {
        const CommandLine cli;
        furnish(cli);
        cli.write("example.json", blocksIn("docs/profiles.md", "json").value(0).toUtf8());
        COMPARE_EXIT(cli.shell("rowferry-cli import prices-feb.csv --db sqlite:shop.db --profile example.json"), 0);
    }

    void everyOptionIsDescribed()
    {
        const CommandLine cli;
        QString help;
        for (const QString command : {"import", "history", "rejects"})
            help += cli.run({command, "--help"}).out;
        const QString page = textOf("docs/command-line.md");
        QVERIFY(help.count("\n  --") > 40);
        for (const QRegularExpressionMatch& option : QRegularExpression("--[a-z-]+").globalMatch(help))
            QVERIFY2(page.contains(option.captured()), qPrintable(option.captured()));
    }
};

ROWFERRY_TEST(ManualTest);

} // namespace rowferry::test

#include "ManualTest.moc"
