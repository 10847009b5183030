#include "core/engine/Job.h"
#include "core/history/Retention.h"
#include "core/mapping/profile/ProfileLibrary.h"
#include "tests/ui/TestWindow.h"
#include "ui/imports/HistoryModel.h"
#include "ui/setup/SetupPage.h"

#include <QListView>
#include <QSignalSpy>
#include <QSplitter>

using namespace rowferry;
using namespace rowferry::test;

namespace {

constexpr int numberCount = 400;

struct HistoryFixture : TestWindow
{
    HistoryFixture() { database.execute("CREATE TABLE numbers (n INTEGER)"); }

    ImportRequest request(const QString& name, const LoadOptions& load = {}) const
    {
        QByteArray content = "n\n";
        for (int number = 1; number <= numberCount; ++number)
            content += QByteArray::number(number) + '\n';
        return {{{scratch.write(name, content), {.table = "numbers"}}}, database.url(), load};
    }

    // As the command line does it.
    static ImportRecord runElsewhere(const ImportRequest& request)
    {
        JobControl control;
        return runJob(History(), queueImport(History(), request), control);
    }

    void start(const ImportRequest& request) const
    {
        emit window().findChild<SetupPage*>()->importRequested(request, {});
    }

    // Returns once some rows are saved, and long before all of them are.
    [[nodiscard]] bool startSlowly(const QString& name) const
    {
        start(request(name, {.chunkRows = 10, .maxRowsPerSecond = 20}));
        return eventually([this] { return !database.rows("SELECT n FROM numbers").isEmpty(); });
    }

    // Lifts the speed limit of the newest import, for a quick resume.
    static void storeAs(Status status)
    {
        ImportRecord record = History().list().first();
        record.load = {};
        record.status = status;
        History().save(record);
    }

    QStringList listed(int role) const { return columnTexts(find<QListView>("historyList")->model(), 0, role); }
    QString counted() const { return database.rows("SELECT COUNT(*), COUNT(DISTINCT n) FROM numbers").first(); }
};

} // namespace

class HistoryWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void pauseAndResume()
    {
        HistoryFixture ui;
        QVERIFY(ui.startSlowly("numbers.csv"));
        QVERIFY(!ui.button("Forget…")->isEnabled());
        ui.press(Qt::Key_Escape);
        QVERIFY(ui.click("Pause"));
        QVERIFY(ui.shows("You can resume."));
        QVERIFY(ui.shows(ui.counted().section('|', 0, 0) + " row"));
        QCOMPARE(ui.listed(HistoryModel::StateRole), QStringList{"Paused"});

        ui.storeAs(Status::Paused);
        QVERIFY(ui.click("Resume"));
        QVERIFY(ui.shows("400 read = 400 added"));
        QCOMPARE(ui.counted(), "400|400");
    }

    void theNextImportWaitsItsTurn()
    {
        HistoryFixture ui;
        QSignalSpy notifications(&ui.window(), &MainWindow::endedOutOfSight);
        QVERIFY(ui.startSlowly("first.csv"));
        ui.start({{{ui.sample("prices-jan.csv"), ui.pricesProfile()}}, ui.database.url()});
        QVERIFY(ui.shows("Waiting for its turn"));

        const auto* list = ui.find<QListView>("historyList");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(1, 0)).center());
        QWidget otherProgram;
        otherProgram.show();
        otherProgram.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&otherProgram));
        QVERIFY(ui.click("Cancel"));
        QTRY_COMPARE(ui.listed(HistoryModel::StateRole), QStringList({"Completed, 3 rejected", "Cancelled"}));
        QTRY_COMPARE(notifications.size(), 1);
        QVERIFY(notifications.first().last().toString().startsWith("24 read"));
        QVERIFY(ui.click("Show result"));
        QVERIFY(ui.shows("24 read"));
    }

    void closingAsksFirstAndACrashOffersResume()
    {
        HistoryFixture ui;
        QVERIFY(ui.startSlowly("numbers.csv"));
        QVERIFY(!ui.window().close());
        QVERIFY(ui.click("Keep running"));
        QVERIFY(!ui.window().close());
        QVERIFY(ui.click("Pause and close"));
        QTRY_VERIFY(!ui.window().isVisible());
        QCOMPARE(History().list().first().status, Status::Paused);

        ui.storeAs(Status::Running);
        ui.restart();
        QVERIFY(ui.shows("numbers.csv into numbers was interrupted"));
        QVERIFY(ui.click("Resume"));
        QVERIFY(ui.shows("400 read = 400 added"));
        QCOMPARE(ui.counted(), "400|400");
    }

    void aChangedFileSaysWhyItCannotResume()
    {
        HistoryFixture ui;
        QVERIFY(ui.startSlowly("numbers.csv"));
        QVERIFY(ui.click("Pause"));
        QVERIFY(ui.shows("You can resume."));
        const QString saved = ui.counted();
        ui.scratch.write("numbers.csv", "n\n5\n");
        QVERIFY(ui.click("Resume"));
        QVERIFY(ui.shows("changed"));
        QCOMPARE(ui.counted(), saved);
    }

    void resumingAsksForThePassword()
    {
        const TestDatabase server(Target::Postgresql);
        server.execute("CREATE TABLE numbers (n INTEGER)");
        const Connection account = server.addAccount("SELECT, INSERT");
        HistoryFixture ui;
        ImportRequest request = ui.request("numbers.csv");
        request.database = account.url();
        queueImport(History(), request); // And never run, as after a crash.

        QVERIFY(ui.openNewestImport());
        QVERIFY(ui.click("Resume"));
        QVERIFY(ui.click("Enter password…"));
        QApplication::activeModalWidget()->findChild<QLineEdit*>()->setText(account.password);
        QVERIFY(ui.click("Connect"));
        QVERIFY(ui.shows("400 read = 400 added"));
    }

    void aQueuedImportThatNeedsADecisionWaitsToBeAsked()
    {
        HistoryFixture ui;
        QVERIFY(ui.startSlowly("first.csv"));
        ImportRequest lost = ui.request("second.csv");
        lost.files.first().profile.table = "nowhere";
        ui.start(lost);
        QVERIFY(ui.shows("Waiting for its turn"));
        ui.drop({ui.sample("prices-jan.csv")});
        ui.press(Qt::CTRL | Qt::Key_H);
        ui.press(Qt::Key_End);
        QVERIFY(ui.click("Pause"));
        QVERIFY(ui.shows("second.csv was not imported"));
        QVERIFY(ui.shows("You can resume."));
        QVERIFY(ui.click("Return to its set-up"));
        QTRY_COMPARE(ui.listed(Qt::DisplayRole), QStringList({"second.csv", "first.csv"}));
        QVERIFY(ui.shows("nowhere"));
    }

    void importsFromElsewhereAreListedAndSearched()
    {
        HistoryFixture ui;
        ui.runElsewhere(ui.request("north.csv"));
        ui.runElsewhere(ui.request("south.csv"));
        QVERIFY(eventually([&] { return ui.listed(Qt::DisplayRole) == QStringList{"south.csv", "north.csv"}; }));
        ui.find<QLineEdit>("historySearchEdit")->setText("NORTH numbers");
        QCOMPARE(ui.listed(Qt::DisplayRole), QStringList{"north.csv"});

        QVERIFY(ui.openNewestImport());
        QVERIFY(ui.shows("north.csv into numbers"));
        QVERIFY(!ui.button("Undo import…")->isEnabled());
        QVERIFY(ui.shows(ui.button("Undo import…")->accessibleDescription()));

        QVERIFY(ui.click("Forget…"));
        QVERIFY(ui.click("Forget import"));
        QVERIFY(ui.shows("Drop a file here"));
        QCOMPARE(History().list().size(), 1);
        QCOMPARE(ui.counted(), "800|400");
    }

    void anotherFileLikeThis()
    {
        HistoryFixture ui;
        ui.runElsewhere({{{ui.sample("prices-jan.csv"), ui.pricesProfile()}}, ui.database.url()});
        QVERIFY(ui.openNewestImport());
        QVERIFY(ui.click("Import another file like this…"));
        QVERIFY(ui.chooseFile(ui.sample("prices-feb.csv")));
        QVERIFY(ui.click("Import"));
        QVERIFY(ui.shows("29 read = 5 added + 5 updated"));
    }

    void preferencesAndLayoutAreKept()
    {
        HistoryFixture ui;
        ImportRecord old = ui.runElsewhere(ui.request("old.csv"));
        old.endTime = old.endTime.addDays(-8);
        History().save(old);

        const int widthBefore = ui.find<QSplitter>("historySplitter")->sizes().first();
        QWidget* handle = ui.find<QSplitter>("historySplitter")->handle(1);
        QTest::mousePress(handle, Qt::LeftButton, {}, QPoint(1, 1));
        QTest::mouseMove(handle, QPoint(60, 1));
        QTest::mouseRelease(handle, Qt::LeftButton, {}, QPoint(1, 1));
        const int width = ui.find<QSplitter>("historySplitter")->sizes().first();
        QVERIFY(width > widthBefore);
        ui.press(Qt::CTRL | Qt::Key_Comma);
        ui.find<QComboBox>("themeComboBox")->setCurrentText("Dark");
        ui.find<QComboBox>("keepComboBox")->setCurrentText("For 7 days"); // From the English catalogue.
        ui.find<QComboBox>("languageComboBox")->setCurrentText("Deutsch");
        QVERIFY(ui.click("Save"));
        QTRY_VERIFY(History().list().isEmpty());
        QCOMPARE(daysToKeepImports(), 7);
        QCOMPARE(Preferences::load().language, "de");

        ui.window().close();
        QTRY_VERIFY(!WindowLayout::load().geometry.isEmpty());
        applyTheme(Theme::Light);
        ui.restart();
        QVERIFY(QApplication::palette().base().color().lightness() < 64);
        QCOMPARE(ui.find<QSplitter>("historySplitter")->sizes().first(), width);
    }
};

ROWFERRY_TEST(HistoryWindowTest);
#include "HistoryWindowTest.moc"
