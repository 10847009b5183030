#pragma once

#include "core/engine/Job.h"
#include "core/model/RejectedRow.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestDatabase.h"

namespace rowferry::test {

// Runs the engine on one database, with a history of its own.
class Importing
{
public:
    explicit Importing(Target target);

    // Into the table t, unless the profile names another.
    ImportRequest request(const QByteArray& content, Profile profile = {}, const QString& fileName = "in.csv") const;
    ImportRecord run(const ImportRequest& request) const;
    ImportRecord run(Job::Kind kind, const ImportRecord& record, std::optional<std::vector<qint64>> rowIds = {}) const;

    QList<RejectedRow> rejectedRows(const ImportRecord& record, bool leftAloneByUndo = false) const;
    QList<qint64> rejectedLines(const ImportRecord& record) const;

    const Scratch scratch;
    const History history;
    const TestDatabase database;
};

// Such as "2 inserted, 1 rejected", or the message if the job failed.
QString summary(const Counts& counts);
QString summary(const ImportRecord& record);

// A data row for each real database.
void addTargetRows();

} // namespace rowferry::test
