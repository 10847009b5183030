#include "tests/cli/Shop.h"
#include "tests/support/TestMain.h"
#include "tests/support/WorkbookBuilder.h"

#include <QJsonArray>
#include <QJsonObject>

#include <csignal>

namespace rowferry::test {

class CommandsTest : public QObject
{
    Q_OBJECT

    static QString countsOf(const Finished& finished)
    {
        QStringList counts;
        for (const char* key : {"total", "read", "inserted", "updated", "unchanged", "deleted", "skipped", "rejected"})
            counts.append(QString::number(finished[key].toInt(-1)));
        return finished["status"].toString() + ' ' + counts.join(' ');
    }

    static QJsonValue newest(const CommandLine& cli) { return cli.run({"history", "--json"}).json()[0]; }

private slots:
    void helpAndVersion()
    {
        const CommandLine cli;
        QVERIFY(cli.run({"--version"}).out.contains(QRegularExpression(R"(^rowferry-cli \d+\.\d+\.\d+\n$)")));
        const Finished overview = cli.run({"--help"});
        COMPARE_EXIT(overview, 0);
        for (const QString command :
             {"import", "inspect", "history", "status", "resume", "retry", "rejects", "undo", "forget"}) {
            QVERIFY(overview.out.contains("\n  " + command));
            const Finished help = cli.run({command, "--help"});
            COMPARE_EXIT(help, 0);
            QVERIFY(help.out.startsWith("Usage: rowferry-cli " + command));
        }
        COMPARE_EXIT(cli.run({}), 2);
        QCOMPARE(cli.run({"history", "--json"}).out, "[]\n");
        QCOMPARE(QDir(cli.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot), QStringList());
    }

    void anImportIsReportedTheSameLater()
    {
        const Shop shop;
        const Finished first = shop.import("in.csv");
        COMPARE_EXIT(first, 3);
        QCOMPARE(countsOf(first), "completed 3 3 2 0 0 0 0 1");
        QVERIFY(first["notes"].isArray() && first["error"].isUndefined());
        QCOMPARE(first.err, "");

        const QString id = first["id"].toString();
        const Finished status = shop.call("status --json " + id);
        COMPARE_EXIT(status, 0);
        QCOMPARE(status.out, first.out);
        const Finished resumed = shop.call("resume --json " + id);
        COMPARE_EXIT(resumed, 3);
        QCOMPARE(resumed.out, first.out);
        QCOMPARE(shop.table(), "1|ash|5 3|yew|7");

        shop.write("next.csv", "id,name\n9,oak\n");
        const Finished second = shop.import("next.csv");
        COMPARE_EXIT(second, 0);
        QCOMPARE(shop.call("--json history").json().array(),
                 QJsonArray({second.json().object(), first.json().object()}));

        COMPARE_EXIT(shop.call("forget " + id), 0);
        COMPARE_EXIT(shop.call("status " + id), 2);
        QVERIFY(!QFile::exists(shop.historyFolder() + '/' + id));
        QCOMPARE(shop.table(), "1|ash|5 3|yew|7 9|oak|<null>");
    }

    void theTextSaysWhatWasRejected()
    {
        const Shop shop;
        shop.write("t.csv", "id,name,qty,\x1b[2Jextra\n" + QByteArray("1,ash,many,\n").repeated(7) + "2,elm,5,\n");
        const Finished finished = shop.run({"import", "t.csv", "--db", shop.database.url()});
        COMPARE_EXIT(finished, 3);
        for (const QString words :
             {"8 read = 1 added", "Line 2, qty: \"many\"", "2 more", "rowferry-cli rejects", "extra"})
            QVERIFY2(finished.out.contains(words), qPrintable(finished.out));
        QVERIFY(!finished.out.contains('\x1b'));
        QVERIFY(shop.call("history").out.contains("t.csv"));
    }

    void inspectWritesNothing()
    {
        const CommandLine cli;
        cli.write("in.txt", "Stock\n\nid;price;day\n1;2,50;2024-01-05\n2;3,75;2024-01-06\n");
        for (const QString input : {"in.txt", "- < in.txt"}) {
            const Finished finished = cli.shell("rowferry-cli inspect --json " + input);
            COMPARE_EXIT(finished, 0);
            QCOMPARE(finished["format"].toString() + finished["delimiter"].toString() + finished["quote"].toString(),
                     "csv;\"");
            QCOMPARE(finished["header_row"], 3);
            QCOMPARE(finished["rows"], 2);
            QCOMPARE(
                QJsonDocument(finished["columns"].toArray()).toJson(QJsonDocument::Compact),
                R"([{"name":"id","type":"integer"},{"name":"price","type":"decimal"},{"name":"day","type":"date"}])");
        }
        QVERIFY(!QFile::exists(cli.historyFolder()));
    }

