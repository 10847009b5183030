#include "core/history/History.h"
#include "core/mapping/profile/ProfileFile.h"
#include "core/mapping/profile/ShellCommand.h"
#include "tests/cli/Shop.h"
#include "tests/support/TestMain.h"

namespace rowferry::test {

class OptionsTest : public QObject
{
    Q_OBJECT

private slots:
    void overrideTheProfile_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("table");
        const auto row = [](const char* options, const char* table) {
            QTest::addRow("[%s]", options) << options << table;
        };
        row("", "1|ASH|5");
        row("--where Kind=shrub", "3|BOX|7");
        row("--where Kind=shrub --where Kind=tree", "1|ASH|5 3|BOX|7");
        row("--map Spare=QTY", "1|ASH|6");
        row("--set qty=3", "1|ASH|3 2|ELM|3");
        row("--ignore Menge", "1|ASH|<null> 2|ELM|<null>");
        row("--rule qty=min:0", "1|ASH|5 2|ELM|1");
        row("--rule qty=max:4", "");
        row("--transform name=replace:S|=", "1|A=H|5");
        row("--null 5", "1|ASH|<null>");
    }

    void overrideTheProfile()
    {
        QFETCH(QString, options);
        QFETCH(QString, table);
        const Shop shop;
        shop.write("in.csv", "id,Artikel,Menge,Spare,Kind\n1,ash,5,6,tree\n2,elm,1,1,tree\n3,box,7,8,shrub\n");
        shop.write("p.json", R"({"rowferry_profile": 1, "table": "other", "where": [{"source": "Kind", "text": "tree"}],
            "ignore": ["Spare"], "columns": [{"column": "name", "from": ["Artikel"], "transforms": ["upper"]},
                                             {"column": "qty", "from": ["Menge"], "rules": [{"min": "2"}]}]})");
        const Finished finished = shop.import("in.csv --profile p.json " + options);
        QVERIFY2(finished["status"] == "completed", qPrintable(finished.said()));
        QCOMPARE(shop.table(), table);
    }

    void aSavedProfileNoticesAMissingColumn()
    {
        const Shop shop;
        COMPARE_EXIT(
            shop.shell("rowferry-cli " + shop.importCall("- --dry-run --save-profile p.json < in.csv").join(' ')), 3);
        QVERIFY(!shop.read("p.json").contains("/"));
        QCOMPARE(loadProfile(shop.path("p.json")).headers, QStringList({"id", "name", "qty"}));

        shop.write("next.txt", "qty;name;id\n4;fir;9\n");
        COMPARE_EXIT(shop.run({"import", "next.txt", "--db", shop.database.url(), "--profile", "p.json"}), 0);
        shop.write("next.txt", "amount;name;id\n4;oak;10\n");
        const Finished changed = shop.import("next.txt --profile p.json");
        COMPARE_EXIT(changed, 2);
        QVERIFY(changed.err.contains("qty"));
        QCOMPARE(shop.table(), "9|fir|4");
    }

    void thoseOfAnotherFormatAreNoted()
    {
        const Shop shop;
        const QString options = " --sheet Spring --records data.items";
        for (const Finished& finished : {shop.import("in.csv" + options), shop.call("inspect in.csv" + options)})
            QVERIFY2(finished.out.contains("Spring") && finished.out.contains("data.items"),
                     qPrintable(finished.said()));

        shop.write("in.json", R"({"data": {"items": [{"id": 8, "name": "box"}]}})");
        const Finished json = shop.import("in.json" + options);
        COMPARE_EXIT(json, 0);
        QVERIFY2(json.out.contains("Spring") && !json.out.contains("not JSON"), qPrintable(json.out));
    }

    void aCopiedCommandDoesTheSame_data()
    {
        QTest::addColumn<bool>("joins");
        QTest::newRow("options") << false;
        QTest::newRow("profile file") << true;
    }

    void aCopiedCommandDoesTheSame()
    {
        QFETCH(bool, joins);
        const Shop shop;
        shop.database.execute("CREATE TABLE units (id INTEGER PRIMARY KEY, code TEXT)");
        shop.database.execute(
            "CREATE TABLE \"it's $HOME\" (k TEXT, unit INTEGER REFERENCES units, note TEXT, origin TEXT)");
        const QString path = shop.write("a 'b' `c` *.csv", "a=b\tUnit\tnote\t-x\tkind\nx|y\tkg\t\t1\t$(good)\n");
        Profile profile{
            .reading = {Format::Csv,
                        "windows-1252",
                        "\t",
                        "",
                        "",
                        1,
                        {},
                        {},
                        {},
                        DecimalMark::Comma,
                        DateOrder::DayMonthYear,
                        "Europe/Berlin",
                        1969,
                        {"\\N", "-"},
                        true,
                        false,
                        true},
            .table = "it's $HOME",
            .create = true,
            .columns = {{.column = "k",
                         .sources = {"a=b"},
                         .transforms = {{Transform::Kind::Replace, "|", "\\"}, {Transform::Kind::Upper}},
                         .rules = {{Rule::Kind::OneOf, {"X\\Y", "a|b"}}}},
                        {.column = "unit", .sources = {"Unit"}, .lookup = Lookup{"units", "code", true}},
                        {.column = "note", .sources = {"note"}, .keepIfBlank = true},
                        {.column = "origin", .fixedValue = "a\n\"b\"=!~"}},
            .ignoredSources = {"-x"},
            .filters = {{"kind", "$(good)"}},
            .mode = Mode::Upsert,
            .key = {"k", "unit"},
            .atomic = true,
            .maxRejects = 2,
        };
        if (joins)
            profile.columns[2].sources.append("kind");
        const LoadOptions load{1, 1, 10, 1000, 0, std::chrono::seconds(9), true};

        const QString command = shellCommand({{{path, profile}}, shop.database.url(), load, false, true});
        QCOMPARE(command.contains("--profile"), joins);
        COMPARE_EXIT(shop.shell(command), 0);
        const ImportRecord record = History(shop.historyFolder()).list().value(0);
        QVERIFY2(record.files.value(0).profile == profile, qPrintable(command));
        QVERIFY(record.load == load && record.undoable && !record.dryRun);
        QCOMPARE(record.counts()[Outcome::Inserted], 1);
    }
};

ROWFERRY_TEST(OptionsTest);

} // namespace rowferry::test

#include "OptionsTest.moc"
