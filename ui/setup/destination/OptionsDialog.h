#pragma once

#include "core/model/ImportRequest.h"
#include "ui/common/Background.h"

#include <QDialog>

class QBoxLayout;
class QCheckBox;
class QLineEdit;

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
    QLineEdit* m_rejectLimitEdit = nullptr;
    QBoxLayout* m_filterRows = nullptr;
    QLineEdit* m_workersEdit = nullptr;
    QLineEdit* m_connectionsEdit = nullptr;
    QLineEdit* m_chunkRowsEdit = nullptr;
    QLineEdit* m_speedLimitEdit = nullptr;
    QLineEdit* m_retriesEdit = nullptr;
    QLineEdit* m_timeoutEdit = nullptr;
    QCheckBox* m_portableBox = nullptr;
    MessageBar* m_messageBar;
    BackgroundTask m_commandTask;
};

} // namespace rowferry
