#pragma once

// The words that profiles, the history and the command line use for enum values. They are never translated.

#include "core/model/Counts.h"
#include "core/model/Profile.h"

namespace rowferry {

// In the order of each enum.
template <typename Enum>
inline constexpr std::array<const char*, 0> enumNames{};
template <>
inline constexpr std::array enumNames<Format>{"csv", "fixed", "xlsx", "xls", "ods", "json", "jsonl", "xml"};
template <>
inline constexpr std::array enumNames<DecimalMark>{".", ","};
template <>
inline constexpr std::array enumNames<DateOrder>{"dmy", "mdy", "ymd"};
template <>
inline constexpr std::array enumNames<Mode>{"insert", "skip-existing", "upsert", "update", "delete", "replace"};
template <>
inline constexpr std::array enumNames<Outcome>{"inserted", "updated", "unchanged", "deleted", "skipped", "rejected"};
template <>
inline constexpr std::array enumNames<Transform::Kind>{"lower",   "upper",   "trim",    "round", "truncate",
                                                       "default", "replace", "extract", "date"};
template <>
inline constexpr std::array enumNames<Rule::Kind>{"required", "email",      "url",     "unique", "min",
                                                  "max",      "max-length", "pattern", "one-of"};
template <>
inline constexpr std::array enumNames<ColumnType::Kind>{"text", "integer", "decimal",   "float", "boolean",
                                                        "date", "time",    "timestamp", "other"};

template <typename Enum>
QString nameOf(Enum value)
{
    return QString::fromLatin1(enumNames<Enum>.at(static_cast<size_t>(value)));
}

template <typename Enum>
QStringList allNames()
{
    QStringList names;
    for (const char* name : enumNames<Enum>)
        names.append(QString::fromLatin1(name));
    return names;
}

template <typename Enum>
std::optional<Enum> fromName(const QString& name)
{
    const qsizetype index = allNames<Enum>().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

} // namespace rowferry
