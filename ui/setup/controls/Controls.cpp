#include "ui/setup/controls/Controls.h"

#include "core/model/Text.h"
#include "ui/common/Icons.h"
#include "ui/common/Widgets.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTableView>
#include <QToolButton>

namespace rowferry {

QToolButton* iconButton(const char* icon, const QString& objectName, const QString& label, std::function<void()> action)
{
    auto* button = named(new QToolButton, objectName, label);
    button->setIcon(themedIcon(icon));
    button->setToolTip(plainToolTip(label));
    button->setAutoRaise(true);
    QObject::connect(button, &QToolButton::clicked, button, std::move(action));
    return button;
}

QDialogButtonBox* dialogButtons(QDialog* dialog, const QString& verb, std::function<void()> onVerb)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, dialog);
    QPushButton* verbButton = named(buttons->addButton(verb, QDialogButtonBox::AcceptRole), u"acceptButton"_s);
    verbButton->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, std::move(onVerb));
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

void openDialog(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void styleCompactGrid(QTableView* grid)
{
    styleGrid(grid);
    grid->verticalHeader()->setDefaultSectionSize(grid->fontMetrics().height() + 4);
}

Label* addEmptyLabel(QTableView* grid)
{
    Label* label = (new Label)->setTone(Tone::Neutral)->setWrapping();
    label->setForegroundRole(QPalette::WindowText);
    label->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(grid->viewport()))->addWidget(label);
    return label;
}

void layOutWithFooter(QWidget* page, QWidget* body, const QList<QWidget*>& footer)
{
    auto* strip = new QWidget;
    strip->setAutoFillBackground(true);
    auto* line = new QHBoxLayout(strip);
    line->setContentsMargins(5, 2, 2, 2);
    for (QWidget* widget : footer)
        line->addWidget(widget, widget == footer.first() ? 1 : 0);
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(body, 1);
    layout->addWidget(strip);
}

void insertInTabOrder(QWidget* previous, QWidget* container)
{
    for (QWidget* widget : container->findChildren<QWidget*>()) {
        const bool isPartOfAnother = widget->focusProxy() || widget->window() != container->window();
        if (widget->focusPolicy() & Qt::TabFocus && !isPartOfAnother)
            QWidget::setTabOrder(std::exchange(previous, widget), widget);
    }
}

QString shortened(const QString& text, qsizetype maxLength)
{
    QString line = text.left(maxLength + 1).replace(u'\r', QString()).replace(u'\n', u'↵');
    if (line.size() <= maxLength)
        return line;
    line.truncate(line[maxLength - 1].isLowSurrogate() ? maxLength - 2 : maxLength - 1);
    return line + u'…';
}

QString listInWords(QStringList names)
{
    constexpr qsizetype maxCount = 6;
    if (const qsizetype count = names.size(); count > maxCount) {
        names.resize(maxCount - 1);
        names.append(Tr::tr("%Ln more", "at the end of a list", static_cast<int>(count - names.size())));
    }
    for (QString& name : names)
        name = shortened(name, 40);
    return QLocale().createSeparatedList(names);
}

} // namespace rowferry
