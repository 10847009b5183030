#include "core/history/History.h"
#include "core/mapping/profile/ProfileLibrary.h"
#include "tests/support/WorkbookBuilder.h"
#include "tests/ui/TestSetup.h"

#include <QAction>

using namespace rowferry;
using namespace rowferry::test;

// Files, databases, profiles and questions.
class SetupWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void firstMonthByHandAndTheNextByProfile()
    {
        TestSetup ui;
        ui.drop({ui.sample("prices-jan.csv")});
        QTRY_COMPARE(ui.preview()->rowCount(), 25); // With its title, before there is a database.
        QVERIFY(ui.click("Open a SQLite file"));
        QVERIFY(ui.chooseFile(ui.database.connection().database));
        QVERIFY(ui.click("Choose a table…"));
        QVERIFY(ui.pick("products"));

        QTRY_COMPARE(ui.cell("price", MappingModel::StatusSection), "Suggested");
        QCOMPARE(ui.cell("id", MappingModel::SourceSection), "Automatic id");
        QCOMPARE(ui.cell("created_at", MappingModel::SourceSection), "Time of import");
        ui.find<QAbstractButton>("acceptSuggestionsButton")->click();
        QVERIFY(ui.click("Look up by name in product_categories"));
        QVERIFY(ui.choose("modeBox", "Add new and update existing"));
        QVERIFY(ui.shows("Leaves description alone."));
        QVERIFY(ui.shows("Adds or updates 24 row"));
        QVERIFY(ui.shows("3 of them would be rejected."));
        QCOMPARE(ui.find<QComboBox>("keyBox")->currentText(), "sku");
        QCOMPARE(ui.cell("price", MappingModel::ExampleSection), "21,50 → 21.50");

        QVERIFY(ui.click("Save"));
        ui.type("Acme");
        QVERIFY(ui.click("Save"));
        QTRY_COMPARE(ui.find<QComboBox>("profileBox")->currentText(), "Acme");
        QVERIFY(ui.importNow());
        QVERIFY(ui.shows("24 read = 21 added"));

        QVERIFY(ui.importFile(ui.sample("prices-feb.csv")));
        QCOMPARE(ui.database.rows("SELECT price, category_id FROM products WHERE sku = '00101'"),
                 QStringList{"22.4|1"});
    }

    void updatingWarnsOfWhatNewRowsLack()
    {
        TestSetup ui;
        ui.open("products.csv", "sku,Product name,stock\n00101,Kettle,4\n");
        QVERIFY(ui.shows("Every row needs name"));
        QVERIFY(ui.choose("modeBox", "Add new and update existing"));
        QVERIFY(ui.shows("New rows would be rejected, because nothing fills name, category_id"));
        QVERIFY(ui.click("Choose…"));
        QVERIFY(ui.pick("Product name"));
        QVERIFY(ui.shows("because nothing fills category_id"));
    }

    void settingsNeverCarryOver()
    {
        TestSetup ui;
        ProfileLibrary().save(ui.pricesProfile());
        ui.drop({ui.sample("prices-jan.csv")});
        QVERIFY(ui.shows("Adds or updates 24 row"));
        ui.drop({ui.scratch.write("staff.csv", "name,age\nAda,36\n")});
        QVERIFY(ui.shows("Which database should the rows go to?"));
        QCOMPARE(ui.find<QComboBox>("modeBox")->currentText(), "Add rows");
        QCOMPARE(ui.find<QComboBox>("profileBox")->currentText(), "");
        QCOMPARE(ui.find<QComboBox>("tableBox")->currentText(), "");
    }

    void anAmbiguousDateIsAsked_data()
    {
        QTest::addColumn<int>("rowCount");
        QTest::newRow("within the sample") << 2;
        QTest::newRow("only known after reading on") << 60'000;
    }

    void anAmbiguousDateIsAsked()
    {
        QFETCH(int, rowCount);
        TestSetup ui;
        ui.database.execute("CREATE TABLE deliveries (delivered DATE, note TEXT)");
        ui.open("deliveries.csv", "Delivered,Note\n" + QByteArray("04/06/2023,on time\n").repeated(rowCount));
        QVERIFY(ui.shows("Delivered, line 2: is 04/06/2023"));

        // An edit that cannot settle it leaves it open.
        QVERIFY(ui.select("note"));
        QVERIFY(ui.add("addRuleButton", "Is not empty"));
        QVERIFY(ui.click("Import"));
        QTRY_COMPARE(ui.window().focusWidget(), ui.button("4 June 2023"));
        QVERIFY(History().list().isEmpty());

        QVERIFY(ui.click("6 April 2023"));
        QVERIFY(ui.importNow());
        QCOMPARE(ui.database.rows("SELECT DISTINCT delivered FROM deliveries"), QStringList{"2023-04-06"});
    }

    void theWholeFilesDateOrderOverrulesAnAnswer()
    {
        TestSetup ui;
        ui.database.execute("CREATE TABLE deliveries (delivered DATE, note TEXT)");
        ui.open("deliveries.csv", "Delivered,Note\n04/06/2023,late\n");
        QVERIFY(ui.click("6 April 2023"));
        QVERIFY(ui.shows("04/06/2023 → 2023-04-06"));
        QVERIFY(ui.choose("datesBox", "31/12/2026"));
        QVERIFY(ui.shows("04/06/2023 → 2023-06-04"));
    }

    void anEmptyFolderIsCheckedAgain()
    {
        TestSetup ui;
        QVERIFY(QDir().mkpath(ui.scratch.path("inbox")));
        ui.drop({ui.scratch.path("inbox")});
        QVERIFY(ui.shows("holds no data files"));
        ui.scratch.write("inbox/sizes.csv", "size,label\n");
        QVERIFY(ui.click("Check again"));
        QVERIFY(ui.shows("This file has a header but no rows."));
    }

    void messagesNameNoOptionOfTheCommandLine()
    {
        TestSetup ui;
        ui.drop({ui.scratch.write("empty.xlsx", zipOf(xlsxParts({{"Data", ""}})))});
        QVERIFY(ui.shows("A hidden one can be read by its name."));
    }

    void aMissingColumnIsAskedAndANewOneNamed()
    {
        TestSetup ui;
        ProfileLibrary().save(ui.pricesProfile());
        ui.drop({ui.scratch.write("march.csv",
                                  "Stock;SKU;Product name;Category;Unit price;Available from;Colour\n"
                                  "5;007;Rake;Garden;9,50;18/03/2027;red\n")});
        QVERIFY(ui.shows("The profile expects \"Net price\""));
        QVERIFY(ui.click("Use \"Unit price\""));
        QVERIFY(ui.shows("the profile has not seen: Unit price"));
        QVERIFY(ui.importNow());
        QCOMPARE(ui.database.rows("SELECT sku, price, stock FROM products"), QStringList{"007|9.5|5"});
    }

    void severalFittingProfilesAreAsked()
    {
        TestSetup ui;
        Profile profile = ui.pricesProfile();
        ProfileLibrary().save(profile);
        profile.name = "Only new ones";
        profile.mode = Mode::SkipExisting;
        ProfileLibrary().save(profile);
        ui.drop({ui.sample("prices-jan.csv")});
        QVERIFY(ui.shows("Several profiles fit this file."));
        QVERIFY(ui.click("Only new ones"));
        QVERIFY(ui.shows("skipping any that exist"));
    }

    void anEncodingIsChosenOnceAndThenKnown()
    {
        TestSetup ui;
        ui.database.execute("CREATE TABLE towns (town TEXT, size INTEGER)");
        ui.open("towns.csv", "town,size\nZ\xFCrich,1\n");
        QVERIFY(ui.shows("Line 2 is not UTF-8."));
        QVERIFY(ui.click("Choose the encoding…"));
        QTRY_VERIFY(QApplication::activePopupWidget());
        const auto* list = QApplication::activePopupWidget()->findChild<QAbstractItemView*>();
        QCOMPARE(columnTexts(list->model(), 1).value(1), "Zürich,1");
        QVERIFY(ui.pick("1252"));
        QVERIFY(ui.shows("Encoding (set by you)"));
        QVERIFY(ui.click("Save"));
        QVERIFY(ui.click("Save"));
        QVERIFY(ui.shows("Encoding (from profile)"));

        QVERIFY(ui.importFile(ui.scratch.write("more.csv", "size,town\n2,K\xF6ln\n")));
        QCOMPARE(ui.database.rows("SELECT town FROM towns"), QStringList{"Köln"});
    }

    void anotherLineBecomesTheHeader()
    {
        TestSetup ui;
        ui.drop({ui.scratch.write("two.csv", "a,b\n1,2\nleft,right\n3,4\n")});
        QTRY_COMPARE(ui.preview()->rowCount(), 3);
        QVERIFY(ui.shows("Header (detected)"));
        ui.find<QTableView>("previewView")->selectRow(1);
        ui.find<QTableView>("previewView")->findChild<QAction*>("useAsHeaderAction")->trigger();
        QTRY_COMPARE(ui.preview()->headerData(0, Qt::Horizontal).toString(), "left");
        QCOMPARE(ui.preview()->headerData(2, Qt::Vertical).toString().trimmed(), "4");

        ui.find<QAbstractButton>("headerResetButton")->click();
        QTRY_COMPARE(ui.preview()->headerData(0, Qt::Horizontal).toString(), "a");
    }

    void fixedWidthsAreMarkedOnTheRuler()
    {
        TestSetup ui;
        ui.drop({ui.scratch.write("stock.txt", "codename\n0071Rake\n")});
        QTRY_VERIFY(ui.preview()->rowCount() > 0);
        QVERIFY(ui.choose("formatBox", "Fixed width"));
        QVERIFY(ui.shows("Where does each column end?"));
        auto* ruler = ui.find<QWidget>("ruler");
        QTRY_VERIFY(ruler->minimumWidth() > 0);
        QTest::mouseClick(ruler, Qt::LeftButton, {}, {6 + ruler->fontMetrics().horizontalAdvance('0') * 4, 30});
        QCOMPARE(ui.find<QLineEdit>("widthsEdit")->text(), "4, 4");
        QTRY_COMPARE(columnTexts(ui.preview(), 1), QStringList{"Rake"});
    }

    void aDamagedProfileKeepsTheSetup()
    {
        TestSetup ui;
        ProfileLibrary().save(ui.pricesProfile());
        ui.drop({ui.sample("prices-jan.csv")});
        QVERIFY(ui.shows("Adds or updates 24 row"));
        QVERIFY(ui.choose("profileBox", "Manage profiles…"));
        QVERIFY(ui.click("Import…"));
        QVERIFY(ui.chooseFile(ui.scratch.write("broken.json", "{\n\"version\": 1,\n\"table\": ,\n}")));
        QVERIFY(ui.shows("line 3"));

        QVERIFY(ui.click("Duplicate"));
        const auto* list = ui.find<QAbstractItemView>("profileList");
        QTRY_COMPARE(list->model()->rowCount(), 2);
        QVERIFY(ui.click("Rename…"));
        ui.type("Spare");
        QVERIFY(ui.click("Rename"));
        QTRY_COMPARE(columnTexts(list->model(), 0), QStringList({"Acme prices", "Spare"}));
        QVERIFY(ui.click("Delete"));
        QVERIFY(ui.shows("Delete the profile \"Spare\"?"));
        QVERIFY(ui.click("Delete"));
        QTRY_COMPARE(columnTexts(list->model(), 0), QStringList{"Acme prices"});
        QVERIFY(ui.click("Close"));

        QVERIFY(ui.importNow());
        QVERIFY(ui.shows("24 read = 21 added"));
    }

    void aFolderLoadsParentsFirst()
    {
        TestSetup ui;
        ui.database.execute("CREATE TABLE zones (id INTEGER PRIMARY KEY);"
                            "CREATE TABLE depots (name TEXT, zone_id INTEGER REFERENCES zones (id))");
        QVERIFY(QDir().mkpath(ui.scratch.path("seed")));
        ui.scratch.write("seed/depots.csv", "name,zone_id\nNorth,7\n");
        ui.scratch.write("seed/vans.json", R"([{"plate": "AB 1"}])");
        ui.scratch.write("seed/zones.csv", "id\n7\n");
        ui.drop({ui.scratch.path("seed")});
        ui.window().chooseDatabase(ui.database.url());
        const auto* list = ui.find<QAbstractItemView>("fileList");
        QTRY_COMPARE(columnTexts(list->model(), 3), QStringList({"Ready", "Needs a table", "Ready"}));

        QVERIFY(ui.click("Import"));
        QVERIFY(ui.shows("Which table should vans.json go into?"));
        QVERIFY(ui.click("Create missing tables"));
        QTRY_COMPARE(columnTexts(list->model(), 1), QStringList({"vans (new)", "zones", "depots"}));
        QVERIFY(ui.importNow());
        QCOMPARE(ui.database.rows("SELECT name, zone_id, plate FROM depots, vans"), QStringList{"North|7|AB 1"});
    }

    void allSheetsGoIntoOneTable()
    {
        const auto sheet = [](const QByteArray& name, const QByteArray& amount) {
            return SheetXml{name,
                            R"(<row><c t="inlineStr"><is><t>amount</t></is></c></row><row><c><v>)" + amount
                                + "</v></c></row>"};
        };
        TestSetup ui;
        ui.database.execute("CREATE TABLE sales (amount INTEGER)");
        ui.open("year.xlsx", zipOf(xlsxParts({sheet("Spring", "1"), sheet("Autumn", "2")})));
        QTRY_COMPARE(ui.find<QComboBox>("sheetBox")->currentText(), "Spring");
        QVERIFY(ui.choose("sheetBox", "All sheets"));
        QTRY_COMPARE(ui.find<QAbstractItemView>("fileList")->model()->rowCount(), 2);
        QVERIFY(ui.choose("tableBox", "sales"));
        QVERIFY(ui.click("All into this table"));
        QVERIFY(ui.importNow());
        QCOMPARE(ui.database.rows("SELECT amount FROM sales"), QStringList({"1", "2"}));
    }

    void replacingAsksAndItsRejectsOnlyAdd()
    {
        TestSetup ui;
        ui.database.execute(
            "CREATE TABLE sizes (size INTEGER, label TEXT); INSERT INTO sizes VALUES (1, 'a'), (2, 'b')");
        ui.open("sizes.csv", "size,label\n3,c\nfour,d\n");
        QVERIFY(ui.shows("Adds 2 row"));
        QVERIFY(ui.choose("modeBox", "Replace all rows"));
        QVERIFY(ui.shows("so the import would stop."));
        QVERIFY(ui.click("Options…"));
        QVERIFY(ui.fill("rejectLimitEdit", "5"));
        QVERIFY(ui.click("Apply"));

        QVERIFY(ui.click("Import"));
        QVERIFY(ui.shows("sizes holds 2 row"));
        QVERIFY(static_cast<QPushButton*>(ui.button("Cancel"))->isDefault());
        QVERIFY(ui.click("Cancel"));
        QVERIFY(History().list().isEmpty());
        QVERIFY(ui.click("Import"));
        QVERIFY(ui.click("Replace all rows"));
        QVERIFY(ui.shows("Completed"));

        const QString corrected =
            ui.scratch.write("sizes-rejected.csv", "size,label,rowferry_line,rowferry_error\n4,d,3,Not a number\n");
        QVERIFY(ui.importFile(corrected));
        QCOMPARE(ui.database.rows("SELECT size FROM sizes"), QStringList({"3", "4"}));
    }

    void rejectedRowsGoBackToTheirOwnTable()
    {
        TestSetup ui;
        for (const QString table : {"sizes-old", "sizes"}) {
            ui.database.execute(QString("CREATE TABLE \"%1\" (size INTEGER, label TEXT)").arg(table));
            ui.open(table + ".csv", "size,label\n3,c\nfour,d\n");
            QVERIFY(ui.shows("to " + table + " on"));
            QVERIFY(ui.importNow());
        }
        const QByteArray corrected = "size,label,rowferry_line,rowferry_error\n4,d,3,Not a number\n";
        ui.drop({ui.scratch.write("sizes-old-rejected.csv", corrected)});
        QVERIFY(ui.shows("to sizes-old on"));
        ui.drop({ui.scratch.write("renamed.csv", corrected)});
        QVERIFY(ui.shows("fit more than one earlier import"));
        QVERIFY(ui.click("sizes on target.db"));
        QVERIFY(ui.shows("to sizes on"));
    }

    void aFilterGoesIntoTheCommand()
    {
        TestSetup ui;
        ui.database.execute("CREATE TABLE sizes (size INTEGER)");
        ui.open("sizes.csv", "kind,size\nshoe,1\nhat,2\n");
        QVERIFY(ui.shows("Adds 2 row"));
        QVERIFY(ui.click("Options…"));
        QVERIFY(ui.click("Add a condition"));
        QVERIFY(ui.choose("filterTextBox", "hat"));
        QVERIFY(ui.click("Copy as command"));
        QVERIFY(ui.shows("The command is copied."));
        QVERIFY(QApplication::clipboard()->text().contains("kind=hat"));
        QVERIFY(ui.click("Apply"));
        QVERIFY(ui.importNow());
        QCOMPARE(ui.database.rows("SELECT size FROM sizes"), QStringList{"2"});
    }

    void aFileThatIsNoDatabaseIsNamed()
    {
        TestSetup ui;
        ui.drop({ui.scratch.write("sizes.csv", "size,label\n1,a\n")});
        QVERIFY(ui.click("Open a SQLite file"));
        QVERIFY(ui.chooseFile(ui.scratch.write("letter.db", QByteArray("Dear all, ").repeated(200))));
        QVERIFY(ui.click("Check again"));
        QVERIFY(ui.shows("letter.db"));

        QVERIFY(ui.choose("databaseBox", "New SQLite file…"));
        QVERIFY(ui.chooseFile(ui.scratch.path("fresh.sqlite")));
        QVERIFY(ui.shows("Creates the table sizes on fresh.sqlite"));
        QVERIFY(ui.importNow());
    }

    void aServerIsTestedSavedAndAsksForItsPassword()
    {
        TestSetup ui;
        const TestDatabase server(Target::Postgresql);
        server.execute("CREATE TABLE sizes (size INTEGER, label TEXT)");
        const Connection account = server.addAccount("SELECT, INSERT");
        ui.drop({ui.scratch.write("sizes.csv", "size,label\n1,a\n")});
        QVERIFY(ui.click("Connect to a server"));
        QVERIFY(ui.fill("hostsEdit", account.hosts.first().name));
        QVERIFY(ui.fill("portEdit", QString::number(*account.hosts.first().port)));
        QVERIFY(ui.fill("databaseEdit", account.database));
        QVERIFY(ui.fill("userEdit", account.user));
        QVERIFY(ui.fill("passwordEdit", account.password));
        QVERIFY(ui.click("Test"));
        QVERIFY(ui.shows("The connection works."));

        QVERIFY(ui.fill("passwordEdit", "mistyped"));
        QVERIFY(ui.fill("connectionNameEdit", "Warehouse"));
        QVERIFY(ui.click("Keep the password in the system's keychain"));
        QVERIFY(ui.click("Save and connect"));
        QVERIFY(ui.fill("passwordPromptEdit", account.password));
        QVERIFY(ui.click("Connect"));
        QVERIFY(ui.shows("to sizes on Warehouse"));
        QVERIFY(ui.importNow());
        QCOMPARE(server.rows("SELECT size FROM sizes"), QStringList{"1"});
    }
};

ROWFERRY_TEST(SetupWindowTest);
#include "SetupWindowTest.moc"
