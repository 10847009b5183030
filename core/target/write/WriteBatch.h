#pragma once

#include "core/model/Problem.h"
#include "core/target/write/Change.h"

#include <deque>
#include <map>

namespace rowferry {

// A parent that a lookup added.
struct NewParent
{
    int slot = 0; // The lookup's.
    Value id;
    size_t firstRowIndex = 0; // The row that named it first.
};

// Converted rows in file order, and what the writer makes of them.
struct WriteBatch
{
    std::vector<Value*> rows; // The writer puts ids in place of the names to look up.
    std::vector<Outcome> outcomes; // It settles those that are pending.
    std::map<size_t, Problem> problems; // Of the rows that it rejects.

    std::vector<NewParent> newParents;
    std::vector<Change> written; // Only if asked for. In the order of writing.
    std::deque<Matches> fetched; // These two hold what the values above point into.
    std::vector<std::shared_ptr<const Arena>> borrowed;
    bool repeatsKey = false;
    bool sequenceIsBehind = false;

    size_t size() const { return rows.size(); }

    void reject(size_t index, Problem problem)
    {
        outcomes[index] = Outcome::Rejected;
        problems.insert_or_assign(index, std::move(problem));
    }

    // The end of the rows from `begin` to `end`, or the place just after the rejected row that is one too many.
    size_t endWithinLimit(size_t begin, size_t end, std::optional<qint64> rejectsAllowed) const
    {
        for (size_t index = begin; rejectsAllowed && index < end; ++index) {
            if (outcomes[index] == Outcome::Rejected && --*rejectsAllowed < 0)
                return index + 1;
        }
        return end;
    }
};

} // namespace rowferry
