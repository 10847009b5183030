#include "ui/setup/destination/DestinationBar.h"

#include "core/model/Text.h"
#include "ui/common/Icons.h"
#include "ui/setup/controls/Controls.h"
#include "ui/setup/controls/SearchBox.h"
#include "ui/setup/destination/ConnectionDialog.h"
#include "ui/setup/state/Setup.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>

namespace rowferry {
namespace {

QFileDialog* sqliteFileDialog(QWidget* parent, const QString& title)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setNameFilters({DestinationBar::tr("SQLite files (%1)").arg("*.sqlite *.sqlite3 *.db *.db3"_L1),
                            DestinationBar::tr("All files (*)")});
    return dialog;
}

QString whereabouts(const Connection& connection)
{
    return connection.kind == Connection::Kind::Sqlite ? connection.database : connection.url();
}

} // namespace

DestinationBar::DestinationBar(Setup& setup, QWidget* parent)
    : QWidget(parent)
    , m_setup(setup)
    , m_fileLabel(named(new Label, u"fileLabel"_s)->setHeading(1.1)->setEliding())
    , m_fileBox(named(new SearchBox(22, [this] { return fileEntries(); }), u"fileBox"_s, tr("File")))
    , m_databaseBox(named(new SearchBox(21, [this] { return databaseEntries(); }), u"databaseBox"_s, tr("Database")))
    , m_tableBox(named(new SearchBox(18, [this] { return tableEntries(); }), u"tableBox"_s, tr("Table")))
    , m_tableNameEdit(named(new QLineEdit, u"tableNameEdit"_s, tr("Name of the new table")))
{
    m_fileLabel->setMaximumWidth(fontMetrics().averageCharWidth() * 40);
    m_tableNameEdit->setMinimumWidth(fontMetrics().averageCharWidth() * 22);
    m_tableBox->setPlaceholderText(tr("Choose a table"));
    m_tableNameEdit->setPlaceholderText(m_tableNameEdit->accessibleName());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_fileLabel);
    layout->addWidget(m_fileBox);
    layout->addWidget(new IconLabel(16, themedIcon("arrow", Tone::Neutral)));
    layout->addWidget(m_databaseBox);
    layout->addWidget(m_tableBox);
    layout->addWidget(m_tableNameEdit);

    connect(m_tableNameEdit, &QLineEdit::textEdited, this, [this](const QString& name) {
        m_setup.draft.editFile([&](DraftFile& file) {
            file.profile.table = name.trimmed();
            file.tableChoice = DraftFile::TableChoice::New;
        });
    });
    connect(&setup, &Setup::changed, this, &DestinationBar::refresh);
}

