#pragma once

#include "core/engine/plan/Planner.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestDatabase.h"

namespace rowferry::test {

// Plans a file into the table `t` and converts it, but writes nothing.
class Rehearsal
{
public:
    // Without `sql`, the table is a new one.
    Rehearsal(const QString& sql, const QByteArray& content, const QString& fileName = "in.csv",
              Target target = Target::Sqlite);

    Profile profile{.table = "t"};
    PlanningOptions options;
    const TestDatabase database;

    std::unique_ptr<Source> open() const;
    Plan plan() const;
    Plan answer(const QString& label); // That of the first question.

    // Each row as its values with "|" between them, or as <skipped>, or as its reason in angle brackets.
    QStringList rows(const Plan& plan) const;
    QStringList rows() const { return rows(plan()); }

private:
    Scratch m_scratch;
    QString m_path;
};

// All questions, with their hints.
QString questionsOf(const Plan& plan);

// Each planned column as "column<source+source".
QStringList pairsOf(const Plan& plan);

} // namespace rowferry::test
