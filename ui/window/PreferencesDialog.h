#pragma once

#include "ui/window/Preferences.h"

#include <QDialog>

class QComboBox;

namespace rowferry {

// A palette is shown as soon as it is chosen, and taken back on Cancel.
class PreferencesDialog : public QDialog
{
    Q_OBJECT

public:
    PreferencesDialog(const Preferences& current, QWidget* parent);

    Preferences preferences() const;

private:
    QComboBox* m_languageComboBox;
    QComboBox* m_themeComboBox;
    QComboBox* m_keepComboBox;
};

} // namespace rowferry
