#pragma once

// Edits that touch more of a profile than one mapping. `plan` is the one that the user was looking at.

#include "core/model/Plan.h"

namespace rowferry {

struct ColumnSource
{
    QStringList fileColumns;
    std::optional<QString> fixedValue; // With neither, the column is left out.
};

void setColumnSource(Profile& profile, const Plan& plan, const QString& column, const ColumnSource& source);

// In a new table only.
void renameNewColumn(Profile& profile, const Plan& plan, const QString& column, const QString& newName);
void addNewColumn(Profile& profile, const Plan& plan, const QString& wantedName, const ColumnSource& source);
bool hasColumnNamed(const Plan& plan, const QString& name); // In any case.

} // namespace rowferry
