#pragma once

#include "core/target/SqlDatabase.h"

#include <QCache>

#include <functional>

namespace rowferry {

// The steps as multi-row prepared statements through QSqlQuery. A tuned path overrides those that it can do faster.
//
// Statements call the table t, and the rows that they are given k, with the columns n (the row's index), c0, c1...
class PortableSteps : public TableSteps
{
public:
    PortableSteps(SqlDatabase& database, Table table);
    ~PortableSteps() override;

    StepResult insert(const Fields& fields, Rows rows, std::vector<qint64>* newIds) override;
    bool takesAbsent() const override { return m_dialect.traits().takesDefaultAsValue; }
    StepResult insertWithAbsent(const Fields& fields, Rows rows, std::vector<qint64>* newIds) final;
    StepResult update(const Fields& key, const Fields& changed, Rows rows, std::span<const Value> handles) override;
    StepResult remove(const Fields& key, Rows rows, std::span<const Value> handles) override;
    Matches fetch(const Fields& key, const std::vector<int>& columnIndexes, Rows rows) override;
    void scan(const std::vector<int>& columnIndexes, const std::function<void(const Matches&)>& onPage) override;
    std::vector<size_t> groupKeys(const Fields& key, Rows rows) override;
    std::vector<Value> normalise(Field field, Rows rows, Arena& arena) override;
    std::optional<Suspects> suspectsOf(const QString& check, const Fields& fields, Rows rows) override;

protected:
    // How much one statement takes. It always takes one row.
    struct Capacity
    {
        static constexpr size_t anySize = std::numeric_limits<size_t>::max();

        size_t rows = 1;
        size_t bytes = anySize;
        size_t (*trim)(size_t rowCount) = nullptr; // For a write: how many to take, of the rows that fit.
    };

    // A SELECT over k. Its first column is k.n, and the others hold values like those of `columns`.
    struct Question
    {
        Fields inputs;
        std::function<QString(const QString& source)> sql;
        QList<Column> columns;
        bool manyAnswers = false; // There may be far more than one for each row.
    };

    using Answer = std::function<void(size_t rowIndex, const Value* values)>;
    using Statement = std::function<qint64(Rows part)>; // Returns the rows that it matched.

    // Cuts the rows into statements, each of which is written whole or not at all, and stops at the first refusal.
    StepResult write(const Fields& fields, Rows rows, Capacity capacity, const Statement& statement);
    // By default under a savepoint. Throws a DatabaseFailure for a refusal; returns false for a wrong count.
    virtual bool writeWhole(Rows part, const Statement& statement);

    // The column that fetch() gives as a row's handle, with its name as SQL.
    virtual std::optional<Column> handleColumn() const { return std::nullopt; }
    virtual QString selectMatches(const Dialect::Join& join, const QString& selectList) const;

    // Asks about one statement's worth of rows, keeping the text of the values in `arena`.
    virtual void askOnce(const Question& question, Rows part, Arena& arena, const Answer& answer);
    virtual Capacity questionCapacity(const Question& question) const { return capacityFor(question.inputs); }
    // Asks about all the rows. One whose value the database refuses gets no answer.
    void ask(const Question& question, Rows rows, Arena& arena, const Answer& answer);

    Capacity capacityFor(const Fields& fields) const;
    static size_t rowsThatFit(const Fields& fields, Rows rows, Capacity capacity);
    static Fields joined(Fields first, const Fields& second);

    const Column& column(Field field) const { return m_table.columns[field.columnIndex]; }
    QStringList quotedColumns(const Fields& fields) const;
    QStringList readColumns(const std::vector<int>& columnIndexes, QList<Column>& columns) const;
    QString stored(int columnIndex) const; // t."name"
    static QString given(size_t fieldIndex); // k.c0
    bool isUnique(const Fields& key) const; // And so has an index.
    std::optional<int> omittedId(const Fields& fields) const; // The generated id's column, unless it is among them.
    Dialect::Join joinOn(const Fields& key, const QString& source) const;
    QString updateSql(const Fields& key, const Fields& changed, Dialect::Join join) const; // k holds both, in order.
    QString insertSql(const Fields& fields, Rows rows = {}) const; // With no rows, for any one that lacks no value.
    QString keyCondition(const Fields& key) const; // "a" = ? AND "b" = ?
    static StepResult asRemoval(StepResult result); // Some databases have one error for both ends of a foreign key.

    SqlDatabase& m_database;
    const Dialect& m_dialect;
    const Table m_table;
    const QString m_quotedTable;

private:
    enum class Absent { AsNull, LeftOut };
    QSqlQuery& run(const QString& sql, const Fields& fields, Rows rows, Absent absent = Absent::AsNull);
    QString source(const Fields& fields, size_t rowCount) const;
    void askOrHalve(const Question& question, Rows part, size_t offset, Arena& arena, const Answer& answer);
    Refusal refusalOf(const DatabaseError& error) const;

    QCache<QString, QSqlQuery> m_prepared;
};

} // namespace rowferry
