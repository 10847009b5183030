#include "core/history/History.h"
#include "core/mapping/profile/ProfileLibrary.h"
#include "tests/ui/TestSetup.h"
#include "ui/setup/preview/PreviewModel.h"

using namespace rowferry;
using namespace rowferry::test;

// The columns, the side panel and the preview.
class MappingWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void aLookupAddsMissingOnes()
    {
        TestSetup ui;
        ui.open("products.csv", "sku,name,Group,price\n1,Rake,Garden,5\n2,Kite,Toys,6\n");
        QVERIFY(ui.setSource("category_id", "Group"));
        QVERIFY(ui.click("Look up in product_categories"));
        QTRY_COMPARE(ui.cell("category_id", MappingModel::ExampleSection), "Garden → 2");
        QVERIFY(ui.shows("Line 3: \"Toys\" is not in product_categories."));

        QVERIFY(ui.click("Add missing ones"));
        QVERIFY(ui.shows("Toys → (new id)"));
        QCOMPARE(ui.database.rows("SELECT COUNT(*) FROM product_categories"), QStringList{"5"});
        QVERIFY(ui.importNow());
        QCOMPARE(ui.database.rows("SELECT c.name FROM products JOIN product_categories c ON c.id = category_id"),
                 QStringList({"Garden", "Toys"}));
    }

    void aServerAnswersTheLookupsOfThePreview_data()
    {
        QTest::addColumn<Target>("target");
        for (const Target target : {Target::Postgresql, Target::Mariadb, Target::Odbc})
            QTest::newRow(nameOf(target)) << target;
    }

    void aServerAnswersTheLookupsOfThePreview()
    {
        QFETCH(Target, target);
        TestSetup ui;
        const TestDatabase server(target);
        server.execute("CREATE TABLE teams (id INTEGER PRIMARY KEY, name VARCHAR(20))");
        server.execute(
            "CREATE TABLE staff (team_id INTEGER, age INTEGER, FOREIGN KEY (team_id) REFERENCES teams (id))");
        server.execute("INSERT INTO teams VALUES (7, 'Sales'), (8, 'Twins'), (9, 'Twins')");
        ui.drop({ui.scratch.write("staff.csv", "team_id,age\nSales,30\nTwins,40\n")});
        ui.window().chooseDatabase(server.url());
        QVERIFY(ui.click("Look up by name in teams"));
        QVERIFY(ui.shows("Sales → 7"));
        QVERIFY(ui.shows("\"Twins\" is in teams more than once."));
    }

    void aBadPatternKeepsTheSetup()
    {
        TestSetup ui;
        ui.database.execute("CREATE TABLE parts (code TEXT, size INTEGER)");
        ui.open("parts.csv", "code,size\nab-1,10 cm\n?,20 cm\n");
        QVERIFY(ui.select("code"));
        QVERIFY(ui.add("addStepButton", "Make upper case"));
        QVERIFY(ui.add("addRuleButton", "Matches a pattern"));
        QVERIFY(ui.fill("ruleEdit0", "[A-Z"));
        QVERIFY(ui.shows("code: The pattern"));
        QCOMPARE(ui.cell("code", MappingModel::ExampleSection), "ab-1 → AB-1");
        QVERIFY(ui.click("Import"));
        QTRY_COMPARE(ui.window().focusWidget(), ui.button("Remove it"));
        QVERIFY(History().list().isEmpty());

        QVERIFY(ui.fill("ruleEdit0", "[A-Z]+-[0-9]"));
        QVERIFY(ui.select("size"));
        QVERIFY(ui.add("addStepButton", "Keep a part"));
        QVERIFY(ui.fill("stepEdit0", "[0-9]+"));
        QVERIFY(ui.shows("1 of them would be rejected."));
        QVERIFY(ui.importNow());
        QCOMPARE(ui.database.rows("SELECT * FROM parts"), QStringList{"AB-1|10"});
    }

    void stepsRunInTheirOrder()
    {
        TestSetup ui;
        ui.database.execute("CREATE TABLE words (word TEXT, known BOOLEAN)");
        ui.open("words.csv", "word,known\nab,ja\n");
        QVERIFY(ui.select("word"));
        QVERIFY(ui.add("addStepButton", "Make upper case"));
        QVERIFY(ui.add("addStepButton", "Replace text"));
        QVERIFY(ui.fill("stepEdit1", "a"));
        QVERIFY(ui.fill("replacementEdit1", "x"));
        QVERIFY(ui.shows("ab → AB"));
        ui.find<QAbstractButton>("earlierButton1")->click();
        QVERIFY(ui.shows("ab → XB"));

        QVERIFY(ui.select("known"));
        QVERIFY(ui.add("addValueButton", "ja"));
        QVERIFY(ui.fill("valueToEdit0", "yes"));
        QVERIFY(ui.importNow());
        QCOMPARE(ui.database.rows("SELECT * FROM words"), QStringList{"XB|1"});
    }

    void aNewTableIsDesigned()
    {
        TestSetup ui;
        ui.open("products.csv", "Zip,First,Last,Age,Secret\n03715,Ada,King,36,x\n");
        QVERIFY(ui.choose("tableBox", "New table"));
        QCOMPARE(ui.find<QLineEdit>("tableNameEdit")->text(), "products_2");
        QVERIFY(ui.fill("tableNameEdit", "Products"));
        QVERIFY(ui.shows("already has a table named products."));
        QVERIFY(ui.fill("tableNameEdit", "people"));
        QVERIFY(ui.select("Zip"));
        QVERIFY(ui.shows("03715 starts with a zero"));

        QVERIFY(ui.setSource("Secret", "Nothing"));
        QVERIFY(ui.shows("Not used from the file: Secret"));
        QVERIFY(ui.setSource("First", "Join columns"));
        QTRY_COMPARE(ui.cell("First", MappingModel::SourceSection), "First + Last");
        QVERIFY(ui.fill("columnNameEdit", "age"));
        QTest::keyClick(ui.find<QLineEdit>("columnNameEdit"), Qt::Key_Return);
        QVERIFY(ui.shows("Another column is named \"age\"."));
        QVERIFY(ui.fill("columnNameEdit", "Name"));
        QTest::keyClick(ui.find<QLineEdit>("columnNameEdit"), Qt::Key_Return);
        QVERIFY(ui.select("Name"));
        QVERIFY(ui.setSource("Last", "Nothing"));
        QTRY_COMPARE(ui.listed(MappingModel::NameSection), QStringList({"Zip", "Age", "Name"}));
        QVERIFY(ui.select("Age"));
        QVERIFY(ui.choose("columnTypeBox", "Text"));
        QVERIFY(ui.add("addColumnButton", "Fixed value"));
        QVERIFY(ui.fill("fixedValueEdit", "UK"));

        QVERIFY(ui.importNow());
        QCOMPARE(ui.database.rows(R"(SELECT Zip, Name, typeof(Age), "New column" FROM people)"),
                 QStringList{"03715|Ada King|text|UK"});
    }

    void typesComeFromTheWholeFile()
    {
        TestSetup ui;
        ui.open("codes.csv", "code,kind\n" + QByteArray("12345678,some words\n").repeated(60'000) + "0815,x\n");
        QVERIFY(ui.choose("tableBox", "New table"));
        QVERIFY(ui.shows("0815 starts with a zero"));
        QVERIFY(ui.shows("of 60,001 rows"));
        QCOMPARE(ui.cell("code", MappingModel::TypeSection), "Text");
    }

    void aChangeToTheColumnsCanBeUndone()
    {
        TestSetup ui;
        ProfileLibrary().save(ui.pricesProfile());
        ui.drop({ui.sample("prices-jan.csv")});
        QVERIFY(ui.setSource("category_id", "Nothing"));
        QTRY_COMPARE(ui.cell("category_id", MappingModel::SourceSection), "Left alone");
        ui.press(QKeySequence::Undo);
        QTRY_COMPARE(ui.cell("category_id", MappingModel::ExampleSection), "Kitchen → 1");
        QCOMPARE(ui.find<QComboBox>("profileBox")->currentText(), "Acme prices");
    }

    void thePreviewMarksAndExplains()
    {
        TestSetup ui;
        ui.database.execute("CREATE TABLE notes (amount NUMERIC(6, 2), note TEXT)");
        ui.open("notes.csv", "amount;note\n1,5;\n2.00x;\"\"\n3,25;<b>x</b>;extra\n4,75;fine\n");
        QVERIFY(ui.shows("2 of them would be rejected."));
        const QAbstractItemModel* preview = ui.preview();
        QCOMPARE(columnTexts(preview, 1), QStringList({"NULL", "\"\"", "<b>x</b>", "fine"}));
        QCOMPARE(columnTexts(preview, 1, PreviewModel::IsChangedRole).count("true"), 0);
        QVERIFY(preview->index(0, 0).data(PreviewModel::IsChangedRole).toBool());
        ui.find<QTableView>("previewView")->setCurrentIndex(preview->index(0, 0));
        QVERIFY(ui.shows("\"1,5\" is stored as 1.50."));

        ui.press(Qt::Key_F8);
        QVERIFY(ui.shows("Line 3, amount: \"2.00x\" is not a number."));
        QVERIFY(ui.click("As it will be stored"));
        QCOMPARE(columnTexts(preview, 0), QStringList({"1.50", "2.00x", "", "4.75"}));
        QVERIFY(ui.click("Problems only"));
        QCOMPARE(preview->rowCount(), 2);
        QCOMPARE(preview->headerData(1, Qt::Vertical).toString().trimmed(), "4");
    }

    void tabFollowsTheReadingOrder()
    {
        TestSetup ui;
        ProfileLibrary().save(ui.pricesProfile());
        ui.drop({ui.sample("prices-jan.csv")});
        QVERIFY(ui.select("price"));
        ui.find<QWidget>("databaseBox")->setFocus();
        QStringList stops;
        while (stops.size() < 40 && !stops.contains("importButton")) {
            ui.press(Qt::Key_Tab);
            stops.append(QApplication::focusWidget()->objectName());
        }
        QCOMPARE(stops.join(' '),
                 "tableBox profileBox saveProfileButton modeBox keyBox optionsButton formatBox encodingBox "
                 "delimiterBox headerBox numbersBox datesBox moreReadingButton qt_tabwidget_tabbar mappingView "
                 "conventionBox keepIfBlankBox addValueButton addStepButton addRuleButton asInFileButton "
                 "problemsOnlyBox previewView allowUndoBox trialRunButton importButton");
    }

    void eightRowsFitASmallScreen()
    {
        TestSetup ui;
        ui.drop({ui.sample("prices-jan.csv")});
        ui.window().chooseDatabase(ui.database.url());
        QVERIFY(ui.choose("tableBox", "products"));
        QVERIFY(ui.shows("Every row needs"));
        const auto* view = ui.find<QTableView>("previewView");
        QTRY_VERIFY(view->viewport()->height() >= 8 * view->rowHeight(0));
        QCOMPARE(ui.window().size(), QSize(1366, 740));
    }
};

ROWFERRY_TEST(MappingWindowTest);
#include "MappingWindowTest.moc"
