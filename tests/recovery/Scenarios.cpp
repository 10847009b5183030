#include "tests/recovery/Scenarios.h"

#include <random>

namespace rowferry::test {
namespace {

QString amountFor(int record)
{
    if (record % 17 == 0)
        return "none";
    return record % 23 == 0 ? "-1" : QString::number(record % 5);
}

} // namespace

QList<QStringList> notesTable(int recordCount)
{
    QList<QStringList> table{{"n", "amount", "note"}};
    for (int record = 1; record <= recordCount; ++record)
        table.append({QString::number(record), amountFor(record), QString("größe %1").arg(record)});
    return table;
}

QByteArray csvOf(const QList<QStringList>& table)
{
    QByteArray csv;
    for (const QStringList& row : table)
        csv += row.join(',').toUtf8() + '\n';
    return csv;
}

Scenario insertScenario(int recordCount)
{
    QList<QStringList> table = notesTable(recordCount);
    for (int record = 13; record <= recordCount; record += 13)
        table[record].last() = "\"two\nlines\"";
    for (int record = 41; record <= recordCount; record += 41)
        table[record].append("one too many");
    return {.schema = "CREATE TABLE t (n INTEGER, amount INTEGER CHECK (amount >= 0), note VARCHAR(40))",
            .content = csvOf(table),
            .contents = "SELECT n, amount, note FROM t ORDER BY n"};
}

Scenario upsertScenario(int recordCount)
{
    std::minstd_rand random(7);
    QList<QStringList> table{{"name", "category", "amount", "n"}};
    for (int record = 1; record <= recordCount; ++record) {
        const unsigned item = random() % (recordCount / 2);
        table.append(
            {QString("item %1").arg(item), QString("group %1").arg(item % 2 ? item : 0), amountFor(record), "1"});
    }
    return {.schema = R"(CREATE TABLE categories (id {id}, name VARCHAR(40) NOT NULL UNIQUE);
                CREATE TABLE t (id {id}, name VARCHAR(40) NOT NULL, category_id INTEGER NOT NULL, n INTEGER,
                    amount INTEGER CHECK (amount >= 0), UNIQUE (name, category_id),
                    FOREIGN KEY (category_id) REFERENCES categories (id));
                INSERT INTO categories (name) VALUES ('group 0');
                INSERT INTO t (name, category_id, amount, n)
                SELECT item, id, 9, 0 FROM categories,
                    (SELECT 'item 0' AS item UNION SELECT 'item 2' UNION SELECT 'item 4' UNION SELECT 'untouched') items)",
            .content = csvOf(table),
            .options = {"--mode", "upsert", "--key", "name,category_id", "--map", "category=category_id", "--lookup",
                        "category_id=categories.name", "--create-missing", "category_id"},
            .contents =
                "SELECT c.name, t.name, amount, n FROM categories c LEFT JOIN t ON c.id = category_id ORDER BY 1, 2"};
}

} // namespace rowferry::test
