#include "ui/setup/profiles/ProfileLibraryDialog.h"

#include "core/model/Text.h"
#include "ui/common/MessageBar.h"
#include "ui/common/Widgets.h"
#include "ui/setup/controls/Controls.h"
#include "ui/setup/destination/ModeBar.h"
#include "ui/setup/state/Setup.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QTreeWidget>

namespace rowferry {

ProfileLibraryDialog::ProfileLibraryDialog(Setup& setup, QWidget* parent)
    : QDialog(parent)
    , m_setup(setup)
    , m_list(named(new QTreeWidget, u"profileList"_s, tr("Profiles")))
    , m_messageBar(named(new MessageBar, u"libraryMessage"_s))
    , m_problemBar(named(new MessageBar, u"libraryProblems"_s))
    , m_nameToSelect(setup.draft.profile().name)
{
    setWindowTitle(tr("Profiles"));
    const int characterWidth = fontMetrics().averageCharWidth();
    resize(characterWidth * 104, fontMetrics().height() * 24);
    m_list->setHeaderLabels({tr("Profile"), tr("Table"), tr("What it does")});
    m_list->setRootIsDecorated(false);
    m_list->setColumnWidth(0, characterWidth * 30);
    m_list->setColumnWidth(1, characterWidth * 22);

    auto* layout = new QVBoxLayout(this);
    auto* body = new QHBoxLayout;
    layout->addLayout(body);
    body->addWidget(m_list);
    auto* side = new QVBoxLayout;
    body->addLayout(side);
    m_selectionButtons = {addButton(side, tr("&Rename…"), u"renameButton"_s, &ProfileLibraryDialog::rename),
                          addButton(side, tr("D&uplicate"), u"duplicateButton"_s, &ProfileLibraryDialog::duplicate),
                          addButton(side, tr("&Delete"), u"deleteButton"_s, &ProfileLibraryDialog::remove),
                          addButton(side, tr("&Export…"), u"exportButton"_s, &ProfileLibraryDialog::exportFile)};
    side->addStretch();
    addButton(side, tr("&Import…"), u"importProfileButton"_s, &ProfileLibraryDialog::importFile);
    layout->addWidget(m_messageBar);
    layout->addWidget(m_problemBar);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&setup, &Setup::changed, this, &ProfileLibraryDialog::refresh);
    refresh();
    setup.reloadProfiles();
}

QPushButton* ProfileLibraryDialog::addButton(QBoxLayout* layout, const QString& text, const QString& objectName,
                                             void (ProfileLibraryDialog::*action)())
{
    auto* button = named(new QPushButton(text), objectName);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, action);
    layout->addWidget(button);
    return button;
}

QString ProfileLibraryDialog::selectedName() const
{
    return m_list->currentItem()->text(0);
}

void ProfileLibraryDialog::rename()
{
    const QString name = selectedName();
    askForText(this, {tr("Rename profile"), tr("Name of the profile"), name, tr("Rename")},
               [this, name](const QString& newName) {
                   const auto work = [=](const ProfileLibrary& library) {
                       library.rename(name, newName);
                       return newName;
                   };
                   change(work, [=, this] { renameInDraft(name, newName); });
               });
}

void ProfileLibraryDialog::duplicate()
{
    change([name = selectedName()](const ProfileLibrary& library) { return library.duplicate(name).name; });
}

void ProfileLibraryDialog::remove()
{
    const QString name = selectedName();
    const auto work = [name](const ProfileLibrary& library) {
        library.remove(name);
        return QString();
    };
    confirm(this, tr("Delete the profile \"%1\"?").arg(name), tr("The rows that it imported stay as they are."),
            tr("Delete"), [=, this] { change(work, [=, this] { renameInDraft(name, {}); }); });
}

void ProfileLibraryDialog::importFile()
{
    auto* dialog = new QFileDialog(this, tr("Import a profile"));
    dialog->setNameFilters({tr("Profiles (%1)").arg("*.json"_L1), tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        change([path](const ProfileLibrary& library) { return library.importFrom(path).name; });
    });
    openDialog(dialog);
}

void ProfileLibraryDialog::exportFile()
{
    const QString name = selectedName();
    auto* dialog = new QFileDialog(this, tr("Export a profile"));
    dialog->setNameFilter(tr("Profiles (%1)").arg("*.json"_L1));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(u"json"_s);
    dialog->selectFile(QString(name).replace(u'/', u'-') + ".json"_L1);
    connect(dialog, &QFileDialog::fileSelected, this, [this, name](const QString& path) {
        const auto work = [=](const ProfileLibrary& library) {
            library.exportTo(name, path);
            return name;
        };
        change(work, [=, this] { m_messageBar->showMessage(Tone::Success, tr("Saved as %1.").arg(path)); });
    });
    openDialog(dialog);
}

void ProfileLibraryDialog::change(std::function<QString(const ProfileLibrary&)> work, std::function<void()> done)
{
    m_messageBar->clear();
    m_task.run([work = std::move(work)] { return work(ProfileLibrary()); },
               [this, done = std::move(done)](const Result<QString>& name) {
                   if (!name) {
                       m_messageBar->showFailure(*name.failure);
                       return;
                   }
                   m_nameToSelect = *name;
                   m_setup.reloadProfiles();
                   if (done)
                       done();
               });
}

void ProfileLibraryDialog::renameInDraft(const QString& name, const QString& newName)
{
    m_setup.draft.editAllFiles([&](DraftFile& file) {
        if (file.profile.name == name)
            file.profile.name = file.baseline.name = newName;
    });
}

void ProfileLibraryDialog::refresh()
{
    const ProfileLibrary::Contents& contents = m_setup.savedProfiles();
    if (!contents.problems.isEmpty())
        m_problemBar->showMessage(Tone::Warning, contents.problems.join(u'\n'));
    else if (contents.profiles.isEmpty())
        m_problemBar->showMessage(Tone::Info, tr("There are no profiles yet. Set up an import and save it as one."));
    else
        m_problemBar->clear();

    if (std::exchange(m_shownProfiles, contents.profiles) == contents.profiles)
        return;
    m_list->clear();
    for (const Profile& profile : contents.profiles) {
        auto* item = new QTreeWidgetItem(m_list, {profile.name, profile.table, modeLabel(profile.mode)});
        if (profile.name == m_nameToSelect || !m_list->currentItem())
            m_list->setCurrentItem(item);
    }
    for (QPushButton* button : std::as_const(m_selectionButtons))
        button->setEnabled(!contents.profiles.isEmpty());
}

} // namespace rowferry
