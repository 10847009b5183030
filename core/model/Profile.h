#pragma once

#include "core/model/ReadOptions.h"
#include "core/model/Table.h"

namespace rowferry {

enum class Mode { Insert, SkipExisting, Upsert, Update, Delete, Replace };

inline bool needsKey(Mode mode)
{
    return mode != Mode::Insert && mode != Mode::Replace;
}

struct Transform
{
    enum class Kind { Lower, Upper, Trim, Round, Truncate, Default, Replace, Extract, Date };

    Kind kind = Kind::Trim;
    QString argument; // The default, the text to replace, or the pattern.
    QString replacement;

    bool operator==(const Transform&) const = default;
};

struct Rule
{
    enum class Kind { Required, Email, Url, Unique, Min, Max, MaxLength, Pattern, OneOf };

    Kind kind = Kind::Required;
    QStringList arguments; // One, or OneOf's choices.

    bool operator==(const Rule&) const = default;
};

struct Lookup
{
    QString table;
    QString matchColumn;
    bool createMissing = false;

    bool operator==(const Lookup&) const = default;
};

// One line of a value table. `from` matches a whole cell, in any case.
struct Substitution
{
    QString from;
    QString to;

    bool operator==(const Substitution&) const = default;
};

// How one column of the table is filled.
struct ColumnMapping
{
    QString column;

    // With no sources, no fixed value and not left out, the column is matched by name.
    QStringList sources; // Several are joined.
    QString joiner = QStringLiteral(" ");
    std::optional<QString> fixedValue;
    bool leftOut = false;

    QList<Substitution> valueTable; // Applied before the transforms.
    QList<Transform> transforms;
    QList<Rule> rules;
    std::optional<Lookup> lookup;
    bool keepIfBlank = false;

    // This column's own conventions, which override the file's.
    std::optional<DecimalMark> decimalMark;
    std::optional<DateOrder> dateOrder;
    std::optional<QString> currency; // The one sign that its amounts may have; an empty string for none.

    std::optional<ColumnType> newType; // In a new table, in place of the type that the file suggests.

    bool hasTransform(Transform::Kind kind) const;
    bool hasRule(Rule::Kind kind) const;
    bool operator==(const ColumnMapping&) const = default;
};

// Keeps the records whose cell in `source` is `text`.
struct RowFilter
{
    QString source;
    QString text;

    bool operator==(const RowFilter&) const = default;
};

// Everything about an import except the file and the database. The window and the command line both fill one in.
struct Profile
{
    QString name;
    QStringList headers; // Of the file that it was made from: a dropped file finds its profile by them.
    QString lastConnection; // A saved connection's name, or a URL without a password.

    ReadOptions reading;

    QString table; // NAME or SCHEMA.NAME. The file's base name when empty.
    bool create = false; // If the table is missing.
    QList<ColumnMapping> columns; // Only those with something to say.
    QStringList ignoredSources;
    QList<RowFilter> filters; // A record passes if, for each source named here, one of its texts matches.

    Mode mode = Mode::Insert;
    QStringList key;
    bool atomic = false;
    std::optional<qint64> maxRejects;

    // Only in Plan::settled, which holds for one file alone: nothing is left to match by name or to read ahead for.
    bool isSettled = false;

    bool isAllOrNothing() const { return atomic || mode == Mode::Replace; }
    std::optional<qint64> rejectLimit() const { return maxRejects || !isAllOrNothing() ? maxRejects : 0; }

    const ColumnMapping* findMapping(const QString& column) const;
    ColumnMapping& mapping(const QString& column); // Adds it if missing.

    bool operator==(const Profile&) const = default;
};

} // namespace rowferry
