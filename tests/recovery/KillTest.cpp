// The real program is killed at random moments, again and again, and must end where an undisturbed run does.

#include "tests/recovery/Drill.h"
#include "tests/support/TestMain.h"
#include "tests/support/WorkbookBuilder.h"
#include "tests/support/XlsBuilder.h"

#include <QStringEncoder>

#include <random>

using namespace rowferry::test;

namespace {

// With commits this small the program is nearly always in the middle of one.
const QStringList smallCommits{"--chunk-rows", "6"};

// Kills runs after a random time. That grows while they achieve nothing and shrinks when they do, so that the kills
// fall all over the work on a machine of any speed.
class Killer
{
public:
    // The exit status is negative unless the run ended first.
    Finished strike(const Process& run)
    {
        run->waitForFinished(std::uniform_int_distribution(1, static_cast<int>(m_longestWait))(m_random));
        run->kill();
        return endOf(run);
    }

    void adapt(bool runProgressed) { m_longestWait = std::max(10.0, m_longestWait * (runProgressed ? 0.9 : 1.2)); }

private:
    std::minstd_rand m_random{2027};
    double m_longestWait = 60; // Milliseconds.
};

// Takes the import to its end through any number of kills. Returns how many came after the first commit.
int importDespiteKills(const Drill& drill, Killer& killer)
{
    int kills = 0;
    QString id;
    for (QStringList before = drill.contents();;) {
        const Finished run =
            killer.strike(id.isEmpty() ? drill.startImport(smallCommits) : drill.cli.start({"resume", id}));
        if (run.exit == 2 && run.err.contains("before all of its input had arrived")) {
            drill.cli.run({"forget", std::exchange(id, {})});
            continue;
        }
        if (run.exit >= 0) {
            QTest::qVerify(run.exit == 3, "run.exit == 3", qPrintable(run.said()), __FILE__, __LINE__);
            return kills;
        }
        kills += drill.hasProgressed();
        const QStringList after = drill.contents();
        killer.adapt(after != std::exchange(before, after));
        if (id.isEmpty())
            id = drill.id();
    }
}

// Each record as `form`, with its cells for %1, %2 and %3.
QByteArray recordsAs(const QList<QStringList>& table, const QString& form, const QString& between = "\n")
{
    QStringList records;
    for (const QStringList& row : table.mid(1))
        records.append(form.arg(row[0], row[1], row[2]));
    return records.join(between).toUtf8();
}

QByteArray gzipped(const QByteArray& content)
{
    QProcess gzip;
    gzip.start("gzip", {});
    gzip.write(content);
    gzip.closeWriteChannel();
    gzip.waitForFinished();
    return gzip.readAllStandardOutput();
}

} // namespace

class KillTest : public QObject
{
    Q_OBJECT

private slots:
    void resumesOnEveryDatabase_data()
    {
        QTest::addColumn<Target>("target");
        QTest::addColumn<Scenario>("scenario");
        for (const Target target : allTargets) {
            QTest::addRow("%s insert", nameOf(target)) << target << insertScenario(300);
            QTest::addRow("%s upsert", nameOf(target)) << target << upsertScenario(300);
        }
    }

    void resumesOnEveryDatabase()
    {
        QFETCH(Target, target);
        QFETCH(Scenario, scenario);
        compareAfterKills(target, scenario, target == Target::Odbc ? 10 : 30);
    }

    void resumesEveryKindOfInput_data()
    {
        QTest::addColumn<Scenario>("scenario");
        const auto row = [](const char* fileName, const QByteArray& content, const QStringList& options = {}) {
            Scenario scenario = insertScenario(0);
            scenario.fileName = fileName;
            scenario.content = content;
            scenario.options = options;
            QTest::newRow(fileName) << scenario;
        };
        const QList<QStringList> table = notesTable(200);
        const QString object = R"({"n": %1, "amount": "%2", "note": "%3"})";
        QByteArray fixedWidth;
        for (const QStringList& cells : table)
            fixedWidth += QString("%1%2%3\n").arg(cells[0], -5).arg(cells[1], -8).arg(cells[2], -12).toUtf8();
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);

        row("-", csvOf(table));
        row("in.csv.gz", gzipped(csvOf(table)));
        row("utf16.csv", utf16(QString(csvOf(table))));
        row("latin1.csv", QString(csvOf(table)).toLatin1(), {"--encoding", "windows-1252"});
        row("in.txt", fixedWidth, {"--format", "fixed", "--widths", "5,8,12"});
        row("in.jsonl", recordsAs(table, object));
        row("in.json", "{\"notes\": [" + recordsAs(table, object, ",\n") + "]}");
        row("in.xml", "<notes>" + recordsAs(table, R"(<r n="%1"><amount>%2</amount><note>%3</note></r>)") + "</notes>");
        row("in.xlsx", xlsxOf(table));
        row("in.xls", xlsOf(table));
        row("in.ods", odsOf(table));
    }

    void resumesEveryKindOfInput()
    {
        QFETCH(Scenario, scenario);
        compareAfterKills(Target::Sqlite, scenario, 8);
    }

    void finishesAKilledUndo_data() { addTargetRows({Target::Sqlite, Target::Postgresql, Target::Mariadb}); }

    void finishesAKilledUndo()
    {
        QFETCH(Target, target);
        std::optional<QJsonObject> undisturbed;
        Killer killer;
        for (int kills = 0; kills < 8;) {
            const Drill drill(target, upsertScenario(200));
            const QStringList original = drill.contents();
            COMPARE_EXIT(drill.import(smallCommits + QStringList("--undoable")), 3);
            const QStringList imported = drill.contents();
            const QStringList undo{"undo", drill.id(), "--json"};

            Finished run = undisturbed ? Finished() : drill.cli.run(undo);
            for (QStringList before = imported; run.exit < 0;) {
                run = killer.strike(drill.cli.start(undo));
                const QStringList after = drill.contents();
                kills += run.exit < 0 && after != imported;
                killer.adapt(after != std::exchange(before, after));
            }
            COMPARE_EXIT(run, 0);
            QCOMPARE(drill.contents(), original);
            const QJsonObject summary = run.json().object();
            undisturbed = undisturbed.value_or(summary);
            for (const char* name : {"status", "inserted", "updated", "deleted", "rejected"})
                QCOMPARE(summary[name], undisturbed->value(name));
            QVERIFY(!drill.result().join(' ').contains("ledger"));
        }
    }

private:
    static void compareAfterKills(Target target, const Scenario& scenario, int fewestKills)
    {
        const QStringList expected = undisturbedResult(target, scenario);
        QVERIFY(!expected.join(' ').contains("ledger"));
        Killer killer;
        for (int kills = 0; kills < fewestKills;) {
            const Drill drill(target, scenario);
            kills += importDespiteKills(drill, killer);
            QCOMPARE(drill.result(), expected);
        }
    }
};

ROWFERRY_TEST(KillTest);

#include "KillTest.moc"
