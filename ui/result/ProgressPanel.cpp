#include "ui/result/ProgressPanel.h"

#include "core/history/ResultText.h"
#include "core/model/Text.h"
#include "ui/common/ActionButton.h"
#include "ui/common/Widgets.h"
#include "ui/imports/ImportEntry.h"
#include "ui/result/ImportText.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace rowferry {

ProgressPanel::ProgressPanel(QAction* pause, QAction* cancel, QWidget* parent)
    : QWidget(parent)
    , m_phaseLabel((new Label)->setWrapping())
    , m_bar(new QProgressBar)
    , m_countsLabel((new Label)->setWrapping())
{
    m_bar->setAccessibleName(tr("Progress"));
    auto* barRow = new QHBoxLayout;
    barRow->addWidget(m_bar, 1);
    barRow->addWidget(buttonFor(pause));
    barRow->addWidget(buttonFor(cancel));

    auto* figures = new QHBoxLayout;
    const auto addFigure = [figures](const QString& caption) {
        Label* value = (new Label)->setHeading(1.4)->setEliding();
        value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* column = new QVBoxLayout;
        column->setSpacing(0);
        column->addWidget((new Label(caption))->setTone(Tone::Neutral));
        column->addWidget(value);
        figures->addLayout(column, 1);
        return value;
    };
    m_readLabel = addFigure(tr("Rows read"));
    m_savedLabel = addFigure(tr("Rows saved"));
    m_speedLabel = addFigure(tr("Rows a second"));
    m_timeLeftLabel = addFigure(tr("Time left"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 6);
    layout->addWidget(m_phaseLabel);
    layout->addLayout(barRow);
    layout->addSpacing(8);
    layout->addLayout(figures);
    layout->addSpacing(8);
    layout->addWidget(m_countsLabel);
    layout->addStretch();
}

void ProgressPanel::showImport(const ImportEntry& entry)
{
    constexpr int steps = 1000;
    const QString unknown = u"–"_s;
    const Progress progress = entry.progress.value_or(Progress());
    m_phaseLabel->setText(phaseText(entry));
    m_phaseLabel->setTone(progress.phase == Progress::Phase::Retrying ? std::optional(Tone::Warning) : std::nullopt);
    m_bar->setMaximum(progress.fraction ? steps : 0);
    m_bar->setValue(static_cast<int>(std::clamp(progress.fraction.value_or(0), 0.0, 1.0) * steps));

    const qint64 read = progress.counts.read();
    const bool showsTotal = entry.record.total && entry.job != Job::Kind::Retry && entry.job != Job::Kind::Undo;
    m_readLabel->setText(showsTotal ? tr("%1 of %2").arg(countText(read), countText(*entry.record.total))
                                    : countText(read));
    m_savedLabel->setText(entry.job && !entry.record.dryRun ? countText(progress.savedRows) : unknown);
    m_speedLabel->setText(progress.rowsPerSecond > 0 ? countText(qRound64(progress.rowsPerSecond)) : unknown);
    m_timeLeftLabel->setText(progress.secondsLeft ? durationText(*progress.secondsLeft) : unknown);
    m_countsLabel->setText(entry.job == Job::Kind::Undo ? undoCountsText(progress.counts)
                                                        : countsText(progress.counts));
}

QString ProgressPanel::phaseText(const ImportEntry& entry)
{
    if (!entry.job)
        return tr("This import is running on the command line or in another window. It can be stopped there.");
    if (entry.stopping)
        return tr("Stopping…");
    const Progress progress = entry.progress.value_or(Progress());
    const FileRecord file = entry.record.files.value(progress.fileIndex);
    switch (progress.phase) {
    case Progress::Phase::Waiting:
        return tr("Waiting for its turn…");
    case Progress::Phase::Connecting:
        return tr("Connecting to %1…").arg(entry.databaseText());
    case Progress::Phase::Checking:
        return tr("Checking %1…").arg(file.displayName);
    case Progress::Phase::Retrying:
        return tr("%1 Trying again in %2.", "a sentence that gives the cause, and a time")
            .arg(progress.retryCause,
                 durationText(std::max<qint64>(1, QDateTime::currentDateTimeUtc().secsTo(progress.retryTime))));
    case Progress::Phase::Finishing:
        return tr("Finishing…");
    case Progress::Phase::Writing:
        break;
    }
    if (entry.job == Job::Kind::Undo)
        return tr("Putting back what was there before…");
    if (entry.record.files.size() > 1)
        return tr("Working on %1, file %2 of %3…")
            .arg(file.displayName, countText(progress.fileIndex + 1), countText(entry.record.files.size()));
    return entry.record.dryRun
        ? tr("Trying the rows. Nothing will be saved, but a trial run holds locks and may use up ids.")
        : tr("Saving rows…");
}

} // namespace rowferry
