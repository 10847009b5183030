#include "tests/cli/Shop.h"
#include "tests/support/TestMain.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rowferry::test {

class BadCallTest : public QObject
{
    Q_OBJECT

private slots:
    void isRefusedBeforeAnythingIsWritten_data()
    {
        QTest::addColumn<QString>("line"); // Without a command, the arguments of an import into t.
        QTest::addColumn<QString>("words");
        const auto row = [](const char* line, const char* words) { QTest::newRow(line) << line << words; };
        row("missing.csv", "missing.csv");
        row("in.csv missing.csv", "missing.csv");
        row("empty.csv", "empty");
        row("binary.csv", "binary.csv");
        row("unreadable.csv", "ermission");
        row("nothing", "nothing");
        row("latin.csv", "--encoding");
        row("in.csv --encoding klingon", "klingon");
        row("in.csv --db sqlite:missing.db", "--create");
        row("in.csv --db sqlite:latin.csv", "latin.csv");
        row("in.csv --db Nowhere", "Nowhere");
        row("in.csv --table missing", "--create");
        row("in.csv --ignore name", "--map");
        row("in.csv --profile missing.json", "missing.json");
        row("in.csv --profile damaged.json", "line 2");

        row("in.csv --dry-rnu", "--dry-run");
        row("in.csv --mode upsurt", "upsert");
        row("in.csv --table --dry-run --create", "--table");
        row("in.csv --workers", "--workers");
        row("in.csv --workers 0", "--workers");
        row("in.csv --max-rejects 1.5", "--max-rejects");
        row("in.csv --atomic=no", "--atomic");
        row("in.csv --widths 3,x", "--widths");
        row("in.csv --key id,", "--key");
        row("in.csv --time-zone Mars/Olympus", "Mars/Olympus");
        row("in.csv --map qty", "SOURCE=COLUMN");
        row("in.csv --map qty=amount", "amount");
        row("in.csv --map id=qty --set qty=1", "qty");
        row("in.csv --map qty=qty --ignore qty", "qty");
        row("in.csv --lookup qty=units", "TABLE.MATCH");
        row("in.csv --create-missing qty", "--lookup");
        row("in.csv --rule qty=positive", "positive");
        row("in.csv --rule name=pattern:[a", "[a");
        row("in.csv --sheet a --all-sheets", "--all-sheets");
        row("- -", "once");

        row("in.csv --rejects ./in.csv", "overwrite");
        row("in.csv --rejects link.csv", "overwrite");
        row("in.csv --save-profile link.csv", "overwrite");
        row("in.csv --db sqlite:new.db --create --rejects new.db", "overwrite");
        row("in.csv --rejects out --save-profile out", "overwrite");
        row("in.csv --rejects nowhere/bad.csv", "folder");
        row("in.csv --save-profile nothing", "nothing");

        row("!improt in.csv", "Did you mean import?");
        row("!import in.csv", "--db");
        row("!import --db sqlite:x.db", "FILE");
        row("!import - --db sqlite:x.db", "--table");
        row("!inspect missing.csv", "missing.csv");
        row("!inspect in.csv --create", "--create");
        row("!history today", "history");
        row("!status", "ID");
        row("!resume bcdfghjk", "bcdfghjk");
        row("!forget ../..", "no import");
        row("!rejects bcdfghjk", "--out");
    }

    void isRefusedBeforeAnythingIsWritten()
    {
        QFETCH(QString, line);
        QFETCH(QString, words);
        const Shop shop;
        shop.write("empty.csv", "");
        shop.write("binary.csv",
                   QByteArray("\x7f"
                              "ELF\2\1\1\0\0\0\0\0\x03\0>\0",
                              16)
                       .repeated(100));
        shop.write("latin.csv", "id,name\n1,Z\xfcrich\n");
        shop.write("damaged.json", "{\"rowferry_profile\": 1,\n\"table\": t}");
        QFile::setPermissions(shop.write("unreadable.csv", "id,name\n1,a\n"), {});
        QFile::link("in.csv", shop.path("link.csv"));
        QDir(shop.path()).mkdir("nothing");
        const QByteArray input = shop.read("in.csv");
        const QStringList files = QDir(shop.path()).entryList();

        const Finished finished = line.startsWith('!') ? shop.call(line.mid(1) + " --json") : shop.import(line);
        COMPARE_EXIT(finished, 2);
        QVERIFY2(finished["error"].toString().contains(words), qPrintable(finished.said()));
        QVERIFY(finished.err.contains(words));
        QCOMPARE(finished["status"], "failed");
        QCOMPARE(finished["read"], 0);
        QVERIFY(finished["id"].isNull());
        QCOMPARE(shop.table(), "");
        QCOMPARE(shop.read("in.csv"), input);
        QCOMPARE(QDir(shop.path()).entryList(), files);
        QVERIFY(QDir(shop.historyFolder())
                    .entryList({"????????"}, QDir::Dirs)
                    .filter(QRegularExpression("^\\w+$"))
                    .isEmpty());
    }

