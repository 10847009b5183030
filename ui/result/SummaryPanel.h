#pragma once

#include "ui/rejects/RejectsPane.h"

namespace rowferry {

class BarChart;

// The result: the sum that adds up, the outcomes and reasons as bars, the column totals and the notes.
class SummaryPanel : public QWidget
{
    Q_OBJECT

public:
    explicit SummaryPanel(QAction* copy, QWidget* parent = nullptr);

    void showImport(const ImportRecord& record);
    // The reasons are those of one file, and the count is of all files.
    void showReasons(const QList<RejectsPane::Reason>& reasons, qint64 rejectedCount);

signals:
    void reasonChosen(int index); // -1 for all of them.

private:
    Label* m_sumLabel;
    BarChart* m_outcomesChart;
    BarChart* m_reasonsChart;
    Label* m_totalNamesLabel;
    Label* m_totalSumsLabel;
    Label* m_notesLabel;
    QWidget* m_reasonsSection;
    QWidget* m_totalsSection;
    QWidget* m_notesSection;
    int m_reasonsNamed = 0;
};

} // namespace rowferry
