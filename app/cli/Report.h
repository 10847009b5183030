#pragma once

#include "core/history/History.h"

namespace rowferry::cli {

enum class Exit { Done = 0, Failed = 1, NeedsDecision = 2, RowsRejected = 3 };

// An import, or its undo, as the command line reports it.
class Report
{
public:
    enum class Subject { Import, Undo };

    Report(History history, ImportRecord record, Subject subject = Subject::Import);

    Exit exit() const;
    const Counts& counts() const { return m_counts; }
    QJsonObject json() const;

    // Each puts the failure, if there is one, on standard error.
    void printJson() const;
    void printText(const QStringList& exportPaths = {}) const;
    void printFailure() const;

private:
    void printRejectedRows(const QStringList& exportPaths) const;

    History m_history;
    ImportRecord m_record;
    Subject m_subject;
    Counts m_counts;
};

// For a call that fails with no import to show.
Exit reportFailure(const Failure& failure, bool asJson);

// Throws a Failure for an id that the history does not know.
ImportRecord requireImport(const History& history, const ImportId& id);

} // namespace rowferry::cli
