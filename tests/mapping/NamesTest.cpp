#include "core/mapping/ColumnNames.h"
#include "core/mapping/Spelling.h"
#include "core/mapping/Suggestions.h"
#include "tests/mapping/Rehearsal.h"
#include "tests/support/TestMain.h"

namespace rowferry::test {

class NamesTest : public QObject
{
    Q_OBJECT

private slots:
    void matchesIgnoringCaseAccentsAndPunctuation()
    {
        const NameIndex index({"Straße", "E-Mail", "tel", "TEL", "Numéro d'ordre", "%", "が"});
        QCOMPARE(index.find("strasse"), 0);
        QCOMPARE(index.find("email"), 1);
        QCOMPARE(index.find("TEL"), 3);
        QCOMPARE(index.matches("Tel."), QList({2, 3}));
        QCOMPARE(index.find("numero_dordre"), 4);
        QCOMPARE(index.find("#"), std::nullopt);
        QCOMPARE(index.find("か"), std::nullopt);
    }

    void findsNearNames_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("nearest");
        QTest::newRow("synonym") << "Qty"
                                 << "quantity";
        QTest::newRow("longer") << "Net price (EUR)"
                                << "price";
        QTest::newRow("foreign key") << "Group"
                                     << "category_id";
        QTest::newRow("typo") << "Descritpion"
                              << "description";
        QTest::newRow("abbreviation") << "CustNo"
                                      << "customer_number";
        QTest::newRow("another line") << "address2"
                                      << "";
        QTest::newRow("unrelated") << "Warehouse"
                                   << "";
    }

    void findsNearNames()
    {
        QFETCH(QString, name);
        const QStringList columns{"id",          "category_id",     "price",   "quantity",
                                  "description", "customer_number", "address1"};
        QTEST(nearNames(name, columns).value(0), "nearest");
    }

    void suggestsEachSourceOnce()
    {
        const Rehearsal rehearsal("CREATE TABLE t (id {id}, name TEXT, old_price REAL, price REAL, stock_left INTEGER)",
                                  "Name,Preis,Stock,Aisle\nKettle,1,2,3\n");
        QCOMPARE(suggestSources(rehearsal.plan()),
                 QList<SuggestedSource>({{"price", "Preis"}, {"stock_left", "Stock"}}));
    }

    void makesHeadersLegal()
    {
        const DatabaseLimits limits{.maxNameBytes = 9, .namesAreBasicPlane = true, .reservedColumnNames = {"xmin"}};
        QCOMPARE(legalColumnNames({"tel", "TEL", "tel_2", "size 5\"", "éééééa", "éééééb", "Xmin", "🙂"}, limits),
                 QStringList({"tel", "TEL_2", "tel_2_2", "size 5\"", "éééé", "ééé_2", "Xmin_2", "column_8"}));
    }

    void spellsStepsBothWays()
    {
        for (const char* text : {"required", "min:-1.5", "max:2024-12-31", R"(pattern:\d+|x:y)", R"(one-of:a\|b|c\\)"})
            QCOMPARE(spell(parseRule(text)), text);
        for (const char* text : {"round", "default:a|b", R"(replace:\||)", "date:DD.MM.YYYY hh:mm"})
            QCOMPARE(spell(parseTransform(text)), text);
        QCOMPARE(parseRule(R"(one-of:a\|b|C:\tmp)").arguments, QStringList({"a|b", R"(C:\tmp)"}));
    }

    void namesTheMistakeInAStep()
    {
        const auto ruleFault = [](const char* text) { return failureOf([=] { parseRule(text); }).value().message; };
        QVERIFY(ruleFault("emial").contains("max-length"));
        QVERIFY(ruleFault("pattern:ab[0-9").contains("character 3"));
        for (const char* text :
             {"min", "min:many", "min:04/06/2023", "max-length:0", "unique:x", "one-of:", "pattern:"})
            QVERIFY2(failureOf([=] { parseRule(text); }), text);
        for (const char* text : {"replace:a", "replace:|b", "round:2", "extract:(", "date:DD", "default"})
            QVERIFY2(failureOf([=] { parseTransform(text); }), text);
    }
};

ROWFERRY_TEST(NamesTest);

} // namespace rowferry::test

#include "NamesTest.moc"
