#pragma once

#include <QtGlobal>

#include <array>
#include <numeric>

namespace rowferry {

// What became of a record. Pending is the state between conversion and writing, and is never counted.
enum class Outcome : quint8 { Inserted, Updated, Unchanged, Deleted, Skipped, Rejected, Pending };

inline constexpr std::array countedOutcomes{Outcome::Inserted, Outcome::Updated, Outcome::Unchanged,
                                            Outcome::Deleted,  Outcome::Skipped, Outcome::Rejected};

// The number read is derived from the outcomes, so the counts always add up.
class Counts
{
public:
    qint64& operator[](Outcome outcome) { return m_counts[static_cast<size_t>(outcome)]; }
    qint64 operator[](Outcome outcome) const { return m_counts[static_cast<size_t>(outcome)]; }
    qint64 read() const { return std::accumulate(m_counts.begin(), m_counts.end(), qint64{0}); }

    Counts& operator+=(const Counts& other)
    {
        for (const Outcome outcome : countedOutcomes)
            (*this)[outcome] += other[outcome];
        return *this;
    }
    bool operator==(const Counts&) const = default;

private:
    std::array<qint64, countedOutcomes.size()> m_counts{};
};

} // namespace rowferry
