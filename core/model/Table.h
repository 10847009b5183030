#pragma once

#include <QStringList>

#include <limits>
#include <optional>

namespace rowferry {

// What a column can hold exactly.
struct ColumnType
{
    // Other is for the database to judge (UUID, JSON, arrays): it travels as text.
    enum class Kind { Text, Integer, Decimal, Float, Boolean, Date, Time, Timestamp, Other };

    Kind kind = Kind::Text;

    std::optional<qint64> maxCharacters; // Text, in code points.
    std::optional<qint64> maxBytes; // Text.
    bool padded = false; // CHAR(n): spaces at the end do not read back.
    bool refusesNul = false; // Text and Other.
    bool needsAllBytes = false; // BINARY(n), which would fill up a shorter text with NULs.
    QStringList members; // Text: an enum's.
    bool listsMembers = false; // SET: any of the members, with commas between.

    qint64 minimum = std::numeric_limits<qint64>::min(); // Integer. An unsigned Decimal or Float has 0.
    qint64 maximum = std::numeric_limits<qint64>::max();
    bool takes64UnsignedBits = false; // Integer: BIGINT UNSIGNED. A Value above `maximum` is Text.
    bool takesBooleans = false; // Integer: TINYINT(1).

    std::optional<int> precision; // Decimal.
    std::optional<int> scale; // Decimal. For Time and Timestamp, the digits of a second (6 when empty).
    bool storedAsDouble = false; // Decimal on SQLite: only 64-bit integers and what a double gives back fit.
    bool singlePrecision = false; // Float.
    bool zoned = false; // Timestamp.

    bool isNumber() const { return kind == Kind::Integer || kind == Kind::Decimal || kind == Kind::Float; }
    bool isMoment() const { return kind == Kind::Date || kind == Kind::Time || kind == Kind::Timestamp; }
    bool operator==(const ColumnType&) const = default;
};

struct Column
{
    QString name;
    ColumnType type;
    QString declaredType; // In the database's own SQL.
    bool nullable = true;
    bool hasDefault = false; // Other than NULL.
    bool generatedId = false; // Serial, identity, auto-increment or rowid: filled in when left out.
    bool computed = false;
    bool changesOnUpdate = false; // ON UPDATE CURRENT_TIMESTAMP.
    bool comparesExactly =
        true; // False where values that differ as Values can be equal, as under a caseless collation.

    // For the database's own folder.
    QString baseType; // What a parameter is cast to: no domain, length or scale.
    QString collation;
    bool insertOnly = false; // GENERATED ALWAYS AS IDENTITY: no update may name it.

    bool required() const { return !nullable && !hasDefault && !generatedId && !computed; }
};

struct TableName
{
    QString schema; // Empty for the connection's own.
    QString name;

    QString display() const { return schema.isEmpty() ? name : schema + u'.' + name; }
    bool operator==(const TableName&) const = default;
};

struct UniqueKey
{
    QString name;
    QList<int> columnIndexes; // Those that it involves. Where that is unknown, all of the table's.
    bool primary = false;
    bool plain = true; // False for a partial, prefix or expression index, which cannot serve as a key.
};

struct ForeignKey
{
    QString name;
    TableName child;
    QStringList childColumns;
    TableName parent;
    QStringList parentColumns;
    bool deleteChangesChildren = false; // ON DELETE CASCADE, SET NULL or SET DEFAULT.
};

struct Table
{
    TableName name;
    QList<Column> columns;
    QList<UniqueKey> uniqueKeys; // The primary key first.
    QList<ForeignKey> foreignKeys; // Where this table is the child.
    QList<ForeignKey> referencedBy;
    bool hasTriggers = false; // Its own or its partitions', or rules; not those that enforce foreign keys.
    bool canRollBack = true;
    bool showsAllRows = true; // False where row-level security may hide rows that constraints still see.
    bool declaresConflictClause = false; // SQLite's ON CONFLICT.

    std::optional<int> columnIndex(const QString& columnName) const;
    bool isUnique(const QList<int>& columnIndexes) const; // Whether they hold all of a plain key, and so have an index.
};

// What a new table can be like on one database.
struct DatabaseLimits
{
    int maxNameBytes = 63;
    int maxColumns = 1600;
    int maxDecimalPrecision = 38;
    int maxDecimalScale = 30;
    bool decimalsAreDoubles = false;
    bool namesAreBasicPlane = false; // No character beyond U+FFFF, such as an emoji.
    QStringList reservedColumnNames; // In lower case. Not even quoting frees them.
};

} // namespace rowferry
