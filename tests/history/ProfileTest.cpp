#include "core/mapping/profile/ProfileFile.h"
#include "core/mapping/profile/ProfileLibrary.h"
#include "tests/history/FileSizeLimit.h"
#include "tests/history/FullProfile.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

namespace rowferry::test {

class ProfileTest : public QObject
{
    Q_OBJECT

    static QStringList namesIn(const ProfileLibrary& library)
    {
        QStringList names;
        for (const Profile& profile : library.list().profiles)
            names.append(profile.name);
        return names;
    }

private slots:
    void keepsEverySetting()
    {
        const Scratch scratch;
        saveProfile(fullProfile(), scratch.path("p.json"));
        QVERIFY(loadProfile(scratch.path("p.json")) == fullProfile());
    }

    void leavesOutDefaults()
    {
        const Scratch scratch;
        saveProfile(
            {.table = "t", .columns = {{.column = "a", .rules = {{Rule::Kind::Email}, {Rule::Kind::Min, {"0"}}}}}},
            scratch.path("p.json"));
        QCOMPARE(scratch.read("p.json").simplified().replace(" ", ""),
                 R"({"columns":[{"column":"a","rules":["email",{"min":"0"}]}],"rowferry_profile":1,"table":"t"})");
    }

    void readsWhatAnEditorSaves()
    {
        const Scratch scratch;
        const QString path = scratch.write(
            "p.json", "\xEF\xBB\xBF{\r\n\"rowferry_profile\": 1, \"table\": \"t\", \"reading\": null\r\n}\r\n");
        QVERIFY(loadProfile(path) == Profile{.table = "t"});
    }

