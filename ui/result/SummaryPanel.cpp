#include "ui/result/SummaryPanel.h"

#include "core/history/ResultText.h"
#include "core/model/Text.h"
#include "ui/common/ActionButton.h"
#include "ui/common/Widgets.h"
#include "ui/result/BarChart.h"
#include "ui/result/ImportText.h"

#include <QBoxLayout>

namespace rowferry {
namespace {

QWidget* titledSection(const QString& title, QWidget* content)
{
    auto* section = new QWidget;
    content->setAccessibleName(title);
    auto* layout = new QVBoxLayout(section);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget((new Label(title))->setHeading()->setTone(Tone::Neutral)->setEliding());
    layout->addWidget(content);
    layout->addStretch();
    return section;
}

Tone toneOf(Outcome outcome)
{
    constexpr std::array tones{Tone::Success, Tone::Info, Tone::Neutral, Tone::Question, Tone::Neutral, Tone::Error};
    return tones.at(static_cast<size_t>(outcome));
}

} // namespace

SummaryPanel::SummaryPanel(QAction* copy, QWidget* parent)
    : QWidget(parent)
    , m_sumLabel((new Label)->setHeading(1.15)->setWrapping()->setSelectable())
    , m_outcomesChart(new BarChart)
    , m_reasonsChart(new BarChart)
    , m_totalNamesLabel(new Label)
    , m_totalSumsLabel((new Label)->setSelectable())
    , m_notesLabel((new Label)->setWrapping()->setSelectable())
{
    m_sumLabel->setObjectName("sumLabel");
    auto* sumRow = new QHBoxLayout;
    sumRow->addWidget(m_sumLabel, 1);
    sumRow->addWidget(buttonFor(copy));

    m_reasonsChart->setObjectName("reasonsChart");
    m_reasonsChart->setCursor(Qt::PointingHandCursor);
    connect(m_reasonsChart, &BarChart::barClicked, this,
            [this](int index) { emit reasonChosen(index < m_reasonsNamed ? index : -1); });

    m_totalSumsLabel->setAlignment(Qt::AlignRight);
    auto* totals = new QWidget;
    auto* totalsLayout = new QHBoxLayout(totals);
    totalsLayout->setContentsMargins({});
    totalsLayout->setSpacing(16);
    totalsLayout->addWidget(m_totalNamesLabel);
    totalsLayout->addWidget(m_totalSumsLabel);
    totalsLayout->addStretch();

    m_reasonsSection = titledSection(tr("Why rows were rejected"), m_reasonsChart);
    m_totalsSection = titledSection(tr("Totals of the accepted rows"), totals);
    m_notesSection = titledSection(tr("Notes"), m_notesLabel);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(32);
    columns->addWidget(titledSection(tr("Rows"), m_outcomesChart), 4);
    columns->addWidget(m_reasonsSection, 5);
    columns->addWidget(m_totalsSection, 3);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 4);
    layout->setSpacing(8);
    layout->addLayout(sumRow);
    layout->addLayout(columns);
    layout->addWidget(m_notesSection);
    layout->addStretch(1);
}

void SummaryPanel::showImport(const ImportRecord& record)
{
    const Counts counts = record.counts();
    m_sumLabel->setText(record.undoCounts ? tr("Before the undo: %1").arg(countsText(counts)) : countsText(counts));
    QList<BarChart::Bar> bars;
    for (const Outcome outcome : countedOutcomes) {
        if (counts[outcome] > 0 || (outcome != Outcome::Deleted && outcome != Outcome::Skipped))
            bars.append({outcomeText(outcome), counts[outcome], toneOf(outcome)});
    }
    m_outcomesChart->setBars(bars);

    QStringList names;
    QStringList sums;
    for (const ColumnTotal& total : totalsInWords(record)) {
        names.append(fontMetrics().elidedText(total.column.simplified(), Qt::ElideMiddle,
                                              fontMetrics().averageCharWidth() * 30));
        sums.append(total.sum);
    }
    m_totalNamesLabel->setText(names.join(u'\n'));
    m_totalSumsLabel->setText(sums.join(u'\n'));
    m_totalsSection->setVisible(!names.isEmpty());
    m_notesLabel->setText(withoutOptionHints(record.notes.join(u'\n')));
    m_notesSection->setVisible(!record.notes.isEmpty());
}

void SummaryPanel::showReasons(const QList<RejectsPane::Reason>& reasons, qint64 rejectedCount)
{
    constexpr qsizetype mostBars = 4;
    m_reasonsNamed = reasons.size() <= mostBars ? reasons.size() : mostBars - 1;
    QList<BarChart::Bar> bars;
    for (const RejectsPane::Reason& reason : reasons) {
        if (bars.size() < m_reasonsNamed)
            bars.append({reason.label, 0, Tone::Error});
        else if (bars.size() == m_reasonsNamed)
            bars.append({tr("Other reasons"), 0, Tone::Neutral});
        bars.last().count += reason.group.count;
        rejectedCount -= reason.group.count;
    }
    if (!bars.isEmpty() && rejectedCount > 0)
        bars.append({tr("In other files"), rejectedCount, Tone::Neutral});
    m_reasonsChart->setBars(bars);
    m_reasonsSection->setVisible(!bars.isEmpty());
}

} // namespace rowferry
