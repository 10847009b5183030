#pragma once

#include "core/model/Plan.h"
#include "core/source/Source.h"

namespace rowferry {

class Database;

struct PlanningOptions
{
    enum class Depth {
        Sample, // The first records only, for a quick preview: what they leave open is neither asked nor final.
        Thorough, // Reads ahead as far as the import's rules demand.
    };

    Depth depth = Depth::Thorough;
    std::optional<int> workers;
    std::stop_token stop;
    std::function<void(double fractionRead)> onProgress;
    QList<TableName> replacedTables; // All that the import empties, so that their rows stand in no one's way.
};

// The table that a file goes to unless the profile names one: its name without folder or endings.
QString defaultTableName(const QString& path);

// Works out `profile`, whose table is set, against the source and the database, and writes nothing. A missing table,
// an unmapped required column or an ambiguous date is a question in the plan, not an exception.
Plan makePlan(Source& source, const Profile& profile, Database& database, const PlanningOptions& options);

// What "Save profile" stores of `profile`, which gave `plan`: the file's headers and the source of each filled column,
// so that a later file or table that lacks one raises a question, but nothing that was only detected.
Profile profileToSave(const Profile& profile, const Plan& plan);

struct Inspection
{
    SourceInfo info;
    qint64 recordCount = 0;
    QList<ColumnType> types; // Of each column, as a new table would have them.
};

// Reads the whole source.
Inspection inspect(Source& source, const PlanningOptions& options);

} // namespace rowferry
