#include "core/source/layout/Footer.h"

#include "core/model/Failure.h"
#include "core/model/Text.h"
#include "core/source/layout/CellLooks.h"
#include "core/source/layout/Layout.h"
#include "core/values/Characters.h"

#include <deque>

namespace rowferry {
namespace {

constexpr size_t mostFooterRows = 30;
constexpr size_t mostBytesHeldBack = 32 * 1024 * 1024;

enum class FooterRole { Data, Undecided, Total, TotalIfBelowOne, Note, ShortRow };

FooterRole footerRoleOf(std::span<const Cell> cells, const Flaw* flaw, size_t width, const FooterRule& rule)
{
    const auto label = std::ranges::find_if_not(cells, isBlankCell);
    if (label == cells.end())
        return FooterRole::Undecided;
    const std::span<const Cell> rest(label + 1, cells.end());
    const bool isAlone = std::ranges::all_of(rest, isBlankCell);
    const bool isInFirstColumn = label == cells.begin();
    const bool isOutOfPlace = flaw || (rule.firstColumnIsTyped && (isInFirstColumn || !isAlone));

    const bool restIsFigures = std::ranges::all_of(
        rest, [](const Cell& cell) { return lookOf(cell) == CellLook::Number || lookOf(cell) == CellLook::Empty; });
    if (restIsFigures && namesStatistic(*label))
        return isOutOfPlace && isInFirstColumn ? FooterRole::Total : FooterRole::TotalIfBelowOne;
    if (const TotalLabel total = totalLabelIn(*label); total != TotalLabel::None) {
        const bool hasGaps = std::ranges::any_of(cells, isBlankCell);
        if (isOutOfPlace || (restIsFigures && (total == TotalLabel::Exact || (hasGaps && !isAlone))))
            return FooterRole::Total;
    }
    if (isInFirstColumn && (isAlone || isOutOfPlace) && startsLikeNote(*label))
        return FooterRole::Note;
    const bool isLoneText = isInFirstColumn && isAlone && lookOf(*label) == CellLook::Text;
    if (isLoneText && rule.sentenceIsNote && isSentence(*label))
        return FooterRole::Note;
    if (flaw && flaw->ragged && cells.size() < width && !isTyped(lookOf(*label)))
        return FooterRole::ShortRow;
    return flaw || isLoneText ? FooterRole::Undecided : FooterRole::Data;
}

Problem footerProblem(FooterRole role, size_t fieldCount, size_t width)
{
    const QString reason = Tr::tr("Totals or footnote");
    if (role == FooterRole::Total)
        return {reason, Tr::tr("This is a totals row after the data, so it is left out.")};
    if (role == FooterRole::Note)
        return {reason, Tr::tr("This is a footnote after the data, so it is left out.")};
    return {reason,
            Tr::tr("This row after the data has only %1 of the %2 fields. It is a footnote or a totals row, or the "
                   "file is cut short.")
                .arg(fieldCount)
                .arg(width)};
}

std::vector<Flaw>::iterator flawAtOrAfter(RecordBatch& batch, size_t index)
{
    return std::ranges::lower_bound(batch.flaws, index, {}, &Flaw::recordIndex);
}

void rejectRecord(RecordBatch& batch, size_t index, Problem problem)
{
    auto flaw = flawAtOrAfter(batch, index);
    if (flaw == batch.flaws.end() || flaw->recordIndex != index) {
        const std::span<const Cell> cells = batch.record(index);
        flaw = batch.flaws.insert(flaw, {.recordIndex = index, .cells = {cells.begin(), cells.end()}});
    }
    flaw->problem = std::move(problem);
    flaw->ragged = false;
}

struct FooterSearch
{
    size_t rowsLeft = mostFooterRows;
    std::vector<std::pair<RecordBatch*, size_t>> awaitingTotal; // Rows such as Average, with no total above them yet.
};

// Works back from the last record. Returns whether the footer may go on in the batch before.
bool rejectFooterRows(RecordBatch& batch, const FooterRule& rule, FooterSearch& search)
{
    for (size_t index = batch.size(); index-- > 0 && search.rowsLeft > 0; --search.rowsLeft) {
        const auto flaw = flawAtOrAfter(batch, index);
        const bool isFlawed = flaw != batch.flaws.end() && flaw->recordIndex == index;
        const std::span<const Cell> cells = isFlawed ? std::span<const Cell>(flaw->cells) : batch.record(index);
        const FooterRole role = footerRoleOf(cells, isFlawed ? &*flaw : nullptr, batch.width, rule);
        if (role == FooterRole::Data)
            return false;
        if (role == FooterRole::TotalIfBelowOne)
            search.awaitingTotal.emplace_back(&batch, index);
        if (role == FooterRole::Undecided || role == FooterRole::TotalIfBelowOne)
            continue;
        const Problem problem = footerProblem(role, cells.size(), batch.width);
        rejectRecord(batch, index, problem);
        if (role != FooterRole::Total)
            continue;
        for (const auto& [laterBatch, laterIndex] : std::exchange(search.awaitingTotal, {}))
            rejectRecord(*laterBatch, laterIndex, problem);
    }
    return search.rowsLeft > 0;
}

// As where files were joined end to end, or a report starts a new page.
void rejectRepeatedHeaders(RecordBatch& batch, const std::vector<std::string>& header)
{
    const auto isName = [](const Cell& cell, std::string_view name) {
        constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
        const std::string_view text = cell.text();
        return trimmed(text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0)) == name;
    };
    for (size_t index = 0; index < batch.size(); ++index) {
        if (std::ranges::equal(batch.record(index), header, isName))
            rejectRecord(batch, index,
                         {Tr::tr("Repeated header"), Tr::tr("This row repeats the header, so it is left out.")});
    }
}

// Parses the chunk ahead of its turn. Returns null if that fails: the failure then waits for the chunk's turn.
RecordBatch* parseEarly(Chunk& chunk)
{
    try {
        auto batch = std::make_shared<RecordBatch>(chunk.parse());
        chunk.parse = [batch] { return std::move(*batch); };
        return batch.get();
    } catch (const Failure&) {
        chunk.parse = [failure = std::current_exception()]() -> RecordBatch { std::rethrow_exception(failure); };
        return nullptr;
    }
}

class FooterReader final : public ChunkReader
{
public:
    FooterReader(std::unique_ptr<ChunkReader> reader, const FooterRule& rule)
        : m_reader(std::move(reader))
        , m_rule(rule)
    {
    }

