#pragma once

#include "tests/support/Scratch.h"
#include "tests/support/TestDatabase.h"
#include "tests/support/TestMain.h"

#include <deque>
#include <map>

namespace rowferry::test {

// One target with one write path. Over ODBC, the path that is not `portable` knows which database it has reached.
struct Way
{
    Target target = Target::Sqlite;
    bool portable = false;
};

// Data rows with a column "way". With no targets named, all of them.
void addWays(const QList<Target>& targets = {});

// A Value written as a literal: 1, 1.5, "text" or nullptr.
struct Cell
{
    Cell(int integer);
    Cell(qint64 integer);
    Cell(double real);
    Cell(const char* text);
    Cell(std::string text);
    Cell(std::nullptr_t);

    Value value;
    std::optional<std::string> text;
};

// Rows for a step. Their slots follow the order of the cells.
class Given
{
public:
    Given(std::initializer_list<std::vector<Cell>> rows = {});
    Q_DISABLE_COPY_MOVE(Given)

    void add(const std::vector<Cell>& cells);
    operator Rows() const { return m_rows; }

private:
    Arena m_arena;
    std::deque<std::vector<Value>> m_values;
    std::vector<Row> m_rows;
};

// The steps on the table t that `sql` makes, in an open transaction.
struct Workbench
{
    Workbench(Way way, const QString& sql);

    void connect(const Connection& connection, OpenOptions options = {});
    Fields fields(const QString& names, int firstSlot = 0) const; // "a,b"
    std::vector<int> columns(const QString& names) const;
    const Column& column(const QString& name) const;

    StepResult insert(const QString& names, Rows rows, std::vector<qint64>* newIds = nullptr) const;
    // Fetches the handles first. Each row holds the key, and then the changed values.
    StepResult update(const QString& key, const QString& changed, Rows rows) const;
    StepResult remove(const QString& key, Rows rows) const;
    // For each key: its values with "|" between them, "none" or "several".
    QStringList fetch(const QString& key, const QString& names, Rows rows) const;
    // Inserts all the rows that the database takes, and returns its refusals of the others by their index.
    std::map<size_t, Refusal> insertWhatFits(const QString& names, Rows rows) const;

    QStringList committed(const QString& sql) const; // Commits, asks from another connection, and begins again.

    Way way;
    TestDatabase server;
    std::unique_ptr<Database> database;
    Table table;
    std::unique_ptr<TableSteps> steps;
};

} // namespace rowferry::test

Q_DECLARE_METATYPE(rowferry::test::Way)
