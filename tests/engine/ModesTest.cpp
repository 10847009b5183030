#include "tests/engine/Importing.h"
#include "tests/engine/OneAtATime.h"
#include "tests/support/TestMain.h"

#include <random>

namespace rowferry::test {

// A random table, file and set of options, with what the model makes of them.
class Scenario
{
public:
    using Item = OneAtATime::Item;

    Scenario(Target target, Mode mode, unsigned seed)
        : m_random(seed * 100 + static_cast<unsigned>(mode) * 10 + static_cast<unsigned>(target))
        , m_target(target)
    {
        OneAtATime::Schema& schema = model.schema;
        schema.uniqueCode = chance(75);
        schema.uniqueEmail = chance(40);
        schema.bossIsChecked = schema.uniqueCode && mode != Mode::Replace && chance(30);
        schema.caseless = target == Target::Mariadb || (target == Target::Sqlite && chance(50));
        m_hasTrigger = target == Target::Sqlite && chance(30);

        for (int count = chance(30) ? 0 : 25; count > 0; --count)
            model.apply(randomItem(), Mode::Insert, true);
        setUpSql = tableSql() + rowSql();

        profile = {.mode = mode, .key = needsKey(mode) ? QStringList{"code"} : QStringList()};
        if (mode == Mode::Replace)
            profile.maxRejects = 1000;
        else if (chance(20))
            profile.maxRejects = pick(8);
        const bool createMissing = chance(70);
        if (mode != Mode::Delete)
            profile.columns = {
                {.column = "group_id", .sources = {"grp"}, .lookup = Lookup{"grps", "name", createMissing}}};
        constexpr std::array<qint64, 3> chunkSizes{3, 17, 1000};
        load = {.connections = 2, .chunkRows = chunkSizes[seed % chunkSizes.size()], .portable = chance(30)};
        writeFile(createMissing);
    }

    QStringList expectedRows() const
    {
        QStringList rows;
        for (const Item& item : model.items)
            rows.append(cells(item, "<null>", "").join('|'));
        return rows;
    }

    OneAtATime model;
    QString setUpSql;
    Profile profile;
    LoadOptions load;
    QByteArray file;
    Counts counts;
    QList<qint64> rejectedLines;
    bool stopsAtLimit = false;

private:
    int pick(int count) { return static_cast<int>(m_random() % static_cast<unsigned>(count)); }
    bool chance(int percent) { return pick(100) < percent; }

    QString word(const QString& stem, int count, int percentEmpty)
    {
        return chance(percentEmpty) ? QString() : (chance(10) ? stem.toUpper() : stem) + QString::number(pick(count));
    }

    Item randomItem()
    {
        const QString quantity = chance(5) ? "many" : chance(10) ? "-1" : word("", 3, 10);
        Item item{word("c", 30, 3), word("e", 40, 50), quantity, word("g", 12, 40), word("c", 30, 70)};
        // MariaDB itself refuses to delete a row that is its own boss, and SQLite to insert one in another case.
        if (item.boss.compare(item.code, Qt::CaseInsensitive) == 0
            && (m_target == Target::Mariadb || item.boss != item.code))
            item.boss.clear();
        return item;
    }

    static QStringList cells(const Item& item, const QString& null, const QString& quote)
    {
        QStringList values{item.code, item.email, item.quantity, item.group, item.boss};
        for (QString& value : values)
            value = value.isEmpty() ? null : quote + value + quote;
        return values;
    }

    QString tableSql() const
    {
        const OneAtATime::Schema& schema = model.schema;
        const QString text = m_target == Target::Sqlite && schema.caseless ? "VARCHAR(9) COLLATE NOCASE" : "VARCHAR(9)";
        return QString(
                   "DROP TABLE IF EXISTS t; DROP TABLE IF EXISTS grps; CREATE TABLE grps (id {id}, name %1);"
                   "CREATE TABLE t (id {id}, code %1 NOT NULL %2, email %1 %3, quantity INTEGER CHECK (quantity >= 0),"
                   "group_id INTEGER, boss %1, colour VARCHAR(9) %4, FOREIGN KEY (group_id) REFERENCES grps (id) %5);")
                   .arg(text, schema.uniqueCode ? "UNIQUE" : "", schema.uniqueEmail ? "UNIQUE" : "",
                        schema.uniqueEmail ? "DEFAULT 'red'" : "",
                        schema.bossIsChecked ? ", FOREIGN KEY (boss) REFERENCES t (code)" : "")
            + (m_hasTrigger ? "CREATE TRIGGER veto BEFORE INSERT ON t WHEN NEW.quantity < 0 BEGIN SELECT "
                              "RAISE(ROLLBACK, 'no'); END;"
                            : "");
    }

