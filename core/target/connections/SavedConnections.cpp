#include "core/target/connections/SavedConnections.h"

#include "core/model/Text.h"
#include "core/model/storage/Files.h"
#include "core/target/connections/Keychain.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

#include <mutex>

namespace rowferry {
namespace {

constexpr int fileVersion = 1;

// Passwords are filed under the URL, here and in the keychain, so that none is ever sent to another server.
std::mutex rememberedMutex;
QHash<QString, QString> rememberedPasswords;

QString rememberedPassword(const Connection& connection)
{
    const std::scoped_lock lock(rememberedMutex);
    return rememberedPasswords.value(connection.url());
}

QString listPath()
{
    return QFileInfo(settingsPath()).dir().filePath(u"connections.json"_s);
}

void writeList(const QList<SavedConnection>& list)
{
    QJsonArray entries;
    for (const SavedConnection& saved : list) {
        entries.append(QJsonObject{{u"name"_s, saved.name},
                                   {u"url"_s, saved.connection.url()},
                                   {u"password_in_keychain"_s, saved.passwordInKeychain}});
    }
    const QJsonDocument document(QJsonObject{{u"version"_s, fileVersion}, {u"connections"_s, entries}});
    replaceFile(listPath(), document.toJson());
}

bool keychainHolds(const QList<SavedConnection>& list, const QString& url)
{
    return std::ranges::any_of(
        list, [&](const SavedConnection& saved) { return saved.passwordInKeychain && saved.connection.url() == url; });
}

// Takes `name` out of the list and puts `replacement` in, then drops a password that nothing uses any more.
void replaceInList(const QString& name, std::optional<SavedConnection> replacement)
{
    makePrivateFolder(QFileInfo(listPath()).path());
    QLockFile lock(listPath() + ".lock"_L1);
    if (!lock.lock())
        throw cannotWrite(listPath(), qt_error_string());

    const QList<SavedConnection> before = savedConnections();
    QList<SavedConnection> after = before;
    after.removeIf([&](const SavedConnection& saved) { return saved.name == name; });
    if (replacement) {
        replacement->passwordInKeychain |= keychainHolds(before, replacement->connection.url());
        after.append(*replacement);
    }
    writeList(after);
    lock.unlock();

    for (const SavedConnection& saved : before) {
        if (saved.passwordInKeychain && !keychainHolds(after, saved.connection.url()))
            keychain::remove(saved.connection.url());
    }
}

SavedConnection findSaved(const QString& name)
{
    const QList<SavedConnection> list = savedConnections();
    const auto found = std::ranges::find(list, name, &SavedConnection::name);
    if (found != list.end())
        return *found;
    // Such text may be a mistyped address with a password in it.
    if (name.contains(u':') || name.contains(u'=') || name.contains(u'@'))
        return {.connection = Connection::fromUrl(name)};
    throw Failure(Failure::Kind::NeedsDecision,
                  Tr::tr("There is no saved connection named \"%1\". Give a saved connection's name, or an address "
                         "such as sqlite:PATH or postgresql://USER@HOST/DATABASE.")
                      .arg(name));
}

} // namespace

QList<SavedConnection> savedConnections()
{
    const std::optional<QByteArray> content = readFile(listPath());
    if (!content)
        return {};
    const QJsonObject root = QJsonDocument::fromJson(*content).object();
    const int version = root["version"_L1].toInt();
    if (version > fileVersion) {
        throw Failure(Failure::Kind::NeedsDecision,
                      Tr::tr("The connections in %1 were saved by a newer Rowferry. Use that one.").arg(listPath()));
    }
    if (version != fileVersion) {
        throw Failure(
            Failure::Kind::NeedsDecision,
            Tr::tr("The saved connections in %1 cannot be read. Repair or delete that file.").arg(listPath()));
    }

    QList<SavedConnection> list;
    for (const QJsonValue entry : root["connections"_L1].toArray()) {
        list.append({entry["name"_L1].toString(), Connection::fromUrl(entry["url"_L1].toString()),
                     entry["password_in_keychain"_L1].toBool()});
    }
    std::sort(list.begin(), list.end(), [](const SavedConnection& a, const SavedConnection& b) {
        return a.name.compare(b.name, Qt::CaseInsensitive) < 0;
    });
    return list;
}

bool saveConnection(const QString& name, const Connection& connection)
{
    if (name.trimmed().isEmpty() || Connection::isUrl(name))
        throw Failure(Failure::Kind::NeedsDecision, Tr::tr("Give the connection a name that is not an address."));
    // An address that could not be read back would spoil the whole list.
    const Connection stored = Connection::fromUrl(connection.url());
    rememberPassword(connection);
    const bool hasPassword = !connection.password.isEmpty();
    const bool inKeychain = hasPassword && keychain::write(stored.url(), connection.password);
    replaceInList(name, SavedConnection{name, stored, inKeychain});
    return inKeychain == hasPassword;
}

void removeConnection(const QString& name)
{
    replaceInList(name, std::nullopt);
}

void rememberPassword(const Connection& connection)
{
    const std::scoped_lock lock(rememberedMutex);
    if (!connection.password.isEmpty())
        rememberedPasswords.insert(connection.url(), connection.password);
}

Connection resolveConnection(const QString& nameOrUrl)
{
    const SavedConnection saved = Connection::isUrl(nameOrUrl)
        ? SavedConnection{.connection = Connection::fromUrl(nameOrUrl)}
        : findSaved(nameOrUrl);
    Connection connection = saved.connection;
    if (connection.kind == Connection::Kind::Sqlite)
        return connection;
    if (connection.password.isEmpty())
        connection.password = rememberedPassword(connection);
    if (connection.password.isEmpty())
        connection.password = qEnvironmentVariable("ROWFERRY_DB_PASSWORD");
    if (connection.password.isEmpty() && saved.passwordInKeychain) {
        connection.password = keychain::read(connection.url());
        rememberPassword(connection);
    }
    return connection;
}

QString withoutPassword(const QString& nameOrUrl)
{
    if (!Connection::isUrl(nameOrUrl))
        return findSaved(nameOrUrl).name;
    const Connection connection = Connection::fromUrl(nameOrUrl);
    rememberPassword(connection);
    return connection.url();
}

} // namespace rowferry