    void namesTheFault_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QByteArray& settings, const char* words) {
            QTest::newRow(name) << QByteArray("{\"rowferry_profile\": 1,\n" + settings + "\n}") << words;
        };
        QTest::newRow("empty") << QByteArray() << "not valid JSON";
        QTest::newRow("other JSON") << QByteArray("{\"id\": 1}") << "not a Rowferry profile";
        QTest::newRow("list") << QByteArray("[1]") << "not a Rowferry profile";
        QTest::newRow("newer") << QByteArray(R"({"rowferry_profile": 2, "novelty": 1})") << "newer version";
        row("syntax", "\"table\": \"t\",\n\"mode\": upsert", "line 3");
        row("misspelt setting", R"("reading": {"delimeter": ";"})", "At reading: There is no setting \"delimeter\"");
        row("misspelt value", R"("mode": "upsurt")", "At mode: \"upsurt\" is not one of");
        row("wrong type", R"("create": "yes")", "At create:");
        row("no list", R"("key": "id")", "At key:");
        row("fraction", R"("reading": {"header_row": 1.5})", "At reading.header_row:");
        row("negative", R"("max_rejects": -1)", "At max_rejects:");
        row("zero width", R"("reading": {"widths": [3, 0]})", "At reading.widths[1]:");
        row("no column", R"("columns": [{"from": ["a"]}])", "At columns[0]:");
        row("half a lookup", R"("columns": [{"column": "a", "lookup": {"table": "b"}}])", "At columns[0].lookup:");
        row("unknown rule", R"("columns": [{"column": "a", "rules": ["emial"]}])", "At columns[0].rules[0]:");
        row("bad pattern", R"("columns": [{"column": "a", "rules": ["url", {"pattern": "+a"}]}])",
            "At columns[0].rules[1]:");
        row("rule lacks its argument", R"("columns": [{"column": "a", "rules": ["min"]}])", "At columns[0].rules[0]:");
        row("half a replacement", R"("columns": [{"column": "a", "transforms": [{"replace": "x"}]}])",
            "transforms[0]:");
    }

    void namesTheFault()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, words);
        const Scratch scratch;
        const Failure failure = failureOf([&] { loadProfile(scratch.write("p.json", text)); }).value();
        QCOMPARE(failure.kind, Failure::Kind::NeedsDecision);
        QVERIFY2(failure.message.contains("p.json") && failure.message.contains(words), failure.what());
    }

    void aFailedSaveKeepsTheOldFile()
    {
        const Scratch scratch;
        const QString path = scratch.write("p.json", "old");
        QVERIFY(failureOf([&] {
            saveProfile({.columns = {{.column = "a", .rules = {{Rule::Kind::Pattern, {"("}}}}}}, path);
        }));
        std::optional<Failure> failure;
        {
            const FileSizeLimit limit(100);
            failure = failureOf([&] { saveProfile(fullProfile(), path); });
        }
        QVERIFY(failure);
        QCOMPARE(scratch.read("p.json"), "old");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files), QStringList{"p.json"});
    }

    void theLibraryTakesAnyName()
    {
        const Scratch scratch;
        const ProfileLibrary library(scratch.path("profiles"));
        const QStringList names{"../up", ".hidden", "100%2F", "a/b", "v1.2", "Ölpreise"};
        for (const QString& name : names)
            library.save({.name = name, .table = name});
        QCOMPARE(namesIn(library), names);
        QCOMPARE(library.find("a/b").value().table, "a/b");
        QVERIFY(failureOf([&] { library.save({.name = " "}); }));
        QVERIFY(failureOf([&] { library.save({.name = QString(300, 'x')}); }));
    }

    void theLibraryNeverLosesAProfile()
    {
        const Scratch scratch;
        const ProfileLibrary library(scratch.path("profiles"));
        library.save({.name = "Acme", .lastConnection = "Shop", .table = "products"});
        QCOMPARE(library.duplicate("Acme").name, "Acme 2");
        QVERIFY(failureOf([&] { library.rename("Acme 2", "Acme"); }));
        library.rename("Acme 2", "Bolt");

        library.exportTo("Acme", scratch.path("sent.json"));
        QVERIFY(!scratch.read("sent.json").contains("Shop"));
        QCOMPARE(library.importFrom(scratch.path("sent.json")).name, "Acme 2");
        library.remove("Acme");
        scratch.write("profiles/broken.json", "{");
        QCOMPARE(namesIn(library), QStringList({"Acme 2", "Bolt"}));
        QCOMPARE(library.find("Bolt").value().table, "products");
        QVERIFY(library.list().problems.value(0).contains("broken.json"));
    }

    void findsProfilesByHeaders_data()
    {
        QTest::addColumn<QString>("headers");
        QTest::addColumn<QString>("fits");
        QTest::newRow("order and spelling") << "stock,net_price,NAME,Sku"
                                            << "prices";
        QTest::newRow("exact beats near") << "SKU,Name,Net price,Stock,Colour"
                                          << "wider";
        QTest::newRow("new column") << "SKU,Name,Net price,Stock,Weight"
                                    << "prices+Weight wider+Weight-Colour";
        QTest::newRow("renamed column") << "SKU,Name,Net price,Qty"
                                        << "prices+Qty-Stock";
        QTest::newRow("several") << "name,id,email"
                                 << "customers staff";
        QTest::newRow("unrelated") << "id,name,altitude"
                                   << "";
        QTest::newRow("no header") << "column_1,column_2"
                                   << "";
    }

    void findsProfilesByHeaders()
    {
        QFETCH(QString, headers);
        QFETCH(QString, fits);
        const Scratch scratch;
        const ProfileLibrary library(scratch.path());
        library.save({"prices", {"SKU", "Name", "Net price", "Stock"}});
        library.save({"wider", {"SKU", "Name", "Net price", "Stock", "Colour"}});
        library.save({"customers", {"id", "name", "email"}});
        library.save({"staff", {"id", "name", "email"}});
        library.save({"bare", {"column_1", "column_2"}});
        library.save({"no headers"});

        QStringList found;
        for (const ProfileFit& fit : library.fitting(headers.split(','))) {
            const QString withNew = (QStringList{fit.profile.name} + fit.newColumns).join('+');
            found.append((QStringList{withNew} + fit.missingColumns).join('-'));
        }
        QCOMPARE(found.join(' '), fits);
    }
};

ROWFERRY_TEST(ProfileTest);

} // namespace rowferry::test

#include "ProfileTest.moc"
