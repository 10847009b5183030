// What is particular to MariaDB and MySQL, on both write paths.

#include "core/model/Text.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestDatabase.h"
#include "tests/support/TestMain.h"

using namespace rowferry;
using namespace rowferry::test;

namespace {

// A table t with these columns, and the steps on it. Rows have one value, for the column v.
struct MysqlTable
{
    explicit MysqlTable(const QString& columns, const QString& engine = "InnoDB")
    {
        QFETCH_GLOBAL(bool, portable);
        server.execute("CREATE TABLE t (" + columns + ") ENGINE = " + engine);
        database = server.open({.portable = portable});
        table = *database->findTable("t");
        steps = database->steps(table);
        field = {{*table.columnIndex("v"), 0}};
        database->begin();
    }

    static std::vector<Row> rowsOf(const std::vector<Value>& values)
    {
        std::vector<Row> rows(values.size());
        std::iota(rows.begin(), rows.end(), values.data());
        return rows;
    }

    StepResult insert(const std::vector<Value>& values) { return steps->insert(field, rowsOf(values), nullptr); }
    Matches fetch(const std::vector<Value>& keys) { return steps->fetch(field, {field[0].columnIndex}, rowsOf(keys)); }

    TestDatabase server{Target::Mariadb};
    std::unique_ptr<Database> database;
    Table table;
    std::unique_ptr<TableSteps> steps;
    Fields field;
};

std::vector<Value> mysqlTexts(std::initializer_list<std::string_view> texts)
{
    std::vector<Value> values;
    for (const std::string_view text : texts)
        values.push_back(Value::ofText(text));
    return values;
}

} // namespace

class MysqlTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("portable");
        QTest::newRow("tuned") << false;
        QTest::newRow("portable") << true;
    }

    void readsTheCatalog()
    {
        const MysqlTable t(
            R"(id BIGINT UNSIGNED AUTO_INCREMENT PRIMARY KEY, v MEDIUMINT UNSIGNED NOT NULL, flag BOOLEAN,
            bits BIT(3), y YEAR, e ENUM('a', 'it''s', 'x,\\y'), price DOUBLE(8, 2), name CHAR(4) DEFAULT 'x', note TEXT,
            changed TIMESTAMP(3) NULL ON UPDATE CURRENT_TIMESTAMP(3), twice INT AS (v * 2), UNIQUE KEY head (note(5)))");
        const auto column = [&](const char* name) { return t.table.columns[*t.table.columnIndex(name)]; };
        QVERIFY(column("id").generatedId);
        QVERIFY(column("v").required());
        QCOMPARE(column("v").type.minimum, 0);
        QCOMPARE(column("v").type.maximum, 16'777'215);
        QVERIFY(column("flag").type.takesBooleans && !column("flag").hasDefault);
        QCOMPARE(column("flag").type.minimum, -128);
        QCOMPARE(column("bits").type.maximum, 7);
        QCOMPARE(column("y").type.minimum, 1901);
        QCOMPARE(column("e").type.members, QStringList({"a", "it's", "x,\\y"}));
        QCOMPARE(column("price").type.scale, 2);
        QVERIFY(column("name").type.padded && column("name").hasDefault && !column("name").comparesExactly);
        QCOMPARE(column("note").type.maxBytes, 65'535);
        QVERIFY(column("changed").type.zoned && column("changed").changesOnUpdate && !column("changed").computed);
        QCOMPARE(column("changed").type.scale, 3);
        QVERIFY(column("twice").computed);
        QVERIFY(t.table.uniqueKeys[0].primary && !t.table.uniqueKeys[1].plain);
        QVERIFY(t.table.canRollBack && !t.table.hasTriggers);
    }

    void showsARestrictedAccountWhatItMustKnow()
    {
        const TestDatabase server(Target::Mariadb);
        server.execute(R"(CREATE TABLE t (id {id}); CREATE TABLE old (a INT) ENGINE = MyISAM;
            CREATE TABLE a (t INT, FOREIGN KEY (t) REFERENCES t (id) ON DELETE CASCADE);
            CREATE TABLE b (t INT, FOREIGN KEY (t) REFERENCES t (id) ON UPDATE CASCADE);
            CREATE TRIGGER watch BEFORE INSERT ON t FOR EACH ROW SET @seen = 1)");
        const auto database = Database::open(server.addAccount("SELECT, INSERT, UPDATE"));
        const Table table = *database->findTable("t");
        QVERIFY(table.hasTriggers);
        QCOMPARE(table.referencedBy.size(), 2);
        QVERIFY(table.referencedBy[0].deleteChangesChildren && !table.referencedBy[1].deleteChangesChildren);
        QVERIFY(!database->findTable("old")->canRollBack);
    }

    void readsBackWhatItWrote_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<Value>("value");
        const auto row = [](const char* type, Value value) { QTest::newRow(type) << QString(type) << value; };
        static const std::string longText(70'000, 'x');
        row("BIGINT", Value::ofInteger(std::numeric_limits<qint64>::min()));
        row("BIGINT UNSIGNED", Value::ofText("18446744073709551615"));
        row("INT(5) ZEROFILL", Value::ofInteger(42));
        row("BIT(9)", Value::ofInteger(300));
        row("YEAR", Value::ofInteger(2024));
        row("FLOAT", Value::ofReal(1.2345678F));
        row("DOUBLE", Value::ofReal(0.1 + 0.2));
        row("DOUBLE(8,2)", Value::ofText("10.10"));
        row("DECIMAL(40,10)", Value::ofText("-123456789012345678901234567890.0000000010"));
        row("DECIMAL(6,2) ZEROFILL", Value::ofText("0.50"));
        row("DATE", Value::ofText("0000-00-00"));
        row("TIME(2)", Value::ofText("23:59:59.500000"));
        row("DATETIME(6)", Value::ofText("9999-12-31 23:59:59"));
        row("TIMESTAMP NULL", Value::ofText("2024-03-31 02:30:00"));
        row("VARCHAR(20)", Value::ofText(std::string_view("\xEF\xBB\xBF'\\\0?\"\n😀 ", 14)));
        row("VARCHAR(5) CHARACTER SET latin1", Value::ofText("größe"));
        row("VARCHAR(5) CHARACTER SET utf16", Value::ofText("a😀"));
        row("MEDIUMTEXT", Value::ofText(longText));
        row("ENUM('2', '1')", Value::ofText("1"));
        row("SET('a', 'b')", Value::ofText("a,b"));
        row("VARBINARY(5)", Value::ofText("é"));
        row("BLOB", Value::ofBlob("\xFF\x01'"));
    }

    void readsBackWhatItWrote()
    {
        QFETCH(QString, type);
        QFETCH(Value, value);
        MysqlTable t("id {id}, v " + type);
        // One row goes as SQL, many as an array, and an update through a derived table.
        QCOMPARE(t.insert({value}).done, 1);
        QCOMPARE(t.fetch({value}).counts[0], 1);
        std::vector<Value> many(40, value);
        many[0] = many[1] = Value::null();
        QCOMPARE(t.insert(many).done, 40);
        const std::array<Value, 4> changes{Value::null(), Value::ofInteger(2), value, Value::ofInteger(3)};
        const std::vector<Row> changedRows{&changes[0], &changes[2]};
        QCOMPARE(t.steps->update({{0, 1}}, t.field, changedRows, {}).done, 2);

        const std::vector ids{Value::ofInteger(1), Value::ofInteger(3), Value::ofInteger(41)};
        const Matches stored = t.steps->fetch({{0, 0}}, {1}, t.rowsOf(ids));
        QCOMPARE(stored.values, std::vector(3, value));
    }

    void comparesKeysAsTheColumnDoes_data()
    {
        QTest::addColumn<QString>("column");
        QTest::addColumn<QList<int>>("groups");
        for (const QString index : {"", " UNIQUE"}) {
            const auto row = [&](const QString& type, const QList<int>& groups) {
                QTest::newRow(qPrintable(type + index)) << type + index << groups;
            };
            row("VARCHAR(9) COLLATE utf8mb4_general_ci", {0, 0, 0, 0, 4, 5, 6});
            row("VARCHAR(9) COLLATE utf8mb4_unicode_ci", {0, 0, 0, 0, 0, 5, 6});
            row("VARCHAR(9) COLLATE utf8mb4_bin", {0, 1, 0, 3, 4, 5, 6});
            row("VARCHAR(9) COLLATE latin1_general_ci", {0, 0, 0, 3, 4, 5, 6});
            row("VARBINARY(9)", {0, 1, 2, 3, 4, 5, 6});
        }
    }

    void comparesKeysAsTheColumnDoes()
    {
        QFETCH(QString, column);
        QFETCH(QList<int>, groups);
        MysqlTable t("v " + column);
        const std::vector<Value> keys = mysqlTexts({"a", "A", "a ", "á", "a\u00A0", "?", "東"});
        QCOMPARE(t.steps->groupKeys(t.field, t.rowsOf(keys)), std::vector<size_t>(groups.begin(), groups.end()));

        QCOMPARE(t.insert(mysqlTexts({"a", "?"})).done, 2);
        const Matches matches = t.fetch(keys);
        for (int index = 0; index < groups.size(); ++index)
            QCOMPARE(matches.counts[index], groups[index] == 0 || groups[index] == 5);
        const std::vector<Value> removed = mysqlTexts({"a", "?"});
        QCOMPARE(t.steps->remove(t.field, t.rowsOf(removed), {}).done, 2);
    }

    void refusesWhatTheServerWouldBend_data()
    {
        QTest::addColumn<QString>("column");
        QTest::addColumn<Refusal::Kind>("kind");
        QTest::newRow("character set") << "VARCHAR(9) CHARACTER SET latin1" << Refusal::Kind::BadValue;
        QTest::newRow("length") << "VARCHAR(2)" << Refusal::Kind::BadValue;
        QTest::newRow("check") << "VARCHAR(9) CHECK (CHAR_LENGTH(v) < 3)" << Refusal::Kind::Check;
    }

    void refusesWhatTheServerWouldBend()
    {
        QFETCH(QString, column);
        MysqlTable t("v " + column);
        std::vector<Value> values(100, Value::ofText("ok"));
        values[70] = Value::ofText("ok東");
        const StepResult result = t.insert(values);
        QVERIFY(result.refusal);
        QTEST(result.refusal->kind, "kind");
        QCOMPARE(result.hint.value_or(70), 70);
        QCOMPARE(t.database->select("SELECT COUNT(*) FROM t")[0][0].toULongLong(), result.done);
    }

    void blamesARowTooLargeToSend()
    {
        MysqlTable t("v LONGTEXT");
        const std::string huge(t.server.rows("SELECT @@max_allowed_packet")[0].toULongLong(), 'x');
        const StepResult result = t.insert(mysqlTexts({"a", huge, "b"}));
        QCOMPARE(result.done, 1);
        QCOMPARE(result.suspects, 1);
        QCOMPARE(t.insert(mysqlTexts({"b"})).done, 1);
    }

    void knowsWhatWentIntoATableThatCannotRollBack()
    {
        const bool hasAria = !TestDatabase(Target::Mariadb).rows("SHOW VARIABLES LIKE 'aria%'").isEmpty();
        MysqlTable t("v VARCHAR(1) UNIQUE", hasAria ? "Aria" : "MyISAM");
        const std::vector<Value> values = mysqlTexts({"a", "b", "a", "c"});
        QCOMPARE(t.insert(values).done, 2);
        QCOMPARE(t.steps->remove(t.field, t.rowsOf(mysqlTexts({"b"})), {}).done, 1);
        t.database->commit();
        QCOMPARE(t.server.rows("SELECT v FROM t"), QStringList("a"));
    }

    void overridesALaxServer()
    {
        const TestDatabase server(Target::Mariadb);
        server.execute("SET GLOBAL sql_mode = 'NO_BACKSLASH_ESCAPES', GLOBAL time_zone = '+02:00'");
        MysqlTable t("id INT AUTO_INCREMENT PRIMARY KEY, v VARCHAR(2), at TIMESTAMP NULL");
        server.execute("SET GLOBAL sql_mode = DEFAULT, GLOBAL time_zone = DEFAULT");

        QVERIFY(t.insert(mysqlTexts({"abc"})).refusal);
        const std::array row{Value::ofInteger(0), Value::ofText("\\'"), Value::ofText("1970-01-02 00:00:00")};
        QCOMPARE(t.steps->insert({{0, 0}, {1, 1}, {2, 2}}, std::vector{row.data()}, nullptr).done, 1);
        t.database->commit();
        QCOMPARE(t.server.rows("SELECT id, v, UNIX_TIMESTAMP(at) FROM t"), QStringList("0|\\'|86400"));
    }

    void leavesNoGapsInGeneratedIds()
    {
        MysqlTable t("id SMALLINT AUTO_INCREMENT PRIMARY KEY, v INT");
        for (int batch = 0; batch < 3; ++batch)
            QCOMPARE(t.insert(std::vector(1100, Value::ofInteger(1))).done, 1100);
        QCOMPARE(t.database->select("SELECT MAX(id) FROM t")[0][0].toInt(), 3300);
    }

    void sendsNoLocalFile()
    {
        const Scratch scratch;
        const MysqlTable t("v TEXT");
        QVERIFY(failureOf(
            [&] { t.database->execute("LOAD DATA LOCAL INFILE ? INTO TABLE t", {scratch.write("a", "a\n")}); }));
        QVERIFY(!t.database->hasRows(t.table.name));
    }
};

ROWFERRY_TEST(MysqlTest);

#include "MysqlTest.moc"
