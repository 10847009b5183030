#include "ui/result/ImportCommands.h"

#include "core/engine/Repeat.h"
#include "core/history/ResultText.h"
#include "core/mapping/profile/ProfileLibrary.h"
#include "core/target/connections/SavedConnections.h"
#include "ui/common/ActionButton.h"
#include "ui/common/Icons.h"
#include "ui/common/Widgets.h"
#include "ui/imports/Imports.h"
#include "ui/result/ImportText.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>

namespace rowferry {

ImportCommands::ImportCommands(Imports* imports, QWidget* page)
    : QObject(page)
    , m_imports(imports)
    , m_page(page)
{
    using Entry = const ImportEntry&;
    const auto add = [this](const QString& text, const char* icon, const std::function<void(Entry)>& slot) {
        auto* action = new QAction(icon ? themedIcon(icon) : QIcon(), text, this);
        connect(action, &QAction::triggered, this, [this, slot] {
            if (const ImportEntry* entry = m_imports->find(m_id))
                slot(ImportEntry(*entry));
        });
        return action;
    };
    m_actions = {
        .pause = add(tr("&Pause"), "pause", [this](Entry) { m_imports->pause(m_id); }),
        .cancel = add(tr("&Cancel"), "close", [this](Entry) { m_imports->cancel(m_id); }),
        .resume = add(tr("&Resume"), "resume",
                      [this](Entry) {
                          m_imports->run({Job::Kind::Resume, m_id});
                      }),
        .importNow = add(tr("&Import now"), nullptr, [this](Entry entry) { emit importNowRequested(entry.record); }),
        .changeSetup = add(tr("C&hange set-up"), "edit", [this](Entry entry) { emit setupRequested(entry.record); }),
        .importAnother = add(tr("Import another file &like this…"), "open",
                             [this](Entry entry) { emit anotherFileRequested(entry.record); }),
        .saveProfile = add(tr("&Save as profile…"), "save", [this](Entry entry) { askProfileName(entry); }),
        .copyResult = add(tr("Copy resul&t"), "copy",
                          [](Entry entry) { QApplication::clipboard()->setText(resultAsText(entry)); }),
        .undo = add(tr("&Undo import…"), "undo", [this](Entry entry) { confirmUndo(entry); }),
        .forget = add(tr("&Forget…"), "delete", [this](Entry entry) { confirmForget(entry); }),
    };
}

void ImportCommands::follow(const ImportEntry& entry)
{
    const ImportRecord& record = entry.record;
    m_id = record.id;
    for (QAction* action : {m_actions.pause, m_actions.cancel})
        action->setEnabled(entry.job && !entry.stopping);
    m_actions.importNow->setEnabled(record.dryRun && record.status == Status::Completed && !entry.isBusy());
    m_actions.copyResult->setEnabled(!entry.isBusy());
    setObstacle(m_actions.resume, entry.obstacleTo(Job::Kind::Resume));
    setObstacle(m_actions.undo, entry.obstacleTo(Job::Kind::Undo));
    setObstacle(m_actions.forget, entry.obstacleToForgetting());

    const bool alike = std::ranges::all_of(
        record.files, [&](const FileRecord& file) { return file.table == record.files.first().table; });
    const auto severalTables =
        alike ? std::nullopt : std::optional(tr("This import has several tables, each with its own settings."));
    setObstacle(m_actions.importAnother, severalTables);
    setObstacle(m_actions.saveProfile,
                record.files.value(0).settled ? severalTables : tr("The file has not been read yet."));
}

void ImportCommands::runWithPassword(const Job& job)
{
    const ImportEntry& entry = *m_imports->find(job.id);
    const TextPrompt prompt{.title = tr("Password"),
                            .label = tr("Password for %1:").arg(entry.databaseText()),
                            .verb = tr("Connect"),
                            .secret = true};
    askForText(m_page, prompt, [this, job, url = entry.record.databaseUrl](const QString& password) {
        Connection connection = Connection::fromUrl(url);
        connection.password = password;
        rememberPassword(connection);
        m_imports->run(job);
    });
}

void ImportCommands::confirmUndo(const ImportEntry& entry)
{
    confirm(m_page,
            tr("Undo the import of %1 into %2 on %3?")
                .arg(filesText(entry.record), tablesText(entry.record), entry.databaseText()),
            undoForecastText(entry.record), tr("Undo import"), [this, id = m_id] {
                m_imports->run({Job::Kind::Undo, id});
            });
}

void ImportCommands::confirmForget(const ImportEntry& entry)
{
    QStringList sentences{
        tr("This deletes its entry in the history, its rejected rows with your edits, and its undo data."),
        tr("The table %1 and your file stay as they are.").arg(tablesText(entry.record))};
    if (!entry.obstacleTo(Job::Kind::Resume))
        sentences.append(tr("The import can then no longer be resumed."));
    confirm(m_page, tr("Forget the import of %1?").arg(filesText(entry.record)), sentences.join(u' '),
            tr("Forget import"), [this, id = m_id] { m_imports->forget(id); });
}

void ImportCommands::askProfileName(const ImportEntry& entry)
{
    const Profile used = profileOf(entry.record);
    const TextPrompt prompt{.title = tr("Save as profile"),
                            .label =
                                tr("The next file with these columns will get these settings.\n\nName of the profile:"),
                            .text = used.name.isEmpty() ? used.table : used.name,
                            .verb = tr("Save")};
    askForText(m_page, prompt, [this, used, suggested = prompt.text](const QString& name) {
        Profile named = used;
        named.name = name.trimmed().isEmpty() ? suggested : name.trimmed();
        saveProfile(named, named.name == used.name);
    });
}

void ImportCommands::saveProfile(const Profile& profile, bool mayReplace)
{
    const auto save = [profile, mayReplace] {
        const ProfileLibrary library;
        const bool allowed = mayReplace || !library.find(profile.name);
        if (allowed)
            library.save(profile);
        return allowed;
    };
    m_profileTask.run(save, [this, profile](const Result<bool>& saved) {
        if (!saved)
            emit failed(*saved.failure);
        else if (*saved)
            emit profileSaved(profile.name);
        else
            confirm(m_page, tr("Replace the profile \"%1\"?").arg(profile.name),
                    tr("The settings that it has now will be lost."), tr("Replace profile"),
                    [this, profile] { saveProfile(profile, true); });
    });
}

} // namespace rowferry