    QString rowSql() const
    {
        QString sql;
        for (const QString& group : model.groups)
            sql += QString("INSERT INTO grps (name) VALUES ('%1');").arg(group);
        for (const Item& item : model.items) {
            QStringList values = cells(item, "NULL", "'");
            values[3] = QString("(SELECT id FROM grps WHERE name = %1)").arg(values[3]);
            sql += QString("INSERT INTO t (code, email, quantity, group_id, boss) VALUES (%1);").arg(values.join(", "));
        }
        return sql;
    }

    void writeFile(bool createMissing)
    {
        const bool deletes = profile.mode == Mode::Delete;
        if (profile.mode == Mode::Replace)
            model.items.clear();
        file = deletes ? "code,remark\n" : "code,email,quantity,grp,boss,remark\n";
        Item item;
        for (qint64 line = 2; line < 70; ++line) {
            if (line == 2 || chance(90))
                item = deletes ? Item{.code = randomItem().code} : randomItem();
            file += (deletes ? item.code : cells(item, "", "").join(',')).toUtf8() + ",x\n";
            if (stopsAtLimit)
                continue;
            const Outcome outcome = model.apply(item, profile.mode, createMissing);
            ++counts[outcome];
            if (outcome == Outcome::Rejected)
                rejectedLines.append(line);
            stopsAtLimit = profile.maxRejects && rejectedLines.size() > *profile.maxRejects;
        }
    }

    std::mt19937 m_random;
    const Target m_target;
    bool m_hasTrigger = false;
};

class ModesTest : public QObject
{
    Q_OBJECT

    static QStringList sorted(QStringList rows)
    {
        rows.sort();
        return rows;
    }

    static QStringList everything(const TestDatabase& database)
    {
        return database.rows("SELECT * FROM t ORDER BY id") + database.rows("SELECT * FROM grps ORDER BY id");
    }

    static void check(const Importing& importing, const Scenario& scenario)
    {
        const TestDatabase& database = importing.database;
        database.execute(scenario.setUpSql);
        const QStringList before = everything(database);
        ImportRequest request = importing.request(scenario.file, scenario.profile);
        request.load = scenario.load;
        request.undoable = true;

        ImportRecord record;
        for (const bool trial : {true, false}) {
            QCOMPARE(everything(database), before);
            request.dryRun = trial;
            record = importing.run(request);
            QVERIFY2(record.failure.has_value() == scenario.stopsAtLimit, qPrintable(summary(record)));
            QCOMPARE(importing.rejectedLines(record), scenario.rejectedLines);
            QCOMPARE(summary(record.counts()), summary(scenario.counts));
        }

        const QStringList rows = database.rows(
            "SELECT code, email, quantity, name, boss FROM t LEFT JOIN grps ON grps.id = group_id ORDER BY t.id");
        if (needsKey(scenario.profile.mode))
            QCOMPARE(sorted(rows), sorted(scenario.expectedRows()));
        else
            QCOMPARE(rows, scenario.expectedRows());
        QCOMPARE(sorted(database.rows("SELECT name FROM grps")), sorted(scenario.model.groups));

        const ImportRecord undone = importing.run(Job::Kind::Undo, record);
        QVERIFY2(undone.status == Status::Undone, qPrintable(summary(undone)));
        QCOMPARE(undone.undoCounts.value()[Outcome::Rejected], 0);
        QCOMPARE(everything(database), before);
    }

private slots:
    void matchOneRowAtATime_data()
    {
        QTest::addColumn<Target>("target");
        QTest::addColumn<Mode>("mode");
        for (const Target target : allTargets) {
            for (const QString& mode : allNames<Mode>())
                QTest::addRow("%s %s", nameOf(target), qPrintable(mode)) << target << *fromName<Mode>(mode);
        }
    }

    // A trial run and the real one both agree with the model, and undo gives back what was there.
    void matchOneRowAtATime()
    {
        QFETCH(const Target, target);
        QFETCH(const Mode, mode);
        const Importing importing(target);
        const int usualSeeds = target == Target::Sqlite ? 12 : target == Target::Odbc ? 3 : 6;
        const int seeds = std::max(usualSeeds, qEnvironmentVariableIntValue("ROWFERRY_TEST_SEEDS"));
        for (int seed = 1; seed <= seeds && !QTest::currentTestFailed(); ++seed) {
            const Scenario scenario(target, mode, static_cast<unsigned>(seed));
            check(importing, scenario);
            if (QTest::currentTestFailed())
                qInfo("Seed %d\n%s\n%s", seed, qPrintable(scenario.setUpSql.left(600)), scenario.file.constData());
        }
    }
};

ROWFERRY_TEST(ModesTest);

} // namespace rowferry::test

#include "ModesTest.moc"