    std::optional<Chunk> next() override
    {
        while (!m_ended && mayHoldFooter())
            readAhead();
        if (m_held.empty()) {
            if (m_damage)
                std::rethrow_exception(m_damage);
            return std::nullopt;
        }
        Chunk chunk = std::move(m_held.front());
        m_held.pop_front();
        chunk.parse = [parse = std::move(chunk.parse), header = m_rule.header] {
            RecordBatch batch = parse();
            rejectRepeatedHeaders(batch, header);
            return batch;
        };
        return chunk;
    }

private:
    // Whether the first chunk could, for all that is known of those after it.
    bool mayHoldFooter() const
    {
        size_t recordCount = 0;
        size_t byteCount = 0;
        for (size_t index = 1; index < m_held.size(); ++index) {
            recordCount += m_held[index].certainRecordCount;
            byteCount += m_held[index].byteCount;
        }
        return recordCount < mostFooterRows && byteCount < mostBytesHeldBack;
    }

    void readAhead()
    {
        std::optional<Chunk> chunk;
        try {
            chunk = m_reader->next();
        } catch (const Failure&) {
            m_damage = std::current_exception();
        }
        if (chunk) {
            hold(std::move(*chunk));
            return;
        }
        m_ended = true;
        FooterSearch search;
        for (auto last = m_held.rbegin(); !m_damage && last != m_held.rend(); ++last) {
            RecordBatch* batch = parseEarly(*last);
            if (!batch || !rejectFooterRows(*batch, m_rule, search))
                break;
        }
    }

    // Any number of blank rows may follow the totals, so chunks of nothing else are dropped.
    void hold(Chunk chunk)
    {
        if (chunk.certainRecordCount == 0) {
            const RecordBatch* batch = parseEarly(chunk);
            chunk.certainRecordCount = batch ? batch->size() : 1;
        }
        if (chunk.certainRecordCount > 0)
            m_held.push_back(std::move(chunk));
    }

    const std::unique_ptr<ChunkReader> m_reader;
    const FooterRule m_rule;
    std::deque<Chunk> m_held;
    std::exception_ptr m_damage;
    bool m_ended = false;
};

} // namespace

std::unique_ptr<ChunkReader> rejectingFooter(std::unique_ptr<ChunkReader> reader, const FooterRule& rule)
{
    if (!rule.applies)
        return reader;
    return std::make_unique<FooterReader>(std::move(reader), rule);
}

} // namespace rowferry
