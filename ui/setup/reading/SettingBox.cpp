#include "ui/setup/reading/SettingBox.h"

#include "core/model/Text.h"
#include "ui/common/Widgets.h"
#include "ui/setup/controls/Controls.h"

#include <QAbstractItemView>
#include <QGridLayout>
#include <QToolButton>

namespace rowferry {

SettingBox::SettingBox(ImportDraft& draft, QString title, const QString& objectName, QWidget* parent)
    : QWidget(parent)
    , m_draft(draft)
    , m_title(std::move(title))
    , m_caption(named(new Label, objectName + "Caption"_L1)->setEliding())
    , m_comboBox(named(new ComboBox, objectName + "Box"_L1))
    , m_resetButton(iconButton("undo", objectName + "ResetButton"_L1, tr("Reset %1").arg(m_title), [this] {
        m_comboBox->setFocus();
        std::exchange(m_reset, nullptr)(); // It leads back here, and is replaced.
    }))
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    m_caption->setFont(small);
    m_comboBox->setPlaceholderText(tr("Automatic"));
    m_comboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_comboBox->setMinimumContentsLength(4);
    m_comboBox->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_comboBox->setMaxVisibleItems(20);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(m_caption, 0, 0, 1, 2);
    layout->addWidget(m_comboBox, 1, 0);
    layout->addWidget(m_resetButton, 1, 1);

    connect(m_comboBox, &QComboBox::activated, this, [this](int index) {
        const Item item = m_items[index];
        m_comboBox->setCurrentIndex(m_currentIndex); // Until the draft says otherwise.
        item.choose();
    });
}

void SettingBox::setCommand(const QString& label, std::function<void()> action)
{
    m_command = Item{label, std::move(action)};
}

void SettingBox::showItems(QList<Item> items, Origin origin, std::function<void()> reset)
{
    if (m_command)
        items.append(*m_command);
    if (!std::ranges::equal(items, m_items, {}, &Item::label, &Item::label)) {
        m_comboBox->clear();
        for (const Item& item : std::as_const(items))
            m_comboBox->addItem(item.label);
        m_comboBox->view()->setMinimumWidth(m_comboBox->view()->sizeHintForColumn(0) + 32);
    }
    m_items = std::move(items);
    const auto current = std::ranges::find(m_items, true, &Item::isCurrent);
    m_currentIndex = current == m_items.end() ? -1 : static_cast<int>(current - m_items.begin());
    m_comboBox->setCurrentIndex(m_currentIndex);
    m_comboBox->setToolTip(plainToolTip(m_comboBox->currentText()));

    const QStringList captions{tr("%1 (default)"), tr("%1 (detected)"), tr("%1 (from profile)"), tr("%1 (set by you)")};
    m_caption->setText(captions[static_cast<int>(origin)].arg(m_title));
    m_caption->setTone(origin == Origin::User ? Tone::Info : Tone::Neutral);
    m_comboBox->setAccessibleName(m_caption->text());
    m_reset = std::move(reset);
    m_resetButton->setVisible(m_reset != nullptr);
}

} // namespace rowferry
