#include "ui/setup/state/Previewer.h"

#include "ui/setup/state/DatabaseLink.h"
#include "ui/setup/state/ImportDraft.h"

namespace rowferry {

Previewer::Previewer(const ImportDraft& draft, const DatabaseLink& link)
    : m_draft(draft)
    , m_link(link)
{
}

std::shared_ptr<const FileSample> Previewer::sample() const
{
    return m_findings.isEmpty() ? nullptr : m_findings[m_draft.currentIndex()].sample;
}

std::shared_ptr<const Preview> Previewer::preview() const
{
    const std::shared_ptr<const Preview> preview = sample() ? m_findings[m_draft.currentIndex()].preview : nullptr;
    return preview && preview->sample ? preview : nullptr;
}

std::optional<qint64> Previewer::recordCount() const
{
    const int index = m_draft.currentIndex();
    if (!sample() || !isDone(index, Sample))
        return std::nullopt;
    const Findings& findings = m_findings[index];
    if (findings.sample->isWholeFile)
        return findings.sample->records.size();
    if (isDone(index, Count))
        return findings.recordCount;
    return isDone(index, ReadAhead) && findings.survey ? findings.survey->thorough.recordCount : std::nullopt;
}

const Preview* Previewer::summary(int fileIndex) const
{
    return m_findings[fileIndex].preview.get();
}

std::optional<Failure> Previewer::failure(int fileIndex) const
{
    if (m_findings.isEmpty())
        return std::nullopt;
    for (const Step step : {Sample, Plan, ReadAhead}) {
        if (m_findings[fileIndex].failures[step] && isDone(fileIndex, step))
            return m_findings[fileIndex].failures[step];
    }
    return std::nullopt;
}

bool Previewer::isUpToDate(int fileIndex) const
{
    return failure(fileIndex) || !canPlan(fileIndex) || isDone(fileIndex, Plan);
}

void Previewer::advance()
{
    for (int index = 0; index < m_findings.size(); ++index) {
        if (!canPlan(index)) {
            m_findings[index].preview.reset();
            m_findings[index].done[Plan].reset();
            m_findings[index].done[ReadAhead].reset();
        }
    }
    start(m_quickLane, quickWork());
    start(m_slowLane, m_readsAhead ? slowWork() : std::nullopt);
    releaseRows();
}

void Previewer::forgetFiles()
{
    start(m_quickLane, std::nullopt);
    start(m_slowLane, std::nullopt);
    m_findings = QList<Findings>(m_draft.files().size());
}

void Previewer::setReadsAhead(bool readsAhead)
{
    m_readsAhead = readsAhead;
    advance();
}

Previewer::Ticket Previewer::ticketFor(int fileIndex, Step step) const
{
    const Profile& profile = m_draft.files()[fileIndex].profile;
    if (step == Plan)
        return {fileIndex, step, profile, m_findings[fileIndex].survey && isDone(fileIndex, ReadAhead)};
    return {fileIndex, step, step == ReadAhead ? surveyBasis(profile) : Profile{.reading = profile.reading}};
}

bool Previewer::isDone(int fileIndex, Step step) const
{
    return m_findings[fileIndex].done[step] == ticketFor(fileIndex, step);
}

bool Previewer::canPlan(int fileIndex) const
{
    return m_link.state() == DatabaseLink::State::Open && !m_draft.files()[fileIndex].profile.table.isEmpty();
}

bool Previewer::needsReadingAhead(int fileIndex) const
{
    const Findings& findings = m_findings[fileIndex];
    const bool isSmall = findings.sample ? findings.sample->isWholeFile : findings.preview && findings.preview->isFinal;
    return canPlan(fileIndex) && !isSmall && !isDone(fileIndex, ReadAhead);
}

std::optional<Previewer::Ticket> Previewer::quickWork() const
{
    const int index = m_draft.currentIndex();
    if (m_findings.isEmpty())
        return std::nullopt;
    if (!isDone(index, Sample))
        return ticketFor(index, Sample);
    const Findings& findings = m_findings[index];
    const bool lacksRows = findings.preview && !findings.preview->sample;
    if (findings.sample && canPlan(index) && (lacksRows || !isDone(index, Plan)))
        return ticketFor(index, Plan);
    return std::nullopt;
}

std::optional<Previewer::Ticket> Previewer::slowWork() const
{
    const int current = m_draft.currentIndex();
    const bool hasSample = sample() && isDone(current, Sample);
    if (hasSample && needsReadingAhead(current))
        return ticketFor(current, ReadAhead);

    // Every file gets a plan before any is read to its end.
    for (const Step step : {Plan, ReadAhead}) {
        for (int index = 0; index < m_findings.size(); ++index) {
            const bool isDue = step == Plan ? !isUpToDate(index) : needsReadingAhead(index) && !failure(index);
            if (index != current && isDue)
                return ticketFor(index, isDone(index, Sample) ? step : Sample);
        }
    }
    if (hasSample && m_findings.size() == 1 && !recordCount() && !isDone(current, Count))
        return ticketFor(current, Count);
    return std::nullopt;
}

template <typename Work, typename Keep>
void Previewer::run(Lane& lane, Work work, Keep keep)
{
    lane.task.run(std::move(work), [this, &lane, keep](auto result) {
        const Ticket ticket = *std::exchange(lane.ticket, std::nullopt);
        Findings& findings = m_findings[ticket.fileIndex];
        findings.done[ticket.step] = ticket;
        findings.failures[ticket.step] = result.failure;
        keep(findings, std::move(result.value));
        emit changed();
    });
}

void Previewer::start(Lane& lane, const std::optional<Ticket>& ticket)
{
    if (std::exchange(lane.ticket, ticket) == ticket)
        return;
    lane.task.cancel();
    if (!ticket)
        return;

    const DraftFile& file = m_draft.files()[ticket->fileIndex];
    const Findings& known = m_findings[ticket->fileIndex];
    const PreviewRequest request{known.sample, file.profile, m_link.chosen().connection};
    if (ticket->step == Sample) {
        const auto read = [path = file.path, reading = file.profile.reading](const std::stop_token& stop) {
            return std::make_shared<const FileSample>(readSample(path, reading, stop));
        };
        run(lane, read, [](Findings& findings, const auto& sample) {
            findings.sample = sample.value_or(nullptr);
            if (!sample) {
                findings.preview.reset();
                findings.done[Plan].reset();
            }
        });
    } else if (ticket->step == Plan) {
        const auto plan = [request,
                           survey = ticket->isSurveyed ? known.survey : std::nullopt](const std::stop_token& stop) {
            return std::make_shared<const Preview>(makePreview(request, survey, stop));
        };
        run(lane, plan, [](Findings& findings, const auto& preview) {
            // After a failure the earlier rows stay, so that the edit which caused it can be taken back.
            if (preview || (findings.preview && !findings.preview->sample))
                findings.preview = preview.value_or(nullptr);
        });
    } else if (ticket->step == ReadAhead) {
        run(
            lane, [request](const std::stop_token& stop) { return surveyFile(request, stop); },
            [](Findings& findings, std::optional<Survey> survey) { findings.survey = std::move(survey); });
    } else {
        run(
            lane, [sample = known.sample](const std::stop_token& stop) { return countRecords(*sample, stop); },
            [](Findings& findings, std::optional<qint64> count) { findings.recordCount = count; });
    }
}

// A folder may hold hundreds of files, so only those in use keep their rows.
void Previewer::releaseRows()
{
    for (int index = 0; index < m_findings.size(); ++index) {
        Findings& findings = m_findings[index];
        const bool isInUse =
            index == m_draft.currentIndex() || (m_slowLane.ticket && m_slowLane.ticket->fileIndex == index);
        if (isInUse || !findings.sample)
            continue;
        findings.sample.reset();
        findings.done[Sample].reset();
        if (const Preview* full = findings.preview.get()) {
            findings.preview = std::make_shared<const Preview>(
                Preview{.plan = full->plan, .undoObstacle = full->undoObstacle, .isFinal = full->isFinal});
        }
    }
}

} // namespace rowferry
