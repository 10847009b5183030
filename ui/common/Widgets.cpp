#include "ui/common/Widgets.h"

#include "core/model/Text.h"

#include <QApplication>
#include <QHeaderView>
#include <QHelpEvent>
#include <QInputDialog>
#include <QMessageBox>
#include <QPainter>
#include <QRegularExpression>
#include <QStyleOptionButton>
#include <QTableView>
#include <QToolTip>

namespace rowferry {
namespace {

class WheelGuard : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

Label::Label(const QString& text, QWidget* parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

Label* Label::setTone(std::optional<Tone> tone)
{
    m_tone = tone;
    applyTone();
    return this;
}

Label* Label::setHeading(double scale)
{
    QFont heading = font();
    heading.setBold(true);
    heading.setPointSizeF(heading.pointSizeF() * scale);
    setFont(heading);
    return this;
}

Label* Label::setWrapping()
{
    setWordWrap(true);
    return this;
}

Label* Label::setSelectable()
{
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    return this;
}

Label* Label::setEliding()
{
    m_elides = true;
    return this;
}

QSize Label::minimumSizeHint() const
{
    const QSize hint = QLabel::minimumSizeHint();
    return m_elides ? QSize(std::min(hint.width(), fontMetrics().averageCharWidth() * 8), hint.height()) : hint;
}

bool Label::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && m_elides && toolTip().isEmpty() && sizeHint().width() > width()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }
    if (event->type() == QEvent::PaletteChange && m_tone && palette().windowText().color() != toneColor(*m_tone))
        applyTone();
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent* event)
{
    if (!m_elides) {
        QLabel::paintEvent(event);
        return;
    }
    const QRect area = contentsRect();
    QPainter(this).drawText(area, static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
}

void Label::applyTone()
{
    QPalette toned;
    if (m_tone) {
        toned.setColor(QPalette::WindowText, toneColor(*m_tone));
        toned.setColor(QPalette::Text, toneColor(*m_tone)); // Inside a list or a field.
    }
    setPalette(toned);
}

IconLabel::IconLabel(int side, const QIcon& icon, QWidget* parent)
    : QWidget(parent)
    , m_icon(icon)
{
    setFixedSize(side, side);
}

void IconLabel::setIcon(const QIcon& icon)
{
    m_icon = icon;
    update();
}

void IconLabel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

MainButton::MainButton(const QString& text, QWidget* parent)
    : QPushButton(text, parent)
{
    QFont bold = font();
    bold.setBold(true);
    setFont(bold);
}

void MainButton::paintEvent(QPaintEvent* event)
{
    if (!isEnabled()) {
        QPushButton::paintEvent(event);
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor fill = palette().color(QPalette::Active, QPalette::Highlight);
    const QColor ink = palette().color(QPalette::Active, QPalette::HighlightedText);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill.darker(isDown() ? 130 : underMouse() ? 112 : 100));
    painter.drawRoundedRect(rect(), 3, 3);
    if (hasFocus()) {
        painter.setPen(ink);
        painter.drawRoundedRect(QRectF(rect()).adjusted(2.5, 2.5, -2.5, -2.5), 2, 2);
    }
    painter.setPen(ink);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextShowMnemonic, text());
}

void makeWheelProof(QWidget* widget)
{
    widget->setFocusPolicy(Qt::StrongFocus);
    widget->installEventFilter(new WheelGuard(widget));
}

ComboBox::ComboBox(QWidget* parent)
    : QComboBox(parent)
{
    makeWheelProof(this);
}

void styleGrid(QTableView* grid)
{
    grid->setWordWrap(false);
    grid->setTabKeyNavigation(false);
    grid->setCornerButtonEnabled(false);
    grid->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    grid->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    grid->horizontalHeader()->setHighlightSections(false);
    grid->verticalHeader()->setHighlightSections(false);
    grid->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    grid->verticalHeader()->setMinimumSectionSize(grid->fontMetrics().height());
    grid->verticalHeader()->setDefaultSectionSize(grid->fontMetrics().height() + 6);
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : u"<p style='white-space:pre-wrap'>%1</p>"_s.arg(text.toHtmlEscaped());
}

QString withoutMnemonic(QString text)
{
    return text.replace(u'&', "&&"_L1);
}

QString withoutOptionHints(QString text)
{
    static const QRegularExpression hint(uR"( \(--[a-z-]+( [a-z]+)?\))"_s);
    return text.remove(hint);
}

void confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& verb,
             std::function<void()> proceed)
{
    // Not the informative text, which is always searched for markup.
    auto* box = new QMessageBox(QMessageBox::Warning, parent->window()->windowTitle(), {}, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(question + "\n\n"_L1 + consequence);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box->addButton(withoutMnemonic(verb), QMessageBox::AcceptRole), &QPushButton::clicked, parent,
                     std::move(proceed), Qt::QueuedConnection);
    box->open();
}

void askForText(QWidget* parent, const TextPrompt& prompt, std::function<void(const QString&)> proceed)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(prompt.title);
    dialog->setLabelText(withoutMnemonic(prompt.label));
    dialog->setTextValue(prompt.text);
    dialog->setTextEchoMode(prompt.secret ? QLineEdit::Password : QLineEdit::Normal);
    dialog->setOkButtonText(prompt.verb);
    auto* label = dialog->findChild<QLabel*>();
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(label->fontMetrics().averageCharWidth() * 50);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, std::move(proceed), Qt::QueuedConnection);
    dialog->open();
}

} // namespace rowferry
