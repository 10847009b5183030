#pragma once

#include "core/mapping/convert/CellCleaner.h"
#include "core/mapping/survey/MomentSurvey.h"
#include "core/mapping/survey/NumberSurvey.h"
#include "core/values/Looks.h"

namespace rowferry {

// What the values of one column are like. Each chunk is surveyed on its own and the surveys are merged in file order,
// which gives the same types and conventions wherever the chunks are cut.
class ColumnSurvey
{
public:
    // A column whose type is known is asked only for its convention, and its bad values are passed over.
    enum class Aim { Numbers, Dates, Type };

    ColumnSurvey(Aim aim, const ReadOptions& reading);

    // Looks at the records that are pending.
    void add(const RecordBatch& records, std::span<const Outcome> outcomes, const CellCleaner& cleaner);
    void merge(const ColumnSurvey& later);

    Aim aim() const { return m_aim; }
    const NumberSurvey& numbers() const { return m_numbers; }
    const MomentSurvey& moments() const { return m_moments; }

    // For Aim::Type.
    Looks looks() const { return m_looks; } // Of the first value.
    const Example& first() const { return m_first; }
    const Example& stranger() const { return m_stranger; } // The first that looks otherwise.
    bool isText() const { return m_looks == Looks::Text || m_stranger; } // No later value can change that.
    bool isOnlyNo() const { return m_looks == Looks::Boolean && !m_hasClearBoolean; } // As Norway's code is.

private:
    void addForType(Cell cell, qint64 line);
    bool addAs(Looks looks, Cell cell, qint64 line);

    Aim m_aim;
    bool m_keepsSpaces;
    NumberSurvey m_numbers;
    MomentSurvey m_moments;
    bool m_hasClearBoolean = false;
    Looks m_looks = Looks::Empty;
    Example m_first;
    Example m_stranger;
};

} // namespace rowferry