    void unusedColumnsAreListedOnce()
    {
        const Shop shop;
        shop.database.execute("CREATE TABLE places (town TEXT NOT NULL, land TEXT NOT NULL, qty INTEGER)");
        const Finished finished = shop.run({"import", "in.csv", "--db", shop.database.url(), "--table", "places"});
        COMPARE_EXIT(finished, 2);
        QCOMPARE(finished.err.count("--map SOURCE="), 2);
        QCOMPARE(finished.err.count("id, name"), 1);
    }

    void aDamagedFileOfWhichNothingWasSavedStartsOver()
    {
        const Shop shop;
        shop.database.execute("CREATE TABLE trees (name TEXT)");
        const auto import = [&] {
            return shop.run({"import", "trees.json", "--db", shop.database.url(), "--where", "name=yew"});
        };
        shop.write("trees.json", R"([{"name": "ash"}, {"name": "elm"}, {"name":)");
        const Finished skipped = import();
        COMPARE_EXIT(skipped, 1);
        QVERIFY2(!skipped.said().contains("resume"), qPrintable(skipped.said()));

        shop.write("trees.json", R"([{"name": "ash"}, {"name": "elm"}, {"name": "yew"}, {"name":)");
        const Finished partlySaved = import();
        COMPARE_EXIT(partlySaved, 1);
        QVERIFY2(partlySaved.out.contains("resume"), qPrintable(partlySaved.said()));
        COMPARE_EXIT(import(), 2);
        QCOMPARE(shop.database.rows("SELECT name FROM trees").join(' '), "yew");
    }

    void aLockedDatabaseIsNamedAndCanBeResumed()
    {
        const Shop shop;
        shop.database.execute("BEGIN IMMEDIATE");
        const Finished locked = shop.import("in.csv --retries 0 --timeout 1");
        shop.database.execute("ROLLBACK");
        COMPARE_EXIT(locked, 1);
        QVERIFY2(locked["error"].toString().contains(QRegularExpression("locked|busy")), qPrintable(locked.said()));
        QCOMPARE(locked["rejected"], 0);
        COMPARE_EXIT(shop.call("resume " + locked["id"].toString()), 3);
        QCOMPARE(shop.table(), "1|ash|5 3|yew|7");
    }

    void aFullDiskLeavesTheDatabaseSound()
    {
        const Shop shop;
        shop.writeRows("many.csv", 50'000);
        const Finished full =
            shop.shell("ulimit -f 400; rowferry-cli " + shop.importCall("many.csv --chunk-rows 5000").join(' '));
        COMPARE_EXIT(full, 1);
        QVERIFY2(full["error"].toString().contains("disk"), qPrintable(full.said()));
        QCOMPARE(shop.database.rows("PRAGMA integrity_check"), QStringList{"ok"});
        QCOMPARE(shop.database.rows("SELECT count(*) FROM t").value(0).toInt(), full["inserted"].toInt());

        COMPARE_EXIT(shop.call("resume " + full["id"].toString()), 0);
        QCOMPARE(shop.database.rows("SELECT count(*) FROM t"), QStringList{"50000"});
    }

    void anUnwritableHistoryStopsTheImport()
    {
        const Shop shop;
        shop.write(".data/rowferry", "in the way");
        const Finished finished = shop.import("in.csv");
        COMPARE_EXIT(finished, 1);
        QVERIFY(finished["error"].toString().contains(".data/rowferry"));
        QCOMPARE(shop.table(), "");
    }

    void anExportThatFailsDoesNotClaimThatNothingWasWritten()
    {
        const Shop shop;
        shop.write("a.csv", "id,name\n1,ash\nx,elm\n");
        shop.write("bad-a.csv", "id,name\ny,yew\n");
        const Finished finished = shop.import("a.csv bad-a.csv --rejects bad.csv");
        COMPARE_EXIT(finished, 1);
        QCOMPARE(finished["status"], "completed");
        QCOMPARE(shop.read("bad-a.csv"), "id,name\ny,yew\n");
    }
};

ROWFERRY_TEST(BadCallTest);

} // namespace rowferry::test

#include "BadCallTest.moc"
