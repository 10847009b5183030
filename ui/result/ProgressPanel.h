#pragma once

#include <QWidget>

class QProgressBar;

namespace rowferry {

class Label;
struct ImportEntry;

// How far a job has come.
class ProgressPanel : public QWidget
{
    Q_OBJECT

public:
    ProgressPanel(QAction* pause, QAction* cancel, QWidget* parent = nullptr);

    void showImport(const ImportEntry& entry);

private:
    static QString phaseText(const ImportEntry& entry);

    Label* m_phaseLabel;
    QProgressBar* m_bar;
    Label* m_readLabel;
    Label* m_savedLabel;
    Label* m_speedLabel;
    Label* m_timeLeftLabel;
    Label* m_countsLabel;
};

} // namespace rowferry
