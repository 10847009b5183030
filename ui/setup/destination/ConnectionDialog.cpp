#include "ui/setup/destination/ConnectionDialog.h"

#include "core/model/Text.h"
#include "core/target/connections/SavedConnections.h"
#include "ui/common/MessageBar.h"
#include "ui/common/Widgets.h"
#include "ui/setup/controls/Controls.h"
#include "ui/setup/state/DatabaseLink.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QIntValidator>
#include <QLineEdit>
#include <QToolButton>

namespace rowferry {
namespace {

using Kind = Connection::Kind;

// In the order of their drop-downs.
constexpr std::array serverKinds{Kind::Postgresql, Kind::Mysql, Kind::Odbc};
constexpr std::array<std::optional<Connection::Tls>, 4> tlsChoices{std::nullopt, Connection::Tls::Verify,
                                                                   Connection::Tls::Require, Connection::Tls::Off};

template <typename Choices, typename Choice>
int positionIn(const Choices& choices, const Choice& choice)
{
    return static_cast<int>(std::ranges::find(choices, choice) - choices.begin());
}

// "db1, db2:5433". An IPv6 address has several colons, and takes the port from its own field.
QList<Connection::Host> parseHosts(const QString& text, std::optional<quint16> port)
{
    QList<Connection::Host> hosts;
    for (const QString& address : text.split(u',')) {
        const QStringList parts = address.trimmed().split(u':');
        const quint16 ownPort = parts.size() == 2 ? parts[1].toUShort() : 0;
        hosts.append(ownPort ? Connection::Host{parts[0], ownPort} : Connection::Host{address.trimmed(), port});
    }
    return hosts;
}

} // namespace

ConnectionDialog::ConnectionDialog(DatabaseLink& link, DatabaseChoice edited, QWidget* parent)
    : QDialog(parent)
    , m_link(link)
    , m_edited(std::move(edited))
    , m_form(new QFormLayout)
    , m_kindBox(named(new ComboBox, u"kindBox"_s))
    , m_hostsEdit(named(new QLineEdit(u"localhost"_s), u"hostsEdit"_s))
    , m_portEdit(named(new QLineEdit, u"portEdit"_s))
    , m_databaseEdit(named(new QLineEdit, u"databaseEdit"_s))
    , m_odbcEdit(named(new QLineEdit, u"odbcEdit"_s))
    , m_userEdit(named(new QLineEdit, u"userEdit"_s))
    , m_passwordEdit(named(new QLineEdit, u"passwordEdit"_s))
    , m_keychainBox(named(new QCheckBox(tr("Keep the password in the system's &keychain")), u"keychainBox"_s))
    , m_tlsBox(named(new ComboBox, u"tlsBox"_s))
    , m_caFileEdit(named(new QLineEdit, u"caFileEdit"_s, tr("Certificate authority")))
    , m_nameEdit(named(new QLineEdit, u"connectionNameEdit"_s))
    , m_messageBar(named(new MessageBar, u"connectionMessage"_s))
{
    const bool isNew = m_edited.database.isEmpty();
    setWindowTitle(isNew ? tr("Connect to a server") : tr("Edit connection"));
    setMinimumWidth(fontMetrics().averageCharWidth() * 80);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    buildForm();
    layout->addWidget(m_messageBar);
    layout->addStretch();
    QDialogButtonBox* buttons = dialogButtons(this, tr("Save and connect"), [this] { save(); });
    layout->addWidget(buttons);

    QPushButton* testButton = named(buttons->addButton(tr("&Test"), QDialogButtonBox::ActionRole), u"testButton"_s);
    connect(testButton, &QPushButton::clicked, this, &ConnectionDialog::test);
    if (!isNew && m_edited.isSaved()) {
        m_nameEdit->setText(m_edited.database);
        connect(buttons->addButton(tr("Remove"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
                &ConnectionDialog::remove);
    }
    if (!isNew)
        showConnection(m_edited.connection);
    showFieldsOfKind();
    connect(m_kindBox, &QComboBox::currentIndexChanged, this, &ConnectionDialog::showFieldsOfKind);
}

void ConnectionDialog::buildForm()
{
    m_kindBox->addItems({u"PostgreSQL"_s, tr("MariaDB or MySQL"), tr("Another database, through ODBC")});
    m_hostsEdit->setToolTip(tr("For a cluster, list its servers with commas between them."));
    m_portEdit->setValidator(new QIntValidator(1, std::numeric_limits<quint16>::max(), this));
    m_odbcEdit->setPlaceholderText(u"DSN=Warehouse;UID=clerk"_s);
    m_passwordEdit->setEchoMode(QLineEdit::Password);
    m_keychainBox->setChecked(true);
    m_tlsBox->addItems({tr("Encrypt and check the certificate, except on this computer"),
                        tr("Encrypt and check the certificate"), tr("Encrypt, but trust any certificate"),
                        tr("Do not encrypt")});
    m_caFileEdit->setPlaceholderText(tr("Those that the system trusts"));
    m_nameEdit->setPlaceholderText(tr("After the database and its server"));

    m_form->addRow(tr("K&ind:"), m_kindBox);
    m_form->addRow(tr("&Server:"), m_hostsEdit);
    m_form->addRow(tr("P&ort:"), m_portEdit);
    m_form->addRow(tr("&Database:"), m_databaseEdit);
    m_form->addRow(tr("Connection strin&g:"), m_odbcEdit);
    m_form->addRow(tr("&User:"), m_userEdit);
    m_form->addRow(tr("&Password:"), m_passwordEdit);
    m_form->addRow(QString(), m_keychainBox);
    m_form->addRow(tr("&Encryption (TLS):"), m_tlsBox);
    m_form->addRow(tr("Certificate &authority:"), caFileRow());
    m_form->addRow(tr("Save under the &name:"), m_nameEdit);
}

QWidget* ConnectionDialog::caFileRow()
{
    auto* row = new QWidget;
    row->setFocusProxy(m_caFileEdit);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(m_caFileEdit);
    layout->addWidget(iconButton("open", u"caFileButton"_s, tr("Choose a certificate file"), [this] {
        auto* dialog = new QFileDialog(this, tr("Choose a certificate file"));
        dialog->setFileMode(QFileDialog::ExistingFile);
        connect(dialog, &QFileDialog::fileSelected, m_caFileEdit, &QLineEdit::setText);
        openDialog(dialog);
    }));
    return row;
}

void ConnectionDialog::showConnection(const Connection& connection)
{
    m_kindBox->setCurrentIndex(positionIn(serverKinds, connection.kind));
    const std::optional<quint16> port = connection.hosts.value(0).port;
    QStringList addresses;
    for (const Connection::Host& host : connection.hosts)
        addresses.append(host.port && host.port != port ? host.name + u':' + QString::number(*host.port) : host.name);
    m_hostsEdit->setText(addresses.join(", "_L1));
    m_portEdit->setText(port ? QString::number(*port) : QString());
    (connection.kind == Kind::Odbc ? m_odbcEdit : m_databaseEdit)->setText(connection.database);
    m_userEdit->setText(connection.user);
    m_passwordEdit->setText(connection.password);
    m_tlsBox->setCurrentIndex(positionIn(tlsChoices, connection.tls));
    m_caFileEdit->setText(connection.caFile);
}

void ConnectionDialog::showFieldsOfKind()
{
    const Kind kind = serverKinds.at(m_kindBox->currentIndex());
    m_form->setRowVisible(m_odbcEdit, kind == Kind::Odbc);
    for (QWidget* field : std::initializer_list<QWidget*>{m_hostsEdit, m_portEdit, m_databaseEdit, m_userEdit, m_tlsBox,
                                                          m_caFileEdit->parentWidget()})
        m_form->setRowVisible(field, kind != Kind::Odbc);
    m_portEdit->setPlaceholderText(kind == Kind::Postgresql ? u"5432"_s : u"3306"_s);
}

std::optional<Connection> ConnectionDialog::enteredConnection()
{
    Connection connection{.kind = serverKinds.at(m_kindBox->currentIndex())};
    const bool isOdbc = connection.kind == Kind::Odbc;
    QLineEdit* databaseEdit = isOdbc ? m_odbcEdit : m_databaseEdit;
    connection.database = databaseEdit->text().trimmed();
    if (connection.database.isEmpty()) {
        m_messageBar->showMessage(Tone::Error,
                                  isOdbc ? tr("Enter the connection string.") : tr("Enter the name of the database."));
        databaseEdit->setFocus();
        return std::nullopt;
    }
    if (!m_portEdit->text().isEmpty() && !m_portEdit->hasAcceptableInput()) {
        m_messageBar->showMessage(Tone::Error, tr("A port is a number from 1 to 65535."));
        m_portEdit->setFocus();
        return std::nullopt;
    }
    if (!isOdbc) {
        const quint16 port = m_portEdit->text().toUShort();
        connection.hosts = parseHosts(m_hostsEdit->text(), port ? std::optional(port) : std::nullopt);
        connection.user = m_userEdit->text().trimmed();
        connection.tls = tlsChoices.at(m_tlsBox->currentIndex());
        connection.caFile = m_caFileEdit->text().trimmed();
    }
    try {
        // This checks it, and takes a password out of an ODBC string.
        connection = Connection::fromUrl(connection.url());
    } catch (const Failure& failure) {
        m_messageBar->showFailure(failure);
        return std::nullopt;
    }
    if (!m_passwordEdit->text().isEmpty())
        connection.password = m_passwordEdit->text();
    return connection;
}

void ConnectionDialog::test()
{
    const std::optional<Connection> connection = enteredConnection();
    if (!connection)
        return;
    m_messageBar->showMessage(Tone::Info, tr("Connecting…"));
    m_testTask.run([connection](const std::stop_token& stop) { return listTables(*connection, false, stop); },
                   [this](const Result<QStringList>& tables) {
                       if (!tables) {
                           m_messageBar->showFailure(*tables.failure);
                           return;
                       }
                       m_messageBar->showMessage(Tone::Success,
                                                 tr("The connection works. The database has %Ln table(s).", nullptr,
                                                    static_cast<int>(tables->size())));
                   });
}

void ConnectionDialog::save()
{
    const std::optional<Connection> connection = enteredConnection();
    if (!connection)
        return;
    const QString typedName = m_nameEdit->text().trimmed();
    const QString name = typedName.isEmpty() ? connection->displayName() : typedName;
    const QString oldName = m_edited.isSaved() ? m_edited.database : QString();
    if (name != oldName && std::ranges::count(m_link.choices(), name, &DatabaseChoice::database) > 0) {
        m_messageBar->showMessage(Tone::Error, tr("A connection named \"%1\" exists. Enter another name.").arg(name));
        m_nameEdit->setFocus();
        return;
    }

    const auto store = [name, oldName, entered = *connection, usesKeychain = m_keychainBox->isChecked()] {
        Connection stored = entered;
        if (!usesKeychain) {
            stored.password.clear();
            if (name == oldName)
                removeConnection(name); // With the password that the keychain may hold.
        }
        const bool isKept = saveConnection(name, stored);
        if (!oldName.isEmpty() && oldName != name)
            removeConnection(oldName);
        if (!entered.password.isEmpty())
            rememberPassword(entered);
        return isKept || stored.password.isEmpty();
    };
    m_saveTask.run(store, [this, name](const Result<bool>& isPasswordKept) {
        if (!isPasswordKept) {
            m_messageBar->showFailure(*isPasswordKept.failure);
            return;
        }
        m_link.reloadChoices();
        m_link.choose(name);
        if (!*isPasswordKept)
            emit m_link.passwordNotKept();
        accept();
    });
}

void ConnectionDialog::remove()
{
    const auto removed = [this](const Result<std::monostate>& result) {
        if (!result) {
            m_messageBar->showFailure(*result.failure);
            return;
        }
        m_link.clear();
        m_link.reloadChoices();
        accept();
    };
    confirm(this, tr("Remove the connection \"%1\"?").arg(m_edited.label),
            tr("Its password is forgotten too. The database itself is not touched."), tr("Remove"),
            [this, removed] { m_saveTask.run([name = m_edited.database] { removeConnection(name); }, removed); });
}

} // namespace rowferry
