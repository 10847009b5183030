#pragma once

#include <QWidget>

namespace rowferry {

// What the window shows while no file is open.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    WelcomePage(QAction* openFiles, QAction* openFolder, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace rowferry
