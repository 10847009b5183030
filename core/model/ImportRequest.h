#pragma once

#include "core/model/Profile.h"

#include <chrono>

namespace rowferry {

// How hard an import may work. None of this changes its result.
struct LoadOptions
{
    std::optional<int> workers;
    std::optional<int> connections;
    std::optional<qint64> chunkRows; // Also commits that often.
    std::optional<qint64> maxRowsPerSecond;
    int retries = 3;
    std::optional<std::chrono::seconds> statementTimeout;
    bool portable = false;

    bool operator==(const LoadOptions&) const = default;
};

struct InputFile
{
    QString path; // "-" for standard input.
    Profile profile;
};

struct ImportRequest
{
    QList<InputFile> files;
    QString database; // A saved connection's name, or a URL without a password.
    LoadOptions load;
    bool dryRun = false;
    bool undoable = false;
};

} // namespace rowferry
