#pragma once

#include "core/model/ImportRequest.h"
#include "ui/common/Background.h"

#include <QDialog>

class QBoxLayout;
class QCheckBox;
class QSpinBox;

namespace rowferry {

class MessageBar;
class Setup;

// The settings that most imports never need. Nothing changes until they are applied.
class OptionsDialog : public QDialog
{
    Q_OBJECT

public:
    OptionsDialog(Setup& setup, QWidget* parent);

private:
    QWidget* rejectsGroup();
    QWidget* filterGroup();
    QWidget* loadGroup();
    void addFilterRow(const RowFilter& filter);
    ImportRequest enteredRequest() const;
    void apply();
    void copyCommand();

    Setup& m_setup;
    QCheckBox* m_atomicBox = nullptr;
    QSpinBox* m_rejectLimitBox = nullptr;
    QBoxLayout* m_filterRows = nullptr;
    QSpinBox* m_workersBox = nullptr;
    QSpinBox* m_connectionsBox = nullptr;
    QSpinBox* m_chunkRowsBox = nullptr;
    QSpinBox* m_speedLimitBox = nullptr;
    QSpinBox* m_retriesBox = nullptr;
    QSpinBox* m_timeoutBox = nullptr;
    QCheckBox* m_portableBox = nullptr;
    MessageBar* m_messageBar;
    BackgroundTask m_commandTask;
};

} // namespace rowferry
