#pragma once

// The steps of planning, in the order in which makePlan() takes them. Each asks about what it cannot settle.

#include "core/engine/plan/Draft.h"
#include "core/engine/plan/ReadAhead.h"

namespace rowferry {

// ColumnMatching.cpp
void resolveFileOptions(Draft& draft); // The ignored columns and the filters.
void mapExistingTable(Draft& draft, const DatabaseLimits& limits);
// Gives each of the profile's mappings to the column that `find` says it means, and finds its sources in the file.
void applyProfile(Draft& draft, const std::function<std::optional<int>(const QString&)>& find);
void planColumns(Draft& draft);

// NewTable.cpp
void mapNewTable(Draft& draft, const DatabaseLimits& limits);

// Lookups.cpp
void planLookups(Draft& draft, Database& database);

// ModeChecks.cpp
void chooseKey(Draft& draft);
void checkMode(Draft& draft, Database& database, const PlanningOptions& options);

// Conventions.cpp: reads ahead, and returns what it saw.
FileSurvey settleConventions(Draft& draft, const Source& source, const PlanningOptions& options);

// NewTable.cpp
void chooseNewTypes(Draft& draft, const FileSurvey& survey, const DatabaseLimits& limits);
void designNewTable(Draft& draft, const Database& database);

// StepChecks.cpp: the time zone, rules, transforms and fixed values.
void checkSteps(Draft& draft);

// Copies the decimal mark, date order, currency and type, where `from` has them.
void takeConventions(ColumnMapping& into, const ColumnMapping& from);

} // namespace rowferry
