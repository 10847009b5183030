#pragma once

#include "core/model/Plan.h"
#include "core/model/RowBatch.h"

namespace rowferry {

// The one rule that depends on earlier records, so it sees the converted batches in file order, on one thread.
class UniqueRule
{
public:
    static bool isIn(const Plan& plan);

    explicit UniqueRule(const Plan& plan);
    ~UniqueRule();

    // Rejects each pending row that repeats a value of an earlier pending row.
    void apply(RowBatch& batch);

private:
    struct Seen;
    std::unique_ptr<Seen> m_seen;
};

} // namespace rowferry
