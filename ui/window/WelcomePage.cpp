#include "ui/window/WelcomePage.h"

#include "ui/common/ActionButton.h"
#include "ui/common/Icons.h"
#include "ui/common/Widgets.h"

#include <QBoxLayout>
#include <QPainter>

namespace rowferry {

WelcomePage::WelcomePage(QAction* openFiles, QAction* openFolder, QWidget* parent)
    : QWidget(parent)
{
    const auto centred = [](Label* label) {
        label->setAlignment(Qt::AlignCenter);
        return label->setWrapping();
    };
    QPushButton* openButton = followAction(new MainButton, openFiles);
    setFocusProxy(openButton);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {openButton, buttonFor(openFolder)}) {
        button->setMinimumSize(button->sizeHint() + QSize(24, 10));
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(40, 40, 40, 40);
    layout->addStretch(4);
    layout->addWidget(new IconLabel(72, themedIcon("drop", Tone::Info)), 0, Qt::AlignCenter);
    layout->addSpacing(8);
    layout->addWidget(centred((new Label(tr("Drop a file here")))->setHeading(2)));
    layout->addWidget(centred(new Label(tr("You will see its rows first. Nothing is saved until you press Import."))));
    layout->addSpacing(16);
    layout->addLayout(buttons);
    layout->addSpacing(24);
    layout->addWidget(centred(new Label(tr("Reads CSV and fixed-width text, Excel (.xlsx, .xls), OpenDocument (.ods), "
                                           "JSON and XML, also compressed.\n"
                                           "Writes to SQLite, PostgreSQL, MariaDB, MySQL and ODBC databases.")))
                          ->setTone(Tone::Neutral));
    layout->addStretch(5);
}

void WelcomePage::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(lineColor(), 2, Qt::DashLine));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect().adjusted(8, 10, -10, -10), 8, 8);
}

} // namespace rowferry
