#pragma once

#include "core/model/Profile.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace rowferry {

class SearchBox;
class Setup;
struct SearchEntry;

QString modeLabel(Mode mode);

// What to do with the rows, and which columns say that a row exists.
class ModeBar : public QWidget
{
    Q_OBJECT

public:
    explicit ModeBar(Setup& setup, QWidget* parent = nullptr);

private:
    QStringList keyInUse() const;
    QList<SearchEntry> keyEntries();
    void refresh();

    Setup& m_setup;
    QComboBox* m_modeBox;
    QLabel* m_keyLabel;
    SearchBox* m_keyBox;
};

} // namespace rowferry
