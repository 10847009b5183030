#include "core/engine/CellBlock.h"
#include "core/mapping/profile/ProfileLibrary.h"
#include "tests/ui/TestWindow.h"

#include <QCompleter>
#include <QFileDialog>

using namespace rowferry;
using namespace rowferry::test;

namespace {

enum GridColumn { Reason, Sku, Name, Category, Price, Stock, AvailableFrom, Extra };

const QByteArray pricesHeader = "SKU;Product name;Category;Net price;Stock;Available from\n"
                                "001;Kettle;Kitchen;21,50;4;18/01/2027\n";

// The window after an import of prices, with the first of its rejected rows in view.
struct RejectsFixture : TestWindow
{
    [[nodiscard]] bool import(const QByteArray& rows = {})
    {
        ProfileLibrary().save(pricesProfile());
        return importFile(rows.isEmpty() ? sample("prices-jan.csv") : scratch.write("prices.csv", pricesHeader + rows))
            && eventually([this] { return grid()->currentIndex().isValid(); });
    }

    QTableView* grid() const { return find<QTableView>("rejectsGrid"); }
    QStringList column(int column) const { return columnTexts(grid()->model(), column); }

    void goTo(int row, int column, QItemSelectionModel::SelectionFlags extent = {}) const
    {
        grid()->selectionModel()->setCurrentIndex(grid()->model()->index(row, column),
                                                  QItemSelectionModel::ClearAndSelect | extent);
    }
};

} // namespace

class RejectsWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void fixAndRetry()
    {
        RejectsFixture ui;
        QVERIFY(ui.import());
        QCOMPARE(ui.column(Sku), QStringList({"00105", "00202", "00402"}));
        QCOMPARE(ui.grid()->model()->headerData(0, Qt::Vertical).toString(), "8");
        QCOMPARE(ui.grid()->currentIndex().data().toString(), "call us");
        ui.type("1.249,00");
        ui.press(Qt::Key_Return);

        ui.press(Qt::Key_F8);
        QVERIFY(ui.shows("choose a valid name"));
        ui.press(Qt::Key_F2);
        QCompleter* names = ui.grid()->findChild<QLineEdit*>()->completer();
        QTRY_VERIFY(names->popup()->isVisible());
        QCOMPARE(columnTexts(names->completionModel(), 0),
                 QStringList({"Bathroom", "Garden", "Kitchen", "Lighting", "Tools"}));
        QTest::mouseClick(names->popup()->viewport(), Qt::LeftButton, {},
                          names->popup()->visualRect(names->completionModel()->index(1, 0)).center());
        QTRY_COMPARE(ui.column(Category), QStringList({"Kitchen", "Garden", "Lighting"}));

        QVERIFY(ui.click("Retry all"));
        QVERIFY(ui.shows("24 read = 23 added + 0 updated + 0 unchanged + 1 rejected"));
        QTRY_COMPARE(ui.column(Sku), QStringList{"00402"});
        QCOMPARE(
            ui.database.rows("SELECT price, category_id FROM products WHERE sku IN ('00105', '00202') ORDER BY sku"),
            QStringList({"1249|1", "16.4|2"}));
    }

    void retrySelectedLeavesTheOthers()
    {
        RejectsFixture ui;
        QVERIFY(ui.import("002;Saw;Wood;1,00;1;\n003;Axe;Wood;2,00;1;\n"));
        ui.database.execute("INSERT INTO product_categories (name) VALUES ('Wood')");
        ui.goTo(1, Name);
        QVERIFY(ui.click("Retry selected"));
        QTRY_COMPARE(ui.column(Sku), QStringList{"002"});
        QCOMPARE(ui.database.rows("SELECT sku FROM products"), QStringList({"001", "003"}));
    }

    void exportCorrectAndDropAgain()
    {
        RejectsFixture ui;
        QVERIFY(ui.import());
        QVERIFY(ui.click("Export rejected rows…"));
        QVERIFY(ui.chooseFile(ui.scratch.path("back.csv")));
        QVERIFY(ui.shows("to back.csv"));
        QVERIFY(ui.button("Show in folder"));
        QByteArray exported = ui.scratch.read("back.csv");
        QVERIFY(exported.contains("Available from;rowferry_line;rowferry_error"));
        QVERIFY(exported.contains("00105;Espresso machine;Kitchen;call us;3;25/01/2027;8;"));

        exported.replace(";call us;", ";1.249,00;").replace(";Gardn;", ";Garden;").replace(";31/02/", ";28/02/");
        QVERIFY(ui.importFile(ui.scratch.write("corrected.csv", exported)));
        QVERIFY(ui.shows("3 read = 3 added"));
        QCOMPARE(ui.database.rows("SELECT COUNT(*) FROM products"), QStringList{"24"});
    }

    void exportNeverReplacesTheInput()
    {
        RejectsFixture ui;
        QVERIFY(ui.import());
        const QByteArray input = ui.scratch.read("prices-jan.csv");
        QVERIFY(ui.click("Export rejected rows…"));
        QVERIFY(eventually([] { return QApplication::activeModalWidget() != nullptr; }));
        static_cast<QFileDialog*>(QApplication::activeModalWidget())->setOption(QFileDialog::DontConfirmOverwrite);
        QVERIFY(ui.chooseFile(ui.scratch.path("prices-jan.csv")));
        QTRY_VERIFY(ui.button("Export elsewhere…"));
        QCOMPARE(ui.scratch.read("prices-jan.csv"), input);
    }

    void reasonsFilter()
    {
        RejectsFixture ui;
        QVERIFY(ui.import("002;Saw;Tools;n/a;1;\n003;Axe;Wood;2,00;1;\n004;Awl;Wood;3,00;1;\n"));
        auto* reasons = ui.find<QComboBox>("reasonComboBox");
        QCOMPARE(reasons->count(), 3);
        QVERIFY(reasons->itemText(1).startsWith("Category: ") && reasons->itemText(1).endsWith("(2)"));
        QTest::mouseClick(ui.find<QWidget>("reasonsChart"), Qt::LeftButton, {}, QPoint(5, 5));
        QTRY_COMPARE(ui.column(Sku), QStringList({"003", "004"}));
        QTest::keyClick(reasons, Qt::Key_Down);
        QTRY_COMPARE(ui.column(Sku), QStringList{"002"});
    }

    void editsLikeASpreadsheet()
    {
        RejectsFixture ui;
        QVERIFY(ui.import("002;Saw;Wood;1,00;1;\n003;Axe;Wood;2,00;2;\n004;Wood glue;wood;3,00;3;\n"));
        QApplication::clipboard()->setText("7,50\t70\r\n8,50\t80\r\n");
        ui.goTo(1, Price);
        ui.press(Qt::CTRL | Qt::Key_V);
        QTRY_COMPARE(ui.column(Stock), QStringList({"1", "70", "80"}));
        ui.goTo(2, Price);
        ui.press(Qt::CTRL | Qt::Key_V);
        QVERIFY(ui.shows("Nothing was pasted"));

        ui.goTo(0, Stock, QItemSelectionModel::Columns);
        ui.press(Qt::CTRL | Qt::Key_D);
        QTRY_COMPARE(ui.column(Stock), QStringList({"1", "1", "1"}));
        ui.press(Qt::CTRL | Qt::Key_Z);
        QTRY_COMPARE(ui.column(Stock), QStringList({"1", "70", "80"}));
        ui.press(Qt::CTRL | Qt::Key_C);
        QTRY_COMPARE(QApplication::clipboard()->text(), "1\n70\n80");
        ui.press(Qt::CTRL | Qt::Key_Z);
        QTRY_COMPARE(ui.column(Price), QStringList({"1,00", "2,00", "3,00"}));
        ui.press(Qt::CTRL | Qt::Key_Y);
        QTRY_COMPARE(ui.column(Price), QStringList({"1,00", "7,50", "8,50"}));

        ui.goTo(1, Price);
        ui.press(Qt::CTRL | Qt::Key_F);
        ui.type("wood");
        ui.press(Qt::Key_Return);
        QTRY_COMPARE(ui.grid()->currentIndex().data().toString(), "Wood glue");
        ui.find<QLineEdit>("replacementEdit")->setText("Tools");
        QVERIFY(ui.click("Whole cells only"));
        QVERIFY(ui.click("Replace all"));
        QTRY_COMPARE(ui.column(Category), QStringList({"Tools", "Tools", "Tools"}));
        QCOMPARE(ui.column(Name).last(), "Wood glue");

        ui.restart();
        QVERIFY(ui.openNewestImport());
        QTRY_COMPARE(ui.column(Price), QStringList({"1,00", "7,50", "8,50"}));
        QVERIFY(ui.grid()->model()->index(1, Price).data(Qt::ToolTipRole).toString().contains("2,00"));
        QVERIFY(ui.click("Retry all"));
        QVERIFY(ui.shows("4 read = 4 added"));
    }

    void raggedRowsStayUntilCorrected()
    {
        RejectsFixture ui;
        QVERIFY(ui.import("002;Saw; large;Tools;1,00;1;18/01/2027\n003;Tools;2,00;2;18/01/2027\n"));
        QVERIFY(ui.shows("In the file: 002;Saw; large;Tools"));
        QCOMPARE(ui.column(Extra), QStringList({"18/01/2027", ""}));

        // An edit that leaves the cells under the wrong headers is no correction.
        ui.goTo(0, Sku);
        ui.type("0020");
        QVERIFY(ui.click("Retry all"));
        QVERIFY(ui.shows("still rejected"));
        QVERIFY(ui.shows("3 read = 1 added"));

        ui.grid()->setFocus();
        ui.goTo(0, Category);
        ui.press(Qt::CTRL | Qt::Key_Minus);
        ui.goTo(1, Name);
        ui.press(Qt::CTRL | Qt::Key_Plus);
        QTRY_COMPARE(ui.column(Category), QStringList({"Tools", "Tools"}));
        ui.type("Axe");
        QVERIFY(ui.click("Retry all"));
        QVERIFY(ui.shows("3 read = 3 added"));
        QCOMPARE(ui.database.rows("SELECT sku, name, stock FROM products WHERE id > 1"),
                 QStringList({"0020|Saw|1", "003|Axe|2"}));
    }

    void rowsAreReadAsTheyComeIntoView()
    {
        QByteArray rows;
        for (int number = 1; number <= 5000; ++number)
            rows += QByteArray::number(number) + ";Saw;Wood;1,00;1;\n";
        RejectsFixture ui;
        QVERIFY(ui.import(rows));
        const QAbstractItemModel* model = ui.grid()->model();
        QCOMPARE(model->rowCount(), 5000);
        QVERIFY(!model->headerData(2500, Qt::Vertical).isValid());
        ui.grid()->scrollTo(model->index(2500, Sku));
        QTRY_COMPARE(model->headerData(2500, Qt::Vertical).toString(), "2503");
        QCOMPARE(model->index(2500, Sku).data().toString(), "2501");
    }

    void clipboardText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<CellBlock>("block");
        QTest::newRow("one cell") << "a\n" << CellBlock{{"a"}};
        QTest::newRow("empty cells") << "\ta\t\n\nb\t" << CellBlock{{"", "a", ""}, {""}, {"b", ""}};
        QTest::newRow("quoted") << "\"a\n\"\"b\"\"\"\tc" << CellBlock{{"a\n\"b\"", "c"}};
        QTest::newRow("inches") << "5\" nail\t\"Best\" buy" << CellBlock{{"5\" nail", "\"Best\" buy"}};
    }

    void clipboardText()
    {
        QFETCH(QString, text);
        QFETCH(CellBlock, block);
        QCOMPARE(cellBlockFromText(text), block);
        QCOMPARE(cellBlockFromText(cellBlockLine(block.first())), CellBlock{block.first()});
    }
};

ROWFERRY_TEST(RejectsWindowTest);
#include "RejectsWindowTest.moc"
