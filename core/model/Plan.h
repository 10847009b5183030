#pragma once

#include "core/model/Profile.h"

#include <functional>

namespace rowferry {

// Something that only the user can settle. Nothing is written while one is open.
struct Question
{
    struct Answer
    {
        QString label;
        std::function<void(Profile&)> apply;
    };

    QString text; // Quotes the user's data and names no option.
    QString commandLineHint; // A sentence with the option that settles it.
    QString column; // The table's column that it concerns, if one.
    QList<Answer> answers; // May be empty: then the set-up has to be changed.
};

struct PlannedLookup
{
    Table parent;
    int matchColumnIndex = 0;
    int idColumnIndex = 0;
    bool createMissing = false;
};

// A column that the import writes or matches on.
struct PlannedColumn
{
    enum class Origin { File, Fixed, CreatedAt, UpdatedAt };

    int columnIndex = 0; // In the table.
    Origin origin = Origin::File;
    QList<int> sourceIndexes; // Among the file's columns.
    ColumnMapping mapping; // With its conventions settled.
    ColumnType type; // What cells are converted to. With a lookup, that is the type of the parent's match column.
    std::optional<PlannedLookup> lookup;
    QString typeReason; // In a new table: "Text, because 03715 starts with a zero".
};

// A profile worked out against one file and one table.
struct Plan
{
    // With all that was detected, matched or surveyed written out: planning again from it gives this plan
    // without reading ahead, which is how an import resumes.
    Profile settled;
    QStringList fileColumns;
    Table table;
    bool createsTable = false;
    QList<PlannedColumn> columns; // In table order. A row has one value, or slot, for each.
    QList<int> keySlots; // In the modes that need a key.
    QStringList unusedFileColumns;
    QList<Question> questions;
    QStringList notes;
    std::optional<qint64> recordCount; // Where planning read the whole file.
};

} // namespace rowferry
