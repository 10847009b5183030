#pragma once

#include "core/mapping/ColumnNames.h"
#include "core/model/Plan.h"
#include "core/source/Source.h"

namespace rowferry {

class Database;

// A plan in the making, which each step of planning adds to.
struct Draft
{
    Draft(const Profile& profile, const SourceInfo& source, bool knowsAllFileColumns);

    const Profile& profile; // As the user gave it: names may be spelled loosely. Answers edit this form.
    Plan plan;
    QList<ColumnMapping> mappings; // One for each column of the table, with exact names.
    QHash<QString, QString> spellings; // Of each column in the last of the profile's mappings for it, which wins.
    NameIndex fileColumns;
    std::vector<bool> ignored; // For each of the file's columns.

    bool knowsAllFileColumns;
    bool wantsLateColumns = false; // A field that only later records have could change the plan.
    bool wantsWholeFile = false; // Even when every convention is settled.

    const Column& columnOf(const PlannedColumn& planned) const { return plan.table.columns[planned.columnIndex]; }
    QStringList tableColumnNames() const;
    std::optional<int> slotOf(int columnIndex) const;
    bool hasQuestionAbout(const QString& column) const;

    // The file's columns that are neither ignored nor in any mapping.
    QStringList freeFileColumns() const;

    void ask(Question question) { plan.questions.append(std::move(question)); }
    // For a question that a column further on in the file would settle.
    void askUnlessColumnsFollow(Question question);

    Question::Answer editing(const QString& column, QString label, std::function<void(ColumnMapping&)> edit) const;
    Question::Answer usingSource(const QString& column, const QString& source) const;
    Question::Answer leavingOut(const QString& column) const;
};

// The few names worth offering in place of `name`.
QStringList likelyNames(const QString& name, const QStringList& candidates);

// For a message: a, b, c. A long list is cut short.
QString listOf(const QStringList& names);

} // namespace rowferry
