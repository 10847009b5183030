#include "ui/setup/controls/SearchBox.h"

#include "core/model/Text.h"
#include "ui/setup/controls/Controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QStylePainter>
#include <QTreeWidget>

namespace rowferry {
namespace {

class SearchPopup : public QFrame
{
public:
    SearchPopup(QWidget* anchor, QList<SearchEntry> entries)
        : QFrame(anchor, Qt::Popup)
        , m_entries(std::move(entries))
        , m_searchEdit(named(new QLineEdit, u"searchListEdit"_s, Tr::tr("Type to find")))
        , m_list(named(new QTreeWidget, u"searchList"_s, anchor->accessibleName()))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_NoMouseReplay);
        setFrameShape(QFrame::StyledPanel);
        m_searchEdit->setPlaceholderText(m_searchEdit->accessibleName());
        m_searchEdit->installEventFilter(this);
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setUniformRowHeights(true);
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->setMouseTracking(true);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        QPalette alwaysActive = m_list->palette();
        for (const auto role : {QPalette::Highlight, QPalette::HighlightedText})
            alwaysActive.setColor(role, alwaysActive.color(QPalette::Active, role));
        m_list->setPalette(alwaysActive);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(3, 3, 3, 3);
        layout->setSpacing(3);
        layout->addWidget(m_searchEdit);
        layout->addWidget(m_list);
        addItems();

        connect(m_searchEdit, &QLineEdit::textChanged, this, [this](const QString& text) { narrow(text); });
        connect(m_list, &QTreeWidget::itemEntered, this,
                [this](QTreeWidgetItem* item) { m_list->setCurrentItem(item); });
        connect(m_list, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) { choose(item, false); });
    }

    void dropFrom(const QRect& globalArea, const QString& typed)
    {
        constexpr qsizetype maxShownRows = 14;
        const int textWidth = std::min(m_list->columnWidth(0) + 12, fontMetrics().averageCharWidth() * 50);
        m_list->resizeColumnToContents(1);
        const int detailWidth = std::min(m_list->columnWidth(1), fontMetrics().averageCharWidth() * 60);
        m_list->setColumnWidth(0, textWidth);
        const int rowCount = static_cast<int>(std::min(m_entries.size(), maxShownRows));
        const QSize size(std::max(globalArea.width(), textWidth + detailWidth + 28),
                         m_searchEdit->sizeHint().height() + rowCount * m_list->sizeHintForRow(0) + 14);

        const QRect screenArea = parentWidget()->screen()->availableGeometry();
        QRect place(globalArea.bottomLeft(), size);
        if (place.bottom() > screenArea.bottom())
            place.moveBottom(globalArea.top());
        place.moveRight(std::min(place.right(), screenArea.right()));
        place.moveTop(std::max(place.top(), screenArea.top()));
        setGeometry(place);
        show();
        m_list->scrollToItem(m_list->currentItem());
        m_searchEdit->setFocus();
        m_searchEdit->setText(typed);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress)
            return false;
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
            QApplication::sendEvent(m_list, event);
        else if (key == Qt::Key_Return || key == Qt::Key_Enter)
            choose(m_list->currentItem(), true);
        else if (key == Qt::Key_Space && m_searchEdit->text().isEmpty())
            choose(m_list->currentItem(), false);
        else
            return false;
        return true;
    }

private:
    void addItems()
    {
        m_list->header()->setStretchLastSection(false);
        for (const SearchEntry& entry : std::as_const(m_entries)) {
            auto* item = new QTreeWidgetItem(m_list, {shortened(entry.text, 120), shortened(entry.detail, 160)});
            item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
            item->setSizeHint(0, {fontMetrics().horizontalAdvance(item->text(0)) + 36, fontMetrics().height() + 8});
            item->setIcon(0, entry.icon);
            item->setForeground(1, toneColor(Tone::Neutral));
            if (entry.isChecked)
                item->setCheckState(0, *entry.isChecked ? Qt::Checked : Qt::Unchecked);
            if (entry.isCurrent || !m_list->currentItem())
                m_list->setCurrentItem(item);
        }
        m_list->resizeColumnToContents(0);
    }

    void resizeEvent(QResizeEvent*) override { m_list->header()->setStretchLastSection(true); }

    void narrow(const QString& text)
    {
        QTreeWidgetItem* best = nullptr;
        int bestRank = 0;
        for (int index = 0; index < m_entries.size(); ++index) {
            const SearchEntry& entry = m_entries[index];
            const qsizetype position = entry.text.indexOf(text, 0, Qt::CaseInsensitive);
            const int rank = (position >= 0) + (position == 0) + (position == 0 && entry.text.size() == text.size());
            m_list->topLevelItem(index)->setHidden(position < 0 && !entry.isCommand);
            if (rank > bestRank) {
                bestRank = rank;
                best = m_list->topLevelItem(index);
            }
        }
        m_list->setCurrentItem(best);
    }

    void choose(QTreeWidgetItem* item, bool mustClose)
    {
        if (!item)
            return;
        const SearchEntry entry = m_entries[m_list->indexOfTopLevelItem(item)];
        if (entry.isChecked)
            item->setCheckState(0, item->checkState(0) == Qt::Checked ? Qt::Unchecked : Qt::Checked);
        if (mustClose || !entry.isChecked)
            close();
        entry.choose();
    }

    QList<SearchEntry> m_entries;
    QLineEdit* m_searchEdit;
    QTreeWidget* m_list;
};

} // namespace

void showSearchList(QWidget* anchor, const QRect& area, const QList<SearchEntry>& entries, const QString& typed)
{
    if (!entries.isEmpty())
        (new SearchPopup(anchor, entries))->dropFrom({anchor->mapToGlobal(area.topLeft()), area.size()}, typed);
}

std::optional<QString> searchTextOf(const QKeyEvent& event)
{
    const QString text = event.text();
    if (text.isEmpty() || !text[0].isPrint() || event.modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        return std::nullopt;
    return text.trimmed();
}

SearchBox::SearchBox(int widthInCharacters, std::function<QList<SearchEntry>()> entries)
    : m_widthInCharacters(widthInCharacters)
    , m_entries(std::move(entries))
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
}

void SearchBox::setText(const QString& text, const QIcon& icon)
{
    if (count() == 0)
        addItem({});
    setItemText(0, text);
    setItemIcon(0, icon);
    setCurrentIndex(text.isEmpty() ? -1 : 0);
}

void SearchBox::showPopup()
{
    showSearchList(this, rect(), m_entries());
    ComboBox::hidePopup(); // Lets the button spring back.
}

QSize SearchBox::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * m_widthInCharacters + 40, ComboBox::sizeHint().height()};
}

void SearchBox::keyPressEvent(QKeyEvent* event)
{
    const std::optional<QString> typed = searchTextOf(*event);
    if (typed || event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)
        showSearchList(this, rect(), m_entries(), typed.value_or(QString()));
    else
        ComboBox::keyPressEvent(event);
}

void SearchBox::paintEvent(QPaintEvent*)
{
    QStyleOptionComboBox option;
    initStyleOption(&option);
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);

    const bool isBlank = currentIndex() < 0;
    const int width = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width()
        - (option.currentIcon.isNull() ? 2 : option.iconSize.width() + 6);
    option.currentText = fontMetrics().elidedText(isBlank ? placeholderText() : currentText(), Qt::ElideRight, width);
    if (isBlank)
        option.palette.setColor(QPalette::ButtonText, toneColor(Tone::Neutral));
    painter.setPen(option.palette.color(QPalette::ButtonText));
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

} // namespace rowferry
