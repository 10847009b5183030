#include "core/engine/plan/LookupOffer.h"
#include "core/mapping/Spelling.h"
#include "tests/mapping/Rehearsal.h"
#include "tests/support/TestMain.h"

namespace rowferry::test {

class PlannerTest : public QObject
{
    Q_OBJECT

    using Edit = std::function<void(Profile&)>;

    static constexpr auto shop =
        "CREATE TABLE groups (id {id}, note TEXT, title TEXT UNIQUE, created_at DATETIME NOT NULL); "
        "CREATE TABLE makers (code INTEGER UNIQUE, name TEXT, city TEXT NOT NULL); "
        "CREATE TABLE t (id {id}, sku TEXT NOT NULL UNIQUE, ean TEXT UNIQUE, qty INTEGER, twice INTEGER AS (qty * 2), "
        "group_id INTEGER REFERENCES groups, maker INTEGER REFERENCES makers (code)); "
        "CREATE TABLE tags (t_id INTEGER REFERENCES t ON DELETE CASCADE) ";

private slots:
    void matchesByName()
    {
        Rehearsal rehearsal(shop, "S K U,Qty,qty,twice,remark,id,Group\na,1,2,3,4,5,6\n");
        rehearsal.profile.mapping("EAN").sources = {"ID"};
        const Plan plan = rehearsal.plan();
        QCOMPARE(questionsOf(plan), "");
        QCOMPARE(pairsOf(plan), QStringList({"sku<S K U", "ean<id", "qty<qty"}));
        QCOMPARE(plan.unusedFileColumns, QStringList({"Qty", "twice", "remark", "Group"}));
        QCOMPARE(plan.notes.filter("twice").size(), 1);
        QCOMPARE(plan.notes.filter("Qty, remark, Group").size(), 1);
    }

    void plansJsonWithoutRecords()
    {
        Rehearsal rehearsal("CREATE TABLE t (sku TEXT NOT NULL, qty INTEGER NOT NULL)", "[]", "in.json");
        rehearsal.profile.mapping("qty").sources = {"Menge"};
        const Plan plan = rehearsal.plan();
        QCOMPARE(questionsOf(plan), "");
        QCOMPARE(pairsOf(plan), QStringList({"sku<sku", "qty<Menge"}));
    }

    void asksAndTakesAnswers_data()
    {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<Edit>("edit");
        QTest::addColumn<QString>("says");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char* name, const char* header, const Edit& edit, const char* says,
                            const char* answer) {
            QTest::newRow(name) << QByteArray(header) << edit << says << answer;
        };
        const Edit nothing = [](Profile&) {};
        row(
            "missing table", "sku,qty", [](Profile& p) { p.table = "tag"; }, "tags", "Create it");
        row("required", "Article,qty", nothing, "needs sku", "Use \"Article\"");
        row("two candidates", "s-k-u,S.K.U.", nothing, "s-k-u, S.K.U.", "Use \"s-k-u\"");
        row(
            "missing source", "sku,Stock", [](Profile& p) { p.mapping("QTY").sources = {"Menge"}; }, "Menge",
            "Use \"Stock\"");
        row(
            "lost column", "sku,x", [](Profile& p) { p.mapping("price").sources = {"x"}; }, "\"price\"",
            "Leave price out");
        row(
            "idle rule", "sku,x", [](Profile& p) { p.mapping("ean").rules = {{}}; }, "nothing in the file",
            "Leave ean out");
        row(
            "ignored typo", "sku,x", [](Profile& p) { p.ignoredSources = {"y"}; }, "--ignore", "Forget about it");
        row(
            "filter", "sku,state",
            [](Profile& p) {
                p.filters = {{"stat", "a"}};
            },
            "--where", "Use \"state\"");
        row(
            "two keys", "sku,ean", [](Profile& p) { p.mode = Mode::Upsert; }, "--key", "Match on ean");
        row(
            "unknown key", "sku,x", [](Profile& p) { p.key = {"code"}; }, "\"code\"", "Choose again");
        row(
            "zone", "sku,x", [](Profile& p) { p.reading.timeZone = "Mars"; }, "--time-zone", "Use UTC");
        row(
            "pattern", "sku,x",
            [](Profile& p) {
                p.mapping("sku").rules = {{Rule::Kind::Pattern, {"a("}}};
            },
            "never closed", "Remove it");
        row(
            "bound", "sku,qty", [](Profile& p) { p.mapping("qty").rules = {parseRule("min:2024-01-01")}; },
            "does not suit", "Remove it");
        row(
            "lookup column", "sku,group_id",
            [](Profile& p) {
                p.mapping("group_id").lookup = {"groups", "name"};
            },
            "\"name\"", "Use \"title\"");
        row(
            "needy parent", "sku,maker",
            [](Profile& p) {
                p.mapping("maker").lookup = {"makers", "name", true};
            },
            "code, city", "Do not add missing ones");
    }