void DestinationBar::openSqliteFile()
{
    QFileDialog* dialog = sqliteFileDialog(this, tr("Open a SQLite file"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { m_setup.link.choose(sqliteUrl(path)); });
    openDialog(dialog);
}

void DestinationBar::newSqliteFile()
{
    QFileDialog* dialog = sqliteFileDialog(this, tr("New SQLite file"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite); // A file that exists is opened, never replaced.
    dialog->setLabelText(QFileDialog::Accept, tr("Create"));
    dialog->setDefaultSuffix(u"sqlite"_s);
    dialog->selectFile(m_setup.draft.file().ownTableName);
    connect(dialog, &QFileDialog::fileSelected, &m_setup.link, &DatabaseLink::createSqliteFile);
    openDialog(dialog);
}

void DestinationBar::connectToServer()
{
    openDialog(new ConnectionDialog(m_setup.link, {}, this));
}

void DestinationBar::editConnection()
{
    openDialog(new ConnectionDialog(m_setup.link, m_setup.link.chosen(), this));
}

void DestinationBar::askForDatabase()
{
    m_databaseBox->setFocus();
    m_databaseBox->showPopup();
}

void DestinationBar::askForTable()
{
    SearchBox* box = m_tableBox->isEnabled() ? m_tableBox : m_databaseBox;
    box->setFocus();
    box->showPopup();
}

void DestinationBar::startNewTable()
{
    m_setup.draft.editFile([this](DraftFile& file) {
        if (!m_setup.isNewTable(file))
            m_setup.useNewTable(file);
    });
    focusTableName();
}

void DestinationBar::focusTableName()
{
    m_tableNameEdit->setFocus();
    m_tableNameEdit->selectAll();
}

QList<SearchEntry> DestinationBar::fileEntries()
{
    ImportDraft& draft = m_setup.draft;
    QList<SearchEntry> entries;
    for (int index = 0; index < draft.files().size(); ++index) {
        entries.append({.text = draft.nameOf(draft.files()[index]),
                        .detail = draft.files()[index].profile.table,
                        .choose = [&draft, index] { draft.setCurrentIndex(index); },
                        .isCurrent = index == draft.currentIndex()});
    }
    return entries;
}

QList<SearchEntry> DestinationBar::databaseEntries()
{
    DatabaseLink& link = m_setup.link;
    const DatabaseChoice& chosen = link.chosen();
    QList<DatabaseChoice> choices = link.choices();
    if (!chosen.database.isEmpty() && std::ranges::count(choices, chosen.database, &DatabaseChoice::database) == 0)
        choices.prepend(chosen);

    QList<SearchEntry> entries;
    for (const DatabaseChoice& choice : choices) {
        entries.append({.text = choice.label,
                        .detail = whereabouts(choice.connection),
                        .choose = [&link, database = choice.database] { link.choose(database); },
                        .icon = themedIcon("database"),
                        .isCurrent = choice.database == chosen.database});
    }
    const auto addCommand = [&](const QString& text, const char* icon, void (DestinationBar::*command)()) {
        entries.append(
            {.text = text, .choose = std::bind_front(command, this), .icon = themedIcon(icon), .isCommand = true});
    };
    addCommand(tr("Open a SQLite file…"), "open", &DestinationBar::openSqliteFile);
    addCommand(tr("New SQLite file…"), "add", &DestinationBar::newSqliteFile);
    addCommand(tr("Connect to a server…"), "add", &DestinationBar::connectToServer);
    if (chosen.connection.kind != Connection::Kind::Sqlite)
        addCommand(tr("Edit %1…").arg(chosen.label), "edit", &DestinationBar::editConnection);
    return entries;
}

QList<SearchEntry> DestinationBar::tableEntries()
{
    QList<SearchEntry> entries{
        {.text = tr("New table"), .choose = [this] { startNewTable(); }, .icon = themedIcon("add"), .isCommand = true}};
    const QIcon icon = themedIcon("table");
    for (const QString& table : m_setup.link.tables()) {
        const auto choose = [this, table] {
            m_setup.draft.editFile([&](DraftFile& file) { file.useTable(table, DraftFile::TableChoice::Named); });
        };
        entries.append(
            {.text = table, .choose = choose, .icon = icon, .isCurrent = table == m_setup.draft.profile().table});
    }
    return entries;
}

void DestinationBar::refresh()
{
    const ImportDraft& draft = m_setup.draft;
    const DraftFile& file = draft.file();
    m_fileLabel->setText(draft.nameOf(file));
    m_fileLabel->setToolTip(plainToolTip(file.path));
    m_fileLabel->setVisible(draft.files().size() <= 1);
    m_fileBox->setText(draft.nameOf(file), themedIcon("file"));
    m_fileBox->setVisible(draft.files().size() > 1);

    const DatabaseLink& link = m_setup.link;
    const bool isOpening = link.state() == DatabaseLink::State::Opening;
    const bool hasFailed = link.state() == DatabaseLink::State::Failed;
    m_databaseBox->setPlaceholderText(isOpening ? tr("Connecting…") : tr("Choose a database"));
    m_databaseBox->setText(link.chosen().label,
                           hasFailed ? toneIcon(Tone::Error) : themedIcon(isOpening ? "waiting" : "database"));
    m_databaseBox->setToolTip(plainToolTip(whereabouts(link.chosen().connection)));

    const bool isOpen = link.state() == DatabaseLink::State::Open;
    const bool isNew = isOpen && m_setup.isNewTable(file);
    m_tableBox->setEnabled(isOpen && !draft.files().isEmpty());
    m_tableBox->setText(isNew ? tr("New table") : file.profile.table, themedIcon(isNew ? "add" : "table"));
    m_tableNameEdit->setVisible(isNew);
    if (m_tableNameEdit->text().trimmed() != file.profile.table)
        m_tableNameEdit->setText(file.profile.table);
}

} // namespace rowferry
