#include "core/engine/Repeat.h"

#include "core/engine/plan/Planner.h"

namespace rowferry {

ImportRequest requestOf(const ImportRecord& record)
{
    ImportRequest request{.database = record.database, .load = record.load, .undoable = record.undoable};
    for (const FileRecord& file : record.files)
        request.files.append({file.path, file.profile});
    return request;
}

Profile profileOf(const ImportRecord& record)
{
    const FileRecord file = record.files.value(0);
    Profile profile = file.settled
        ? profileToSave(file.profile, {.settled = *file.settled, .fileColumns = file.columns})
        : file.profile;
    profile.lastConnection = record.database;
    return profile;
}

} // namespace rowferry
