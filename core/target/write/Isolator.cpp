#include "core/target/write/Isolator.h"

namespace rowferry {

size_t Isolator::run(const std::vector<Row>& rows, const Step& step, const OnRefused& onRefused)
{
    size_t at = 0;
    size_t suspectsEnd = 0; // While above `at`, a refused row lies before it.
    std::optional<size_t> hint;

    while (at < rows.size()) {
        const bool searching = at < suspectsEnd;
        size_t count = std::min(m_window, rows.size() - at);
        if (searching)
            count = hint && *hint >= at ? std::max<size_t>(*hint - at, 1) : (suspectsEnd - at + 1) / 2;

        const size_t begin = at;
        const StepResult result = step(begin, count);
        at += result.done;
        m_writtenSinceRefusal += result.done;
        if (!result.refusal) {
            if (!searching && count == m_window)
                m_window *= 2;
        } else if (result.suspects > 1) {
            suspectsEnd = at + result.suspects;
            hint = result.hint && *result.hint < count ? std::optional(begin + *result.hint) : std::nullopt;
        } else {
            if (onRefused(at++, *result.refusal) == Next::Stop) {
                *this = {};
                break;
            }
            suspectsEnd = 0;
            m_usualGap = (m_usualGap + static_cast<double>(std::exchange(m_writtenSinceRefusal, 0))) / 2;
            m_window = 1 + static_cast<size_t>(m_usualGap * 1.5);
        }
    }
    return at;
}

} // namespace rowferry
