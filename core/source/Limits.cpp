#include "core/source/Limits.h"

#include "core/model/Text.h"

namespace rowferry {

Failure recordTooLarge(qint64 line)
{
    return {Failure::Kind::Fatal,
            Tr::tr("The record that starts on line %1 is larger than the limit of %2 MiB.")
                .arg(line)
                .arg(largestRecordBytes / 1024 / 1024)};
}

Failure tooManyColumns()
{
    return {Failure::Kind::NeedsDecision,
            Tr::tr("The file has more columns than the limit of %1.").arg(countText(largestColumnCount))};
}

} // namespace rowferry
