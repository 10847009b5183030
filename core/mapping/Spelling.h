#pragma once

// Rules and transforms as the command line spells them: `max-length:20`, `one-of:S|M`, `replace:OLD|NEW`.
// Where `|` divides arguments, `\|` is the character itself and `\\` a backslash.

#include "core/model/Profile.h"

namespace rowferry {

// Both throw a Failure that needs a decision, for an unknown name or an argument that checkArguments() faults.
Rule parseRule(const QString& text);
Transform parseTransform(const QString& text);

QString spell(const Rule& rule);
QString spell(const Transform& transform);

// What is wrong with the arguments, and where. Empty if nothing is.
std::optional<QString> checkArguments(const Rule& rule);
std::optional<QString> checkArguments(const Transform& transform);

} // namespace rowferry