    void readsStandardInputInLittleAddressSpace()
    {
        const Shop shop;
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        const QString limit; // The sanitizers reserve terabytes.
#else
        const QString limit = "ulimit -v 1048576; ";
#endif
        COMPARE_EXIT(
            shop.shell(limit + "cat in.csv | rowferry-cli " + shop.importCall("- --rejects bad.csv").join(' ')), 3);
        QCOMPARE(shop.table(), "1|ash|5 3|yew|7");
        QVERIFY(shop.read("bad.csv").contains("2,elm,many,3,"));
    }

    void importsEverySheet()
    {
        const Shop shop;
        const auto rowOf = [](const QByteArray& text) {
            return QByteArray("<row><c t='inlineStr'><is><t>" + text + "</t></is></c></row>");
        };
        shop.write(
            "book.xlsx",
            zipOf(xlsxParts({{"trees", rowOf("name") + rowOf("ash")}, {"herbs", rowOf("name") + rowOf("dill")}})));
        COMPARE_EXIT(shop.run({"import", "book.xlsx", "--all-sheets", "--create", "--db", shop.database.url()}), 0);
        QCOMPARE(shop.database.rows("SELECT * FROM trees, herbs"), QStringList{"ash|dill"});

        const Finished missing = shop.import("book.xlsx --sheet shrubs");
        COMPARE_EXIT(missing, 2);
        QVERIFY2(missing.err.contains("herbs") && missing.err.contains("--sheet"), qPrintable(missing.err));
    }

    void aDamagedRecordCanBeForgotten()
    {
        const Shop shop;
        const QString id = shop.import("in.csv")["id"].toString();
        shop.write(".data/rowferry/history/" + id + "/record.json", "{");
        COMPARE_EXIT(shop.call("status " + id), 1);
        COMPARE_EXIT(shop.call("forget " + id), 0);
        QVERIFY(!QFile::exists(shop.historyFolder() + '/' + id));
    }

    void exportsRejectedRows()
    {
        const Shop shop;
        shop.write("more.csv", "name;id\nfir;x\n");
        shop.write("clean.csv", "id,name\n8,box\n");
        const QString id = shop.import("in.csv more.csv clean.csv")["id"].toString();
        const Finished saved = shop.call("rejects " + id + " --out bad.csv --json");
        COMPARE_EXIT(saved, 0);
        QCOMPARE(saved["saved"], QJsonArray({"bad-in.csv", "bad-more.csv"}));
        QVERIFY(shop.read("bad-in.csv").contains("2,elm,many,3,"));
        QVERIFY(shop.read("bad-more.csv").contains("fir;x;2;"));

        COMPARE_EXIT(shop.import("clean.csv --mode upsert --rejects bad-in.csv"), 0);
        QCOMPARE(shop.read("bad-in.csv").count('\n'), 1);
        const QString last = newest(shop)["id"].toString();
        COMPARE_EXIT(shop.shell("ln clean.csv hard.csv && rowferry-cli rejects " + last + " --out hard.csv"), 2);
        COMPARE_EXIT(shop.run({"rejects", last, "--out", shop.database.connection().database}), 2);
    }

    void retriesAndUndoes()
    {
        const Shop shop;
        shop.database.execute("INSERT INTO t VALUES (1, 'old', 0)");
        const Finished first = shop.import("in.csv --undoable");
        QCOMPARE(countsOf(first), "completed 3 3 1 0 0 0 0 2");
        const QString id = first["id"].toString();

        shop.database.execute("DELETE FROM t WHERE id = 1");
        const Finished retried = shop.call("retry --json " + id);
        COMPARE_EXIT(retried, 3);
        QCOMPARE(countsOf(retried), "completed 3 3 2 0 0 0 0 1");

        shop.database.execute("UPDATE t SET qty = 99 WHERE id = 3");
        const Finished undone = shop.call("undo --json " + id);
        COMPARE_EXIT(undone, 3);
        QCOMPARE(countsOf(undone), "undone 2 2 0 0 0 1 0 1");
        QCOMPARE(shop.table(), "3|yew|99");
        QCOMPARE(shop.call("rejects --undo --out left.csv --json " + id)["rejected"], 1);
    }

