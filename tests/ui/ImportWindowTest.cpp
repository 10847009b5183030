#include "core/mapping/profile/ProfileLibrary.h"
#include "tests/ui/TestWindow.h"
#include "ui/window/FileDrop.h"

#include <QMimeData>

using namespace rowferry;
using namespace rowferry::test;

// From a dropped file to its result.
class ImportWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void firstImportMakesATable()
    {
        TestWindow ui;
        QVERIFY(ui.shows("Drop a file here"));
        ui.drop({ui.scratch.write("sizes.csv", "code,width\n007,1200.5\n008,2\n")});
        ui.window().chooseDatabase(ui.database.url());
        QVERIFY(ui.choose("tableBox", "New table"));
        QVERIFY(ui.click("Import"));
        QVERIFY(ui.shows("2 read = 2 added + 0 updated + 0 unchanged + 0 rejected"));
        QVERIFY(ui.shows("No rows were rejected."));
        QVERIFY(ui.shows("1,202.5"));
        QCOMPARE(ui.database.rows("SELECT code, width FROM sizes"), QStringList({"007|1200.5", "008|2"}));

        QVERIFY(ui.click("Save as profile…"));
        QVERIFY(ui.click("Save"));
        QVERIFY(ui.shows("The profile \"sizes\" is saved."));
        QVERIFY(ui.importFile(ui.scratch.write("more.csv", "width,code\n3,009\n")));
        QCOMPARE(ui.database.rows("SELECT width FROM sizes WHERE code = '009'"), QStringList{"3"});
    }

    void nextMonthTakesADropAndAClick()
    {
        TestWindow ui;
        ProfileLibrary().save(ui.pricesProfile());
        QVERIFY(ui.importFile(ui.sample("prices-jan.csv")));
        QVERIFY(ui.shows("24 read = 21 added + 0 updated + 0 unchanged + 3 rejected"));
        QVERIFY(ui.importFile(ui.sample("prices-feb.csv")));
        QVERIFY(ui.shows("29 read = 5 added + 5 updated + 16 unchanged + 3 rejected"));
        QCOMPARE(ui.database.rows("SELECT price FROM products WHERE sku = '00105'"), QStringList{"1249"});

        QVERIFY(ui.click("Copy result"));
        QVERIFY(QApplication::clipboard()->text().contains("29 read = 5 added"));
    }

    void trialRunThenImportNow()
    {
        TestWindow ui;
        ProfileLibrary().save(ui.pricesProfile());
        QVERIFY(ui.importFile(ui.sample("prices-jan.csv")));
        const QStringList january = ui.database.rows("SELECT * FROM products");

        ui.drop({ui.sample("prices-feb.csv")});
        QVERIFY(ui.click("Trial run"));
        QVERIFY(ui.shows("Trial run: nothing was saved"));
        const auto* changes = ui.find<QTableView>("changesTable");
        QTRY_VERIFY(changes->isVisible());
        QCOMPARE(columnTexts(changes->model(), 3).first().toDouble(), 21.5);
        QCOMPARE(columnTexts(changes->model(), 4).first().toDouble(), 22.4);
        QCOMPARE(ui.database.rows("SELECT * FROM products"), january);

        QVERIFY(ui.click("Import now"));
        QVERIFY(ui.shows("Completed"));
        QCOMPARE(ui.database.rows("SELECT price FROM products WHERE sku = '00101'"), QStringList{"22.4"});
        QVERIFY(ui.button("Undo import…")->isEnabled());
    }

    void importNowStillAsksBeforeDeleting()
    {
        TestWindow ui;
        Profile profile = ui.pricesProfile();
        ProfileLibrary().save(profile);
        QVERIFY(ui.importFile(ui.sample("prices-jan.csv")));
        profile.mode = Mode::Delete;
        ProfileLibrary().save(profile);

        ui.drop({ui.sample("prices-jan.csv")});
        QVERIFY(ui.click("Trial run"));
        QVERIFY(ui.click("Import now"));
        QVERIFY(eventually([] { return QApplication::activeModalWidget() != nullptr; }));
        QVERIFY(ui.click("Cancel"));
        QCOMPARE(ui.database.rows("SELECT COUNT(*) FROM products"), QStringList{"21"});
    }

    void undoListsWhatWasEditedSince()
    {
        TestWindow ui;
        ProfileLibrary().save(ui.pricesProfile());
        QVERIFY(ui.importFile(ui.sample("prices-jan.csv")));
        QVERIFY(ui.shows("The undo data takes"));
        ui.database.execute("UPDATE products SET stock = 1 WHERE sku = '00301'");

        QVERIFY(ui.click("Undo import…"));
        QVERIFY(ui.shows("21 added row"));
        QVERIFY(ui.click("Undo import"));
        QVERIFY(ui.shows("20 removed, 0 changed back, 0 put back. Left alone: 1."));
        QCOMPARE(ui.database.rows("SELECT sku FROM products"), QStringList{"00301"});
        QTRY_COMPARE(ui.find<QTableView>("rejectsGrid")->model()->rowCount(), 1);
        QVERIFY(!ui.button("Undo import…")->isEnabled());
    }

    void aDecisionLeadsBackToTheSetup()
    {
        TestWindow ui;
        ProfileLibrary().save(ui.pricesProfile());
        const QString path = ui.sample("prices-jan.csv");
        ui.drop({path});
        QVERIFY(ui.shows("Adds or updates"));
        ui.database.execute("ALTER TABLE products RENAME TO goods");
        QVERIFY(ui.click("Import"));
        QVERIFY(eventually([&] { return ui.button("Import") && !ui.visibleTexts().filter("no table").isEmpty(); }));
        QVERIFY(History().list().isEmpty());
    }

    void pastedPaths_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("paths");
        QTest::newRow("one a line") << "/a/b c.csv\r\n/d.xlsx\n" << QStringList{"/a/b c.csv", "/d.xlsx"};
        QTest::newRow("quoted") << "'/a/b.csv'" << QStringList{"/a/b.csv"};
        QTest::newRow("link") << "file:///a/b%20c.csv" << QStringList{"/a/b c.csv"};
        QTest::newRow("home") << "~/b.csv" << QStringList{QDir::homePath() + "/b.csv"};
        QTest::newRow("cells") << "/a\nKettle" << QStringList{};
    }

    void pastedPaths()
    {
        QFETCH(QString, text);
        QMimeData data;
        data.setText(text);
        QTEST(pathsIn(&data), "paths");
    }

    void theMonthsJobByKeyboard()
    {
        TestWindow ui;
        ProfileLibrary().save(ui.pricesProfile());
        QApplication::clipboard()->setText(ui.sample("prices-jan.csv"));
        ui.press(Qt::CTRL | Qt::Key_V);
        QVERIFY(ui.shows("Adds or updates"));
        ui.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(ui.shows("Line 8, Net price"));
        ui.type("1.199,00");
        ui.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(ui.shows("24 read = 22 added + 0 updated + 0 unchanged + 2 rejected"));
        QCOMPARE(ui.database.rows("SELECT price FROM products WHERE sku = '00105'"), QStringList{"1199"});

        ui.press(Qt::CTRL | Qt::Key_H);
        QCOMPARE(QApplication::focusWidget()->objectName(), "historyList");
        QSet<QWidget*> stops;
        do {
            ui.press(Qt::Key_F6);
            stops.insert(QApplication::focusWidget());
        } while (QApplication::focusWidget()->objectName() != "historyList" && stops.size() < 20);
        QVERIFY(stops.contains(ui.find<QTableView>("rejectsGrid")));
    }
};

ROWFERRY_TEST(ImportWindowTest);
#include "ImportWindowTest.moc"
