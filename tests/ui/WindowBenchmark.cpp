// Whether the window stays responsive with a large file. It measures time, so it is not one of the tests.
// ROWFERRY_BENCH_ROWS sets the size; one row in ROWFERRY_BENCH_REJECT_EVERY is rejected.

#include "core/mapping/profile/ProfileFile.h"
#include "core/mapping/profile/ProfileLibrary.h"
#include "tests/support/CommandLine.h"
#include "tests/ui/TestWindow.h"
#include "ui/rejects/RejectsGrid.h"
#include "ui/rejects/RejectsPane.h"
#include "ui/result/ImportPage.h"

#include <QScrollBar>
#include <QTimer>

#include <ctime>
#include <sys/resource.h>
#include <unistd.h>

using namespace rowferry;
using namespace rowferry::test;

namespace {

double millisecondsOn(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

// Reports the longest time for which the event loop stood still during `work`. On a busy machine, the GUI thread's own
// processor time tells more than the clock does.
void measure(const char* name, const std::function<void()>& work)
{
    constexpr std::array clocks{CLOCK_MONOTONIC, CLOCK_THREAD_CPUTIME_ID};
    std::array last{millisecondsOn(clocks[0]), millisecondsOn(clocks[1])};
    std::array longest{0.0, 0.0};
    const double start = last[0];
    const auto tick = [&] {
        for (size_t index = 0; index < clocks.size(); ++index) {
            const double now = millisecondsOn(clocks[index]);
            longest[index] = std::max(longest[index], now - std::exchange(last[index], now));
        }
    };
    QTimer timer;
    timer.callOnTimeout(tick);
    timer.start(1);
    work();
    tick();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%-22s %8.0f ms in all; longest stall %4.0f ms (%3.0f ms of processor time); peak memory %ld MiB\n",
                name, last[0] - start, longest[0], longest[1], usage.ru_maxrss / 1024);
}

// Unlike QTest::qWait(), this never sleeps while an event is due.
void runUntil(const std::function<bool()>& condition)
{
    while (!condition())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

int setting(const char* name, int usual)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

} // namespace

class WindowBenchmark : public QObject
{
    Q_OBJECT

private slots:
    void largeImport()
    {
        const int rowCount = setting("ROWFERRY_BENCH_ROWS", 10'000'000);
        const int rejectEvery = setting("ROWFERRY_BENCH_REJECT_EVERY", 10);
        TestWindow ui(TestWindow::Models::Unchecked);
        Profile profile = ui.pricesProfile();
        profile.mode = Mode::Insert;
        ProfileLibrary().save(profile);

        QFile file(ui.scratch.path("prices.csv"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(profile.headers.join(';').toUtf8() + '\n');
        for (int row = 0; row < rowCount; ++row) {
            const char* const bad = row / rejectEvery % 3 == 0 ? "call us;700000" : "21,50;none";
            file.write(QByteArray::number(100'000'000 + row)
                       + ";Cordless kettle of brushed steel, with a filter and a lid;Kitchen;"
                       + (row % rejectEvery == 0 ? bad : "21,50;7000000") + ";2027-01-18\n");
        }
        file.close();
        std::printf("%d rows, %lld MB\n", rowCount, file.size() / 1'000'000);

        {
            // The same work, on a copy of the database.
            const CommandLine cli;
            saveProfile(profile, cli.path("profile.json"));
            QVERIFY(QFile::copy(ui.database.connection().database, cli.path("shop.db")));
            QElapsedTimer timer;
            sync();
            timer.start();
            COMPARE_EXIT(cli.run({"import", file.fileName(), "--db", "sqlite:shop.db", "--profile", "profile.json",
                                  "--undoable"}),
                         3);
            std::printf("%-22s %8lld ms in all\n", "rowferry-cli import", timer.elapsed());
        }
        sync();

        measure("drop to preview", [&] {
            ui.drop({file.fileName()});
            const auto* preview = ui.find<QTableView>("previewView");
            runUntil([&] { return preview->model()->rowCount() > 0; });
        });
        QVERIFY(ui.shows("Adds "));

        auto* grid = ui.window().findChild<ImportPage*>()->rejects()->grid();
        const QAbstractItemModel* model = grid->model();
        const int rejectedCount = (rowCount + rejectEvery - 1) / rejectEvery;
        const auto topRowIsShown = [&] { return model->index(grid->rowAt(0), 1).data().isValid(); };
        measure("import", [&] {
            ui.button("Import")->click();
            const auto* heading = ui.find<QLabel>("headingLabel");
            runUntil([&] { return heading->text().startsWith("Completed") && model->rowCount() == rejectedCount; });
        });
        measure("scroll to 100 places", [&] {
            for (int place = 1; place <= 100; ++place) {
                grid->verticalScrollBar()->setValue(rejectedCount / 100 * place);
                runUntil(topRowIsShown);
            }
        });
        measure("select all", [&] {
            grid->selectAll();
            grid->repaint();
        });
        measure("filter by a reason", [&] {
            QTest::keyClick(ui.find<QComboBox>("reasonComboBox"), Qt::Key_Down);
            runUntil([&] { return model->rowCount() < rejectedCount && topRowIsShown(); });
        });
        measure("fill a column down", [&] {
            grid->model()->setData(model->index(0, 2), "Kettle");
            grid->selectColumn(2);
            grid->editActions().fillDown->trigger();
            runUntil([&] { return model->index(model->rowCount() - 1, 2).data() == "Kettle"; });
        });
    }
};

ROWFERRY_TEST(WindowBenchmark);
#include "WindowBenchmark.moc"
