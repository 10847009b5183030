#pragma once

#include "core/target/TableSteps.h"

#include <functional>
#include <limits>

namespace rowferry {

// Runs a bulk step so that a refused row costs only itself. It follows the database's hint where there is one, and
// halves the suspects otherwise. After a refusal it sends fewer rows at a time, so that frequent refusals do not have
// the rest of the batch sent again and again.
class Isolator
{
public:
    using Step = std::function<StepResult(size_t begin, size_t count)>;
    enum class Next { GoOn, Stop };
    using OnRefused = std::function<Next(size_t index, const Refusal&)>;

    // In order. `onRefused` may insert rows after the refused one. Returns how many rows were dealt with.
    size_t run(const std::vector<Row>& rows, const Step& step, const OnRefused& onRefused);

private:
    size_t m_window = std::numeric_limits<size_t>::max() / 2;
    size_t m_writtenSinceRefusal = 0;
    double m_usualGap = 0; // Rows written between two refusals.
};

} // namespace rowferry
