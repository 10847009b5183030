#include "core/engine/ExportRejects.h"
#include "tests/engine/Importing.h"
#include "tests/support/TestMain.h"

namespace rowferry::test {

// What goes out of a table or an import, by replace, undo or export, and has to come back the same.
class RoundTripTest : public QObject
{
    Q_OBJECT

private slots:
    void anExportKeepsItsFilesConventions_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("stored");
        for (const char* name : {"out.csv", "out.xlsx"}) {
            QTest::addRow("comma, %s", name) << name << "1,\"2,5\",31/01/2024\n2,1.234,01/02/2024\n"_qba
                                             << "1234|2024-02-01";
            QTest::addRow("point, %s", name) << name << "1,2.5,01/31/2024\n2,1.234,01/02/2024\n3,\"1,5\",\n"_qba
                                             << "1.234|2024-01-02";
        }
    }

    void anExportKeepsItsFilesConventions()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, rows);
        QFETCH(const QString, stored);
        const Importing importing(Target::Sqlite);
        importing.database.execute(
            "CREATE TABLE t (id INTEGER PRIMARY KEY, n NUMERIC, d DATE); INSERT INTO t (id) VALUES (2)");
        exportRejects(importing.history, importing.run(importing.request("id,n,d\n" + rows)),
                      {importing.scratch.path(name)});
        importing.run(importing.request(importing.scratch.read(name), {.mode = Mode::Update}, name));
        QCOMPARE(importing.database.rows("SELECT n, d FROM t WHERE id = 2"), QStringList{stored});
    }

    void replacesParentsWithTheirChildren_data() { addTargetRows(); }
    void replacesParentsWithTheirChildren()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        importing.database.execute(
            "CREATE TABLE t (id INTEGER PRIMARY KEY, boss INTEGER, FOREIGN KEY (boss) REFERENCES t (id));"
            "CREATE TABLE a (id INTEGER PRIMARY KEY, t INTEGER, FOREIGN KEY (t) REFERENCES t (id));"
            "CREATE TABLE b (id INTEGER PRIMARY KEY, a INTEGER, FOREIGN KEY (a) REFERENCES a (id) ON DELETE CASCADE);"
            "INSERT INTO t VALUES (1, NULL), (2, 1); INSERT INTO a VALUES (3, 2); INSERT INTO b VALUES (4, 3)");
        const QString chain = "SELECT b.id, a.id, t.id, t.boss FROM b JOIN a ON a.id = b.a JOIN t ON t.id = a.t";
        ImportRequest request = importing.request("id,boss\n5,\n6,5\n", {.mode = Mode::Replace});
        const std::optional<Failure> refusal = importing.run(request).failure;
        QVERIFY(refusal && refusal->kind == Failure::Kind::NeedsDecision);
        QVERIFY(refusal->message.contains("refer to it: a."));

        request.files += importing.request("id,t\n7,6\n", {.table = "a", .mode = Mode::Replace}, "a.csv").files;
        request.files += importing.request("id,a\n8,7\n", {.table = "b", .mode = Mode::Replace}, "b.csv").files;
        request.undoable = true;
        const ImportRecord record = importing.run(request);
        QCOMPARE(summary(record), "4 inserted");
        QCOMPARE(importing.database.rows(chain), QStringList{"8|7|6|5"});
        importing.run(Job::Kind::Undo, record);
        QCOMPARE(importing.database.rows(chain), QStringList{"4|3|2|1"});
    }

    void undoesByAKeyThatMayBeEmpty_data() { addTargetRows(); }
    void undoesByAKeyThatMayBeEmpty()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        importing.database.execute(
            "CREATE TABLE t (code VARCHAR(9) UNIQUE, n INTEGER); CREATE TABLE u (code VARCHAR(9), n INTEGER);"
            "INSERT INTO t VALUES (NULL, 0); INSERT INTO u VALUES (NULL, 0)");
        for (const Profile& profile : {Profile{.table = "t"}, Profile{.table = "u", .key = {"code"}}}) {
            ImportRequest request = importing.request("code,n\na,1\n,2\n,3\nb,4\n", profile);
            request.undoable = true;
            const ImportRecord undone = importing.run(Job::Kind::Undo, importing.run(request));
            QCOMPARE(summary(undone.undoCounts.value_or(Counts())), "2 deleted, 2 rejected");
            QCOMPARE(importing.database.rows("SELECT n FROM " + profile.table + " ORDER BY n").join(""), "023");
        }
    }
};

ROWFERRY_TEST(RoundTripTest);

} // namespace rowferry::test

#include "RoundTripTest.moc"
