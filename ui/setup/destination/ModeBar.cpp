#include "ui/setup/destination/ModeBar.h"

#include "core/model/Names.h"
#include "core/model/Text.h"
#include "ui/common/Icons.h"
#include "ui/setup/controls/Controls.h"
#include "ui/setup/controls/SearchBox.h"
#include "ui/setup/destination/OptionsDialog.h"
#include "ui/setup/state/Setup.h"

#include <QBoxLayout>

namespace rowferry {

QString modeLabel(Mode mode)
{
    const QStringList labels{ModeBar::tr("Add rows"),
                             ModeBar::tr("Add new, skip existing"),
                             ModeBar::tr("Add new and update existing"),
                             ModeBar::tr("Update existing only"),
                             ModeBar::tr("Delete matching rows"),
                             ModeBar::tr("Replace all rows")};
    return labels[static_cast<int>(mode)];
}

ModeBar::ModeBar(Setup& setup, QWidget* parent)
    : QWidget(parent)
    , m_setup(setup)
    , m_modeBox(named(new ComboBox, u"modeBox"_s, tr("What to do with the rows")))
    , m_keyLabel(new QLabel(tr("&Match on")))
    , m_keyBox(named(new SearchBox(24, [this] { return keyEntries(); }), u"keyBox"_s, tr("Match on")))
{
    for (size_t index = 0; index < enumNames<Mode>.size(); ++index)
        m_modeBox->addItem(modeLabel(static_cast<Mode>(index)));
    m_keyLabel->setBuddy(m_keyBox);
    m_keyBox->setPlaceholderText(tr("Choose columns"));
    m_keyBox->setToolTip(tr("A row of the file is the same as a row of the table when these columns agree."));
    auto* optionsButton = named(new QPushButton(tr("Options…")), u"optionsButton"_s);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_modeBox);
    layout->addWidget(m_keyLabel);
    layout->addWidget(m_keyBox);
    layout->addWidget(optionsButton);

    connect(m_modeBox, &QComboBox::activated, this, [this](int index) {
        m_setup.draft.editAllFiles([&](DraftFile& file) { file.profile.mode = static_cast<Mode>(index); });
    });
    connect(optionsButton, &QPushButton::clicked, this, [this] { openDialog(new OptionsDialog(m_setup, this)); });
    connect(&setup, &Setup::changed, this, &ModeBar::refresh);
}

QStringList ModeBar::keyInUse() const
{
    QStringList names = m_setup.draft.profile().key;
    const std::shared_ptr<const Preview> preview = m_setup.previewer.preview();
    if (names.isEmpty() && preview) {
        const Plan& plan = preview->plan;
        for (const int slot : plan.keySlots)
            names.append(plan.table.columns[plan.columns[slot].columnIndex].name);
    }
    return names;
}

QList<SearchEntry> ModeBar::keyEntries()
{
    const Table& table = m_setup.previewer.preview()->plan.table;
    const auto ticked = std::make_shared<QStringList>(keyInUse());
    ticked->removeIf([&](const QString& name) { return !table.columnIndex(name); });
    QList<SearchEntry> entries;
    for (int index = 0; index < table.columns.size(); ++index) {
        const QString name = table.columns[index].name;
        const auto toggle = [this, ticked, name] {
            if (!ticked->removeOne(name))
                ticked->append(name);
            m_setup.draft.edit([&](Profile& profile) { profile.key = *ticked; });
        };
        const bool isUnique = std::ranges::count(table.uniqueKeys, QList{index}, &UniqueKey::columnIndexes) > 0;
        if (!table.columns[index].computed) {
            entries.append({.text = name,
                            .detail = isUnique ? tr("Different in every row") : QString(),
                            .choose = toggle,
                            .isChecked = ticked->contains(name)});
        }
    }
    return entries;
}

void ModeBar::refresh()
{
    const Mode mode = m_setup.draft.profile().mode;
    setEnabled(!m_setup.draft.files().isEmpty());
    m_modeBox->setCurrentIndex(static_cast<int>(mode));
    m_keyLabel->setVisible(needsKey(mode));
    m_keyBox->setVisible(needsKey(mode));
    m_keyBox->setEnabled(m_setup.previewer.preview() != nullptr);
    m_keyBox->setText(keyInUse().join(", "_L1), themedIcon("key"));
}

} // namespace rowferry