    void asksAndTakesAnswers()
    {
        QFETCH(QByteArray, header);
        QFETCH(Edit, edit);
        QFETCH(QString, says);
        QFETCH(QString, answer);
        Rehearsal rehearsal(shop, header + "\na,1\n");
        edit(rehearsal.profile);
        const Plan plan = rehearsal.plan();
        QCOMPARE(plan.questions.size(), 1);
        QVERIFY2(questionsOf(plan).contains(says), qPrintable(questionsOf(plan)));
        QCOMPARE(questionsOf(rehearsal.answer(answer)), "");
    }

    void refusesAFixedValueThatDoesNotFit()
    {
        Rehearsal rehearsal(shop, "sku\na\n");
        rehearsal.profile.mapping("qty").fixedValue = "many";
        QVERIFY(questionsOf(rehearsal.plan()).contains("\"many\" is not a number"));
    }

    void followsTheMode()
    {
        Rehearsal rehearsal(shop, "qty,id,ean\nmany,1,e\n");
        rehearsal.profile.mode = Mode::Upsert;
        const Plan upsert = rehearsal.plan();
        QCOMPARE(questionsOf(upsert), "");
        QCOMPARE(upsert.settled.key, QStringList{"id"});
        QCOMPARE(upsert.keySlots, QList{0});
        rehearsal.profile.mode = Mode::Delete;
        rehearsal.profile.key = {"EAN"};
        QCOMPARE(rehearsal.rows(), QStringList{"e"});
        rehearsal.profile.key = {"sku"};
        QVERIFY(questionsOf(rehearsal.plan()).contains("matched on sku"));
    }

    void replaceAsksOnlyIfChildrenExist()
    {
        Rehearsal rehearsal(shop, "sku\na\n");
        rehearsal.profile.mode = Mode::Replace;
        rehearsal.database.execute("INSERT INTO t (id, sku) VALUES (1, 'a'); INSERT INTO tags VALUES (NULL)");
        QCOMPARE(questionsOf(rehearsal.plan()), "");
        rehearsal.database.execute("INSERT INTO tags VALUES (1)");
        QVERIFY(questionsOf(rehearsal.plan()).contains("tags"));
    }

    void refusesWhatATableCannotTakeBack()
    {
        Rehearsal rehearsal("CREATE TABLE t (n INTEGER) ENGINE=MyISAM", "n\n1\n", "in.csv", Target::Mariadb);
        rehearsal.profile.atomic = true;
        QVERIFY(questionsOf(rehearsal.plan()).contains("--atomic"));
        QCOMPARE(questionsOf(rehearsal.answer("Save rows as they come")), "");
        rehearsal.profile.mode = Mode::Replace;
        QVERIFY(questionsOf(rehearsal.plan()).contains("--mode"));
    }

    void everyDatabaseTakesTheNewNames()
    {
        const QByteArray longName = QByteArray("é").repeated(40);
        const QByteArray content = "xmin,🙂 ok,e,é,É," + longName + "a," + longName + "b\n1,2,3,4,5,6,7\n";
        for (const Target target : {Target::Sqlite, Target::Postgresql, Target::Mariadb}) {
            const Rehearsal rehearsal({}, content, "in.csv", target);
            const Plan plan = rehearsal.plan();
            rehearsal.database.open()->createTable(plan.table);
            QCOMPARE(pairsOf(rehearsal.plan()), pairsOf(plan));
        }
    }

    void plansAndOffersLookups()
    {
        Rehearsal rehearsal(shop, "sku,group_id,maker\na,Tea,Acme\n");
        const std::unique_ptr<Database> database = rehearsal.database.open();
        const QList<LookupOffer> offers = offerLookups(*database->findTable("t"), *database);
        QCOMPARE(offers.size(), 2);
        QCOMPARE(offers[0].lookup, (Lookup{"groups", "title"}));
        QVERIFY(offers[0].canCreateMissing && !offers[1].canCreateMissing);

        for (const LookupOffer& offer : offers)
            rehearsal.profile.mapping(offer.column).lookup = offer.lookup;
        const Plan plan = rehearsal.plan();
        QCOMPARE(rehearsal.rows(plan), QStringList{"a|Tea|Acme"});
        const PlannedLookup maker = plan.columns.at(2).lookup.value();
        QCOMPARE(maker.parent.columns[maker.idColumnIndex].name, "code");
    }

