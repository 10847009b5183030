#include "ui/window/PreferencesDialog.h"

#include "core/model/Language.h"
#include "ui/common/Widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>

#include <set>

namespace rowferry {

PreferencesDialog::PreferencesDialog(const Preferences& current, QWidget* parent)
    : QDialog(parent)
    , m_languageComboBox(new ComboBox)
    , m_themeComboBox(new ComboBox)
    , m_keepComboBox(new ComboBox)
{
    setWindowTitle(tr("Preferences"));
    m_languageComboBox->setObjectName("languageComboBox");
    m_languageComboBox->addItem(tr("Same as the system"), QString());
    for (const Language& language : languages)
        m_languageComboBox->addItem(language.ownName.toString(), language.code.toString());
    m_languageComboBox->setCurrentIndex(m_languageComboBox->findData(current.language));
    auto* languageNote = new Label(tr("A new language applies from the next start, and to the command line too."));

    m_themeComboBox->setObjectName("themeComboBox");
    m_themeComboBox->addItems({tr("Same as the system"), tr("Light"), tr("Dark")});
    m_themeComboBox->setCurrentIndex(static_cast<int>(current.theme));

    m_keepComboBox->setObjectName("keepComboBox");
    for (const int days : std::set{0, 7, 30, 90, 365, current.daysToKeepImports.value_or(0)})
        m_keepComboBox->addItem(days == 0 ? tr("Until I forget them") : tr("For %Ln day(s)", nullptr, days), days);
    m_keepComboBox->setCurrentIndex(m_keepComboBox->findData(current.daysToKeepImports.value_or(0)));
    auto* keepNote =
        new Label(tr("An older import is forgotten, with its rejected rows and undo data. Its table is not "
                     "touched. An import that can be resumed is always kept."));
    keepNote->setMinimumWidth(fontMetrics().averageCharWidth() * 45);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout;
    form->addRow(tr("&Language:"), m_languageComboBox);
    form->addRow(QString(), languageNote->setWrapping()->setTone(Tone::Neutral));
    form->addRow(tr("&Colours:"), m_themeComboBox);
    form->addRow(tr("&Keep imports:"), m_keepComboBox);
    form->addRow(QString(), keepNote->setWrapping()->setTone(Tone::Neutral));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(buttons);

    connect(m_themeComboBox, &QComboBox::currentIndexChanged, this, [this] { applyTheme(preferences().theme); });
    connect(this, &QDialog::rejected, this, [theme = current.theme] { applyTheme(theme); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

Preferences PreferencesDialog::preferences() const
{
    const int days = m_keepComboBox->currentData().toInt();
    return {static_cast<Theme>(m_themeComboBox->currentIndex()), days > 0 ? std::optional(days) : std::nullopt,
            m_languageComboBox->currentData().toString()};
}

} // namespace rowferry
