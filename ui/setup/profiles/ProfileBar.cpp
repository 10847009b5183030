#include "ui/setup/profiles/ProfileBar.h"

#include "core/engine/plan/Planner.h"
#include "core/model/Text.h"
#include "ui/common/Icons.h"
#include "ui/setup/controls/Controls.h"
#include "ui/setup/controls/SearchBox.h"
#include "ui/setup/profiles/ProfileLibraryDialog.h"
#include "ui/setup/state/Setup.h"

#include <QAction>
#include <QBoxLayout>

namespace rowferry {

ProfileBar::ProfileBar(Setup& setup, QWidget* parent)
    : QWidget(parent)
    , m_setup(setup)
    , m_saveAction(new QAction(themedIcon("save"), tr("&Save profile"), this))
    , m_profileBox(named(new SearchBox(22, [this] { return entries(); }), u"profileBox"_s, tr("Profile")))
{
    auto* label = new QLabel(tr("&Profile"));
    label->setBuddy(m_profileBox);
    m_profileBox->setPlaceholderText(tr("None", "profile"));
    m_profileBox->setToolTip(tr("A profile keeps these settings, and fills them in for the next file like this one."));
    auto* saveButton = named(new QPushButton(tr("Save")), u"saveProfileButton"_s, tr("Save profile"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(label);
    layout->addWidget(m_profileBox);
    layout->addWidget(saveButton);

    connect(saveButton, &QPushButton::clicked, m_saveAction, &QAction::trigger);
    connect(m_saveAction, &QAction::enabledChanged, saveButton, &QWidget::setEnabled);
    connect(m_saveAction, &QAction::triggered, this, [this] {
        const DraftFile& file = m_setup.draft.file();
        // An export's settings are those of one run, and would spoil the profile that it was made with.
        if (file.profile.name.isEmpty() || file.isRejectsExport)
            saveAs();
        else
            save(file.profile.name);
    });
    connect(&setup, &Setup::changed, this, &ProfileBar::refresh);
}

void ProfileBar::manageProfiles()
{
    openDialog(new ProfileLibraryDialog(m_setup, this));
}

void ProfileBar::rememberDatabase()
{
    QSet<QString> names;
    for (const DraftFile& file : m_setup.draft.files())
        names.insert(file.profile.name);
    names.remove({});
    const auto remember = [names, database = m_setup.link.chosen().database] {
        const ProfileLibrary library;
        for (const QString& name : names) {
            std::optional<Profile> profile = library.find(name);
            if (profile && std::exchange(profile->lastConnection, database) != database)
                library.save(*profile);
        }
    };
    m_saveTask.run(remember, [this](const Result<std::monostate>&) { m_setup.reloadProfiles(); });
}

QList<SearchEntry> ProfileBar::entries()
{
    const Profile& current = m_setup.draft.profile();
    QList<SearchEntry> entries{{.text = tr("None", "profile"),
                                .detail = tr("Start again from the file alone"),
                                .choose = [this] { m_setup.useProfile({}); }}};
    for (const Profile& profile : m_setup.savedProfiles().profiles) {
        entries.append({.text = profile.name,
                        .detail = profile.table,
                        .choose = [this, profile] { m_setup.useProfile(profile); },
                        .isCurrent = profile.name == current.name});
    }
    if (m_setup.previewer.preview()) {
        entries.append(
            {.text = tr("Save as…"), .choose = [this] { saveAs(); }, .icon = themedIcon("save"), .isCommand = true});
    }
    entries.append({.text = tr("Manage profiles…"),
                    .choose = [this] { manageProfiles(); },
                    .icon = themedIcon("settings"),
                    .isCommand = true});
    return entries;
}

void ProfileBar::saveAs()
{
    const auto saveUnlessTaken = [this](const QString& name) {
        const bool isTaken = std::ranges::any_of(m_setup.savedProfiles().profiles, [&](const Profile& profile) {
            return profile.name.compare(name, Qt::CaseInsensitive) == 0;
        });
        if (!isTaken) {
            save(name);
            return;
        }
        confirm(this, tr("Replace the profile \"%1\"?").arg(name), tr("Its settings give way to these."), tr("Replace"),
                [this, name] { save(name); });
    };
    askForText(this, {tr("Save profile"), tr("Name of the profile"), m_setup.draft.profile().table, tr("Save")},
               saveUnlessTaken);
}

void ProfileBar::save(const QString& name)
{
    const std::shared_ptr<const Preview> preview = m_setup.previewer.preview();
    if (!preview)
        return;
    const Profile shown = m_setup.draft.profile();
    Profile stored = profileToSave(shown, preview->plan);
    stored.name = name;
    stored.lastConnection = m_setup.link.chosen().database;
    m_saveTask.run([stored] { ProfileLibrary().save(stored); },
                   [this, shown, stored](const Result<std::monostate>& result) {
                       if (!result) {
                           emit failed(*result.failure);
                           return;
                       }
                       m_setup.reloadProfiles();
                       m_setup.draft.editFile([&](DraftFile& file) {
                           if (file.profile == shown)
                               file.profile = file.baseline = stored;
                       });
                   });
}

void ProfileBar::refresh()
{
    const DraftFile& file = m_setup.draft.file();
    const QString& name = file.profile.name;
    const bool isEdited = !name.isEmpty() && file.profile != file.baseline;
    m_profileBox->setText(isEdited ? tr("%1 (changed)").arg(name) : name);
    m_saveAction->setEnabled(m_setup.previewer.preview() != nullptr);
}

} // namespace rowferry
