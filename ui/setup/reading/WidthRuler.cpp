#include "ui/setup/reading/WidthRuler.h"

#include "core/model/Text.h"
#include "ui/common/Widgets.h"
#include "ui/setup/controls/Controls.h"
#include "ui/setup/state/Setup.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpressionValidator>
#include <QScrollArea>

#include <set>

namespace rowferry {
namespace {

constexpr int rulerLineCount = 12;

QList<int> widthsIn(const QString& text)
{
    QList<int> widths;
    for (const QString& number : QString(text).replace(u',', u' ').split(u' ', Qt::SkipEmptyParts))
        widths.append(number.toInt());
    widths.removeAll(0);
    return widths;
}

} // namespace

// The lines under a scale, with a rule at the end of each column.
class RulerCanvas : public QWidget
{
public:
    explicit RulerCanvas(std::function<void(const QList<int>&)> onEdit)
        : m_onEdit(std::move(onEdit))
    {
        setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        setCursor(Qt::PointingHandCursor);
        setBackgroundRole(QPalette::Base);
        setAutoFillBackground(true);
    }

    void setLines(const QStringList& lines)
    {
        m_lines.clear();
        m_length = 0;
        for (const QString& line : lines) {
            m_lines.append(line.toStdU32String());
            m_length = std::max(m_length, static_cast<int>(m_lines.last().size()));
        }
        setMinimumWidth(xOf(m_length + 4));
        update();
    }

    void setWidths(const QList<int>& widths)
    {
        m_ends.clear();
        int end = 0;
        for (const int width : widths)
            m_ends.insert(end += width);
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPainter painter(this);
        const int lineHeight = fontMetrics().height();
        const int scaleHeight = lineHeight + 8;
        const int last = positionAt(event->rect().right()) + 1;
        for (int position = std::max(positionAt(event->rect().left()) - 2, 0); position <= last; ++position) {
            const int x = xOf(position);
            painter.setPen(toneColor(Tone::Neutral));
            painter.drawLine(x, scaleHeight - (position % 5 == 0 ? 8 : 4), x, scaleHeight - 1);
            if (position > 0 && position % 10 == 0)
                painter.drawText(QRect(x - 40, 0, 80, lineHeight), Qt::AlignCenter, QString::number(position));
            // One by one, so that a wide letter cannot push the others out of their places.
            painter.setPen(palette().text().color());
            for (int row = 0; row < m_lines.size(); ++row) {
                if (position < std::ssize(m_lines[row])) {
                    painter.drawText(x, scaleHeight + 2 + row * lineHeight + fontMetrics().ascent(),
                                     QString::fromUcs4(&m_lines[row][static_cast<size_t>(position)], 1));
                }
            }
        }
        painter.setPen(QPen(toneColor(Tone::Info), 2));
        for (const int end : m_ends)
            painter.drawLine(xOf(end), lineHeight, xOf(end), height());
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        const int position = positionAt(event->pos().x());
        if (position < 1)
            return;
        std::set<int> ends = m_ends.empty() ? std::set{m_length} : m_ends;
        if (m_ends.contains(position))
            ends.erase(position);
        else
            ends.insert(position);
        QList<int> widths;
        int start = 0;
        for (const int end : ends)
            widths.append(end - std::exchange(start, end));
        m_onEdit(widths);
    }

private:
    static constexpr int margin = 6;

    int characterWidth() const { return fontMetrics().horizontalAdvance(u'0'); }
    int xOf(int position) const { return margin + position * characterWidth(); }
    int positionAt(int x) const { return (x - margin + characterWidth() / 2) / characterWidth(); }

    std::function<void(const QList<int>&)> m_onEdit;
    QList<std::u32string> m_lines;
    int m_length = 0;
    std::set<int> m_ends;
};

WidthRuler::WidthRuler(Setup& setup, QWidget* parent)
    : QWidget(parent)
    , m_setup(setup)
    , m_widthsEdit(named(new QLineEdit, u"widthsEdit"_s))
    , m_canvas(named(new RulerCanvas([this](const QList<int>& widths) { setWidths(widths); }), u"ruler"_s, tr("Ruler")))
{
    m_widthsEdit->setValidator(new QRegularExpressionValidator(QRegularExpression(u"(\\d{0,4}[, ])*\\d{0,4}"_s), this));
    m_widthsEdit->setPlaceholderText(tr("Such as 6, 20, 8"));
    auto* label = new QLabel(tr("&Widths"));
    label->setBuddy(m_widthsEdit);
    auto* hint = new Label(tr("Or click where a column ends. Click again to remove the mark."));
    auto* scrollArea = new QScrollArea;
    scrollArea->setWidget(m_canvas);
    scrollArea->setWidgetResizable(true);

    auto* layout = new QVBoxLayout(this);
    auto* line = new QHBoxLayout;
    layout->addLayout(line);
    line->addWidget(label);
    line->addWidget(m_widthsEdit, 1);
    line->addWidget(hint->setTone(Tone::Neutral)->setEliding(), 2);
    layout->addWidget(scrollArea);

    connect(m_widthsEdit, &QLineEdit::textEdited, this, [this](const QString& text) { setWidths(widthsIn(text)); });
    connect(&setup, &Setup::changed, this, &WidthRuler::refresh);
}

bool WidthRuler::isNeeded() const
{
    const std::shared_ptr<const FileSample> sample = m_setup.previewer.sample();
    return m_setup.draft.profile().reading.format == Format::FixedWidth
        || (sample && sample->info.settings.format == Format::FixedWidth);
}

void WidthRuler::setWidths(const QList<int>& widths)
{
    m_setup.draft.edit([&](Profile& profile) {
        profile.reading.format = Format::FixedWidth;
        profile.reading.widths = widths;
    });
}

void WidthRuler::refresh()
{
    const DraftFile& file = m_setup.draft.file();
    const ReadOptions& reading = file.profile.reading;
    if (!isNeeded()) {
        m_shownFile = {};
        return;
    }
    m_canvas->setWidths(reading.widths);
    if (widthsIn(m_widthsEdit->text()) != reading.widths) {
        QStringList numbers;
        for (const int width : reading.widths)
            numbers.append(QString::number(width));
        m_widthsEdit->setText(numbers.join(", "_L1));
    }

    const std::pair wanted(file.path, reading.encoding);
    if (std::exchange(m_shownFile, wanted) == wanted)
        return;
    m_linesTask.run(
        [wanted](const std::stop_token& stop) { return firstLines(wanted.first, wanted.second, rulerLineCount, stop); },
        [this](const Result<QStringList>& lines) { m_canvas->setLines(lines.value.value_or(QStringList())); });
}

} // namespace rowferry