    void aSignalCancels_data()
    {
        QTest::addColumn<int>("signalNumber");
        QTest::newRow("Ctrl-C") << SIGINT;
        QTest::newRow("SIGTERM") << SIGTERM;
    }

    void aSignalCancels()
    {
        QFETCH(int, signalNumber);
        const Shop shop;
        shop.writeRows("many.csv", 5000);
        const auto process = shop.start(shop.importCall("many.csv --chunk-rows 10 --max-rows-per-second 100"));
        QTRY_VERIFY_WITH_TIMEOUT(newest(shop)["inserted"].toInt() >= 20, 30'000);
        const QString id = newest(shop)["id"].toString();
        QCOMPARE(shop.call("status --json " + id)["status"], "running");
        COMPARE_EXIT(shop.call("resume " + id), 2);
        COMPARE_EXIT(shop.call("forget " + id), 2);

        kill(static_cast<pid_t>(process->processId()), signalNumber);
        const Finished cancelled = CommandLine::finish(*process);
        COMPARE_EXIT(cancelled, 1);
        QCOMPARE(cancelled["status"], "cancelled");
        QVERIFY(!cancelled["error"].toString().isEmpty());
        QCOMPARE(shop.database.rows("SELECT count(*) FROM t").value(0).toInt(), cancelled["inserted"].toInt());

        const Finished again = shop.import("many.csv");
        COMPARE_EXIT(again, 2);
        QVERIFY2(again.err.contains("resume " + id) && again.err.contains("forget " + id), qPrintable(again.err));

        const Finished resumed = shop.call("resume --json --chunk-rows 5000 --max-rows-per-second 1000000 " + id);
        COMPARE_EXIT(resumed, 0);
        QCOMPARE(countsOf(resumed), "completed 5000 5000 5000 0 0 0 0 0");
    }

    void oldImportsAreForgotten()
    {
        const Shop shop;
        const QString id = shop.import("in.csv")["id"].toString();
        const QString record = ".data/rowferry/history/" + id + "/record.json";
        const QByteArray year = QByteArray::number(QDateTime::currentDateTimeUtc().date().year());
        shop.write(record, shop.read(record).replace("_time\":\"" + year, "_time\":\"2001"));
        COMPARE_EXIT(shop.call("history --keep-days 30"), 0);
        shop.import("in.csv");
        QCOMPARE(shop.call("history --json").json().array().size(), 1);
        COMPARE_EXIT(shop.call("status " + id), 2);
    }

    void aPasswordIsUsedButNeverKept()
    {
        Shop shop(Target::Postgresql);
        shop.database.execute("GRANT CREATE ON SCHEMA public TO PUBLIC");
        const Connection account = shop.database.addAccount("ALL");
        const QString call = "in.csv --mode upsert --save-profile p.json --db ";
        QUrl url(account.url());
        url.setPassword(account.password, QUrl::DecodedMode);

        const Finished without = shop.import(call + account.url());
        QVERIFY2(without.exit != 3 && without.err.contains("ROWFERRY_DB_PASSWORD"), qPrintable(without.said()));
        const Finished inUrl = shop.import(call + url.toString(QUrl::FullyEncoded));
        COMPARE_EXIT(inUrl, 3);
        QVERIFY(!inUrl.said().contains(url.password(QUrl::FullyEncoded)));

        // `script` gives the program a terminal.
        shop.write("call.sh",
                   "rowferry-cli " + shop.importCall(call + "'" + account.url() + "' 1>out.json").join(' ').toUtf8());
        shop.environment.insert("TYPED", account.password);
        const Finished asked = shop.shell("(until grep -qs Password screen; do sleep 0.05; done; echo \"$TYPED\") | "
                                          "script -qefc 'sh call.sh' screen");
        COMPARE_EXIT(asked, 3);

        shop.environment.insert("ROWFERRY_DB_PASSWORD", account.password);
        COMPARE_EXIT(shop.call("retry " + inUrl["id"].toString()), 3);
        COMPARE_EXIT(shop.shell("grep -rlF -e \"$TYPED\" ."), 1);
    }
};

ROWFERRY_TEST(CommandsTest);

} // namespace rowferry::test

#include "CommandsTest.moc"
