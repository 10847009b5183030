#pragma once

#include "core/model/storage/Json.h"

namespace rowferry {

// The form that docs/profiles.md describes, for profile files and the history alike.
template <>
struct JsonForm<Profile>
{
    static QJsonValue write(const Profile& profile);
    static Profile read(const JsonNode& node);
};

} // namespace rowferry