    void shapesANewTable()
    {
        Rehearsal rehearsal({}, "tel,TEL,first,last,land,secret,n,gone\n1,2,a,b,c,d,3,e\n");
        rehearsal.profile.ignoredSources = {"secret"};
        rehearsal.profile.columns = {{.column = "name", .sources = {"first", "last"}},
                                     {.column = "surname", .sources = {"Last"}},
                                     {.column = "land", .fixedValue = "DE"},
                                     {.column = "N", .newType = ColumnType{}},
                                     {.column = "gone", .leftOut = true}};
        const Plan plan = rehearsal.plan();
        QCOMPARE(
            pairsOf(plan),
            QStringList({"tel<tel", "TEL_2<TEL", "first<first", "surname<last", "land<", "n<n", "name<first+last"}));
        QCOMPARE(plan.columns.at(5).type.kind, ColumnType::Kind::Text);
        QCOMPARE(rehearsal.rows(plan), QStringList{"1|2|a|b|DE|3|a b"});

        rehearsal.database.open()->createTable(plan.table);
        rehearsal.profile.columns.clear();
        QVERIFY(pairsOf(rehearsal.plan()).contains("TEL_2<TEL"));
    }

    void settledProfileGivesTheSamePlanWithoutReading()
    {
        Rehearsal rehearsal({}, "id;price;due;x\n1;1.200;04/06/2023;a\n2;2,5 €;25/06/2023;b\n");
        rehearsal.profile.mode = Mode::Upsert;
        rehearsal.profile.key = {"ID"};
        rehearsal.profile.columns = {{.column = "origin", .fixedValue = "spring"},
                                     {.column = "X", .transforms = {{Transform::Kind::Upper}}}};
        const Plan first = rehearsal.plan();
        QCOMPARE(rehearsal.rows(first), QStringList({"1|1200|2023-06-04|A|spring", "2|2.5|2023-06-25|B|spring"}));

        rehearsal.profile = first.settled;
        rehearsal.options.onProgress = [](double) { QFAIL("It reads ahead."); };
        for (const bool tableExists : {false, true}) {
            if (tableExists)
                rehearsal.database.open()->createTable(first.table);
            const Plan again = rehearsal.plan();
            QCOMPARE(again.createsTable, !tableExists);
            QCOMPARE(again.settled, first.settled);
            QCOMPARE(again.keySlots, first.keySlots);
            QCOMPARE(rehearsal.rows(again), rehearsal.rows(first));
        }
    }

    void looksForLateFieldsOnlyIfOneCouldMatter()
    {
        const QByteArray early = ("{\"a\":\"x\",\"pad\":\"" + QByteArray(1000, 'x') + "\"}\n").repeated(9000);
        Rehearsal rehearsal("CREATE TABLE t (a TEXT, b INTEGER)", early + "{\"a\":\"y\",\"b\":5}", "in.jsonl");
        QCOMPARE(rehearsal.rows().last(), "y|5");
        rehearsal.profile.mapping("b").leftOut = true;
        QCOMPARE(rehearsal.plan().recordCount, std::nullopt);
        QCOMPARE(inspect(*rehearsal.open(), {}).info.columns, QStringList({"a", "pad", "b"}));

        rehearsal.profile.mapping("b") = {.column = "b", .sources = {"c"}};
        QVERIFY(questionsOf(rehearsal.plan()).contains("\"c\""));
        rehearsal.options.depth = PlanningOptions::Depth::Sample;
        QCOMPARE(questionsOf(rehearsal.plan()), "");
    }

    void savesChoicesButNothingDetected()
    {
        Rehearsal january("CREATE TABLE t (sku TEXT, price REAL, due DATE)", "SKU;Price;due\na;2,5;04/06/2023\n");
        january.profile.mapping("due").dateOrder = DateOrder::MonthDayYear;
        const Profile saved = profileToSave(january.profile, january.plan());
        QCOMPARE(saved.headers, QStringList({"SKU", "Price", "due"}));

        Rehearsal february("CREATE TABLE t (sku TEXT, price REAL, due DATE)", "due,Price\n04/06/2023,2.5\n");
        february.profile = saved;
        QVERIFY(questionsOf(february.plan()).contains("The profile expects \"SKU\""));
        february.profile.ignoredSources = {"SKU"};
        QCOMPARE(february.rows(), QStringList{"2.5|2023-04-06"});
    }
};

ROWFERRY_TEST(PlannerTest);

} // namespace rowferry::test

#include "PlannerTest.moc"
