#include "core/history/RejectStore.h"
#include "tests/history/FileSizeLimit.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

namespace rowferry::test {

class RejectStoreTest : public QObject
{
    Q_OBJECT

    using Ids = std::vector<qint64>;

    std::optional<Scratch> m_scratch;
    History m_history;
    ImportId m_id;

    RejectStore open() const { return {m_history, m_id}; }

    static void add(RejectStore& store, qint64 commit, qint64 line, const Problem& problem = {"Bad", "It is bad.", 0},
                    int fileIndex = 0, std::string_view text = "x")
    {
        const std::array cells{Cell::of(Cell::Kind::Bare, text)};
        store.add(commit, fileIndex, line, cells, problem, nullptr);
    }

    Ids storedLines() const
    {
        RejectStore store = open();
        Ids lines;
        for (const RejectedRow& row : store.rows(store.ids()))
            lines.push_back(row.line);
        return lines;
    }

private slots:
    void init()
    {
        m_history = History(m_scratch.emplace().path());
        ImportRecord record;
        m_history.add(record);
        m_id = record.id;
    }

    void makesNoFileUntilThereIsARow()
    {
        const QStringList before = QDir(m_history.folderOf(m_id)).entryList();
        RejectStore reader = open();
        reader.flush();
        reader.settle(3);
        QVERIFY(reader.groups().isEmpty() && reader.ids().empty() && !reader.hasEdits());
        QCOMPARE(QDir(m_history.folderOf(m_id)).entryList(), before);

        RejectStore writer = open();
        add(writer, 1, 2);
        writer.flush();
        QCOMPARE(reader.ids().size(), 1U);
        QVERIFY(RejectStore(m_history, m_id, RejectStore::List::Undo).ids().empty());
    }

