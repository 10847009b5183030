#pragma once

#include "core/model/ReadOptions.h"
#include "ui/common/Background.h"

#include <QWidget>

class QLineEdit;

namespace rowferry {

class RulerCanvas;
class Setup;

// Where the columns of a fixed-width file end: clicked on its first lines, or typed as widths.
class WidthRuler : public QWidget
{
    Q_OBJECT

public:
    explicit WidthRuler(Setup& setup, QWidget* parent = nullptr);

    bool isNeeded() const;

private:
    void setWidths(const QList<int>& widths);
    void refresh();

    Setup& m_setup;
    QLineEdit* m_widthsEdit;
    RulerCanvas* m_canvas;
    std::pair<QString, std::optional<QString>> m_shownFile; // Its path and encoding.
    BackgroundTask m_linesTask;
};

} // namespace rowferry
