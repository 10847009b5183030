#pragma once

#include "core/mapping/convert/Workspace.h"
#include "core/model/Plan.h"
#include "core/values/MomentParser.h"
#include "core/values/TimeZone.h"

namespace rowferry {

// Converts cells for a Date, Time or Timestamp column, exactly or not at all.
class MomentConverter
{
public:
    MomentConverter(const PlannedColumn& column, const ReadOptions& reading, TimeZone zone);

    Value convert(Cell cell, Workspace& work) const;

private:
    // Those that return an optional or a bool have rejected the cell when it is empty or false.
    Value fromAnySpelling(std::string_view text, Workspace& work) const;
    std::optional<Moment> read(std::string_view text, Workspace& work) const;
    std::optional<Date> dateOf(const WrittenMoment& written, std::string_view text, Workspace& work) const;
    bool hasNeededParts(const Moment& moment, std::string_view text, Workspace& work) const;
    bool crossZone(Moment& moment, std::string_view text, Workspace& work) const;
    bool fitFraction(Moment& moment, std::string_view text, Workspace& work) const;

    ColumnType m_type;
    std::optional<DateOrder> m_order;
    int m_firstTwoDigitYear;
    TimeZone m_zone;
    QString m_zoneName;
    bool m_keepsPlainTimestamps;
    bool m_rounds;
};

} // namespace rowferry