    void keepsCellsByteForByte()
    {
        using namespace std::string_view_literals;
        const std::array cells{Cell::of(Cell::Kind::Absent), Cell::of(Cell::Kind::Quoted, ""),
                               Cell::of(Cell::Kind::Temporal, "a\0\xff"sv)};
        const Flaw flaw{0, {}, {Cell::of(Cell::Kind::Bare, "short")}, "short\xfe"};
        RejectStore store = open();
        store.add(1, 2, 5'000'000'000, cells, {"Reason", "Größe 🙂", 1}, nullptr);
        store.add(1, 2, 7, cells, {"Ragged", "Too few."}, &flaw);
        store.flush();

        const QList<RejectedRow> rows = open().rowsAfter(0, 10);
        QCOMPARE(rows.size(), 2);
        QVERIFY(rows[0].fileIndex == 2 && rows[0].line == 5'000'000'000 && !rows[0].flawed && !rows[0].editedCells);
        QVERIFY(rows[0].problem.reason == "Reason" && rows[0].problem.columnIndex == 1);
        QCOMPARE(rows[0].problem.message, "Größe 🙂");
        QVERIFY(rows[0].cells
                == QList<StoredCell>(
                    {{Cell::Kind::Absent}, {Cell::Kind::Quoted}, {Cell::Kind::Temporal, QByteArray("a\0\xff", 3)}}));
        QVERIFY(rows[1].flawed && !rows[1].problem.columnIndex);
        QVERIFY(rows[1].cells == QList<StoredCell>({{Cell::Kind::Bare, "short"}}));
        QCOMPARE(rows[1].rawText, "short\xfe");
    }

    void groupsAndFilters()
    {
        RejectStore store = open();
        add(store, 1, 2, {"Ragged", {}});
        add(store, 1, 3, {"Not a number", {}, 1});
        add(store, 1, 4, {"Not a number", {}, 2});
        add(store, 1, 5, {"Not a number", {}, 1});
        add(store, 1, 2, {"Not a number", {}, 1}, 1);
        store.flush();

        const QList<RejectStore::Group> groups = store.groups();
        QCOMPARE(groups.size(), 3);
        QCOMPARE(groups[0].count, 3);
        QCOMPARE(store.ids(groups[0].filter), Ids({2, 4, 5}));
        QCOMPARE(store.ids(groups[1].filter), Ids{1});
        QCOMPARE(store.ids(store.groups(0)[0].filter), Ids({2, 4}));
        QCOMPARE(store.ids({.fileIndex = 1}), Ids{5});
        QCOMPARE(store.ids(), Ids({1, 2, 3, 4, 5}));
        QCOMPARE(store.rowsAfter(0, 10, 1).size(), 1);
        const QList<RejectedRow> rows = store.rows(Ids{3, 99, 1});
        QVERIFY(rows.size() == 2 && rows[0].id == 3 && rows[1].id == 1);
    }

    void settlingDropsWhatWasNotCommitted()
    {
        RejectStore store = open();
        add(store, 1, 10);
        add(store, 2, 20, {"Other", {}});
        store.flush();
        store.edit({{2, QList<StoredCell>{{Cell::Kind::Bare, "stale"}}}});
        add(store, 3, 30);
        store.settle(1);
        QCOMPARE(storedLines(), Ids{10});
        QCOMPARE(store.groups().size(), 1);

        add(store, 2, 21);
        store.settle(2);
        QCOMPARE(storedLines(), Ids({10, 21}));
        QVERIFY(!store.hasEdits());
        store.settle(0);
        QCOMPARE(storedLines(), Ids());
    }

    void retriesCountOnlyOnceCommitted()
    {
        {
            RejectStore store = open();
            for (const qint64 line : {10, 20, 30})
                add(store, 1, line);
            store.flush();
            store.edit({{1, QList<StoredCell>{{Cell::Kind::Bare, "fixed"}}}});
            store.noteRetry(2, 1, std::nullopt);
            store.noteRetry(2, 2, Problem{"Fresh", "Still wrong.", 3});
            store.noteRetry(3, 3, std::nullopt);
            store.flush();
        }
        QCOMPARE(storedLines(), Ids({10, 20, 30}));

        RejectStore store = open();
        store.settle(2);
        store.settle(3); // The commit of that number is now another one.
        QCOMPARE(storedLines(), Ids({20, 30}));
        QCOMPARE(store.rows(store.ids({.reason = "Fresh", .columnIndex = 3})).value(0).problem.message, "Still wrong.");
        QVERIFY(!store.hasEdits());
    }

    void editsWhileTheImportRuns()
    {
        RejectStore engine = open();
        add(engine, 1, 10);
        engine.flush();
        add(engine, 2, 20);

        const QList<StoredCell> edited{{Cell::Kind::Quoted, "y"}, {Cell::Kind::Null}};
        open().edit({{1, edited}, {77, edited}});
        engine.flush();
        const RejectedRow row = open().rows(Ids{1}).value(0);
        QVERIFY(row.editedCells == edited && row.cells.value(0).text == "x");

        open().edit({{1, std::nullopt}});
        QVERIFY(!open().hasEdits());
    }

    void longRowsAreNotHeldInMemory()
    {
        const std::string text(1 << 20, 'x');
        RejectStore store = open();
        for (int line = 1; line <= 12; ++line)
            add(store, 1, line, {"Too long", {}}, 0, text);
        QVERIFY(open().ids().size() >= 8);
        store.flush();
        const QList<RejectedRow> page = store.rowsAfter(0, 1000);
        QVERIFY(!page.isEmpty() && page.size() < 12);
    }

    void aFullDiskLosesNoStoredRow()
    {
        RejectStore store = open();
        add(store, 1, 10);
        store.flush();
        add(store, 2, 20, {"Too long", {}}, 0, std::string(1 << 20, 'x'));
        std::optional<Failure> failure;
        {
            const FileSizeLimit limit(200'000);
            failure = failureOf([&] { store.flush(); });
        }
        QVERIFY2(failure.value().message.contains("rejected.sqlite"), failure->what());
        store.settle(1);
        QCOMPARE(storedLines(), Ids{10});
    }
};

ROWFERRY_TEST(RejectStoreTest);

} // namespace rowferry::test

#include "RejectStoreTest.moc"
