// A server's URL is taken apart by hand, since QUrl allows one host only. People paste passwords without escaping them,
// so any part of a malformed URL may be a piece of one: no message here quotes it.

#include "core/target/Connection.h"

#include "core/model/Failure.h"
#include "core/model/Text.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace rowferry {
namespace {

constexpr std::array tlsWords{"verify"_L1, "require"_L1, "off"_L1};

[[noreturn]] void refuseUrl(const QString& message)
{
    throw Failure(Failure::Kind::NeedsDecision, message);
}

QString unescapedPart(const QString& text)
{
    static const QRegularExpression strayPercent(u"%(?![0-9A-Fa-f]{2})"_s);
    return QUrl::fromPercentEncoding(QString(text).replace(strayPercent, u"%25"_s).toUtf8());
}

QString escapedPart(const QString& text, const QByteArray& kept = {})
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text, kept));
}

QString absolutePathOf(const QString& path)
{
    return QFileInfo(path.startsWith("~/"_L1) ? QDir::homePath() + path.sliced(1) : path).absoluteFilePath();
}

Connection::Host parseHost(const QString& text)
{
    static const QRegularExpression form(uR"(\A(?|\[([0-9A-Fa-f:.%\w]+)\]|([^:\[\]\s]*))(?::([0-9]{1,5}))?\z)"_s);
    const QRegularExpressionMatch match = form.match(text);
    const quint16 port = match.captured(2).toUShort();
    if (!match.hasMatch() || (match.hasCaptured(2) && port == 0))
        refuseUrl(Tr::tr("The database address has a wrong host or port. Write it as USER@HOST:PORT/DATABASE."));
    return {unescapedPart(match.captured(1)), port ? std::optional(port) : std::nullopt};
}

QString hostInUrl(const Connection::Host& host)
{
    const bool isIpv6 = host.name.contains(u':') && !host.name.startsWith(u'/');
    const QString name = isIpv6 ? u'[' + escapedPart(host.name, ":") + u']' : escapedPart(host.name);
    return host.port ? name + u':' + QString::number(*host.port) : name;
}

void parseUrlOption(const QString& option, Connection& connection)
{
    const QString name = option.section(u'=', 0, 0);
    const QString value = unescapedPart(option.section(u'=', 1));
    if (name == "tls"_L1) {
        const auto word = std::find(tlsWords.begin(), tlsWords.end(), value);
        if (word == tlsWords.end())
            refuseUrl(Tr::tr("In the database address, tls must be verify, require or off."));
        connection.tls = static_cast<Connection::Tls>(word - tlsWords.begin());
    } else if (name == "ca"_L1 && !value.isEmpty()) {
        connection.caFile = absolutePathOf(value);
    } else {
        refuseUrl(Tr::tr("The database address has an unknown option. It can take tls=verify, tls=require, tls=off "
                         "and ca=FILE."));
    }
}

// USER:PASSWORD@HOST:PORT,HOST:PORT/DATABASE?OPTIONS
Connection parseServerUrl(Connection::Kind kind, QString rest)
{
    Connection connection{.kind = kind};
    if (!rest.startsWith("//"_L1))
        refuseUrl(Tr::tr("The database address needs two slashes, as in postgresql://USER@HOST/DATABASE."));
    rest.remove(0, 2);

    // The account ends at the last @ before the options.
    static const QRegularExpression knownOption(u"\\?(tls|ca)="_s);
    const qsizetype accountEnd = rest.lastIndexOf(u'@', rest.indexOf(knownOption));
    if (accountEnd >= 0) {
        const QString account = rest.first(accountEnd);
        if (account.contains("password="_L1) && account.contains(u'?'))
            refuseUrl(Tr::tr("The password goes before the host, as in USER:PASSWORD@HOST."));
        connection.user = unescapedPart(account.section(u':', 0, 0));
        connection.password = unescapedPart(account.section(u':', 1));
        rest.remove(0, accountEnd + 1);
    }
    for (const QString& option : rest.section(u'?', 1).split(u'&', Qt::SkipEmptyParts))
        parseUrlOption(option, connection);
    rest = rest.section(u'?', 0, 0);
    for (const QString& host : rest.section(u'/', 0, 0).split(u','))
        connection.hosts.append(parseHost(host));
    connection.database = unescapedPart(rest.section(u'/', 1));
    if (connection.database.isEmpty())
        refuseUrl(Tr::tr("The database address names no database. Write it as USER@HOST:PORT/DATABASE."));
    if (!connection.caFile.isEmpty() && connection.tls.value_or(Connection::Tls::Verify) != Connection::Tls::Verify)
        refuseUrl(Tr::tr("In the database address, ca=FILE only goes with tls=verify."));
    return connection;
}

struct OdbcAttribute
{
    QString text; // As written.
    QString key; // In lower case.
    QString value;
};

// KEY=VALUE;KEY={VALUE}, where }} stands for } between braces.
QList<OdbcAttribute> odbcAttributesOf(const QString& text)
{
    static const QRegularExpression form(
        uR"([\s;]*(([^=;]+?)\s*=\s*(?:\{((?:[^}]|\}\})*+)\}\s*|(?!\{)([^;]*)))(?:;[\s;]*|\z))"_s);
    QList<OdbcAttribute> attributes;
    for (qsizetype offset = 0; offset < text.size();) {
        const auto match =
            form.match(text, offset, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch()) {
            refuseUrl(Tr::tr("The ODBC connection string is not of the form KEY=VALUE;KEY=VALUE. Put a value that "
                             "holds a semicolon between braces."));
        }
        const QString value = match.hasCaptured(4) ? match.captured(4) : match.captured(3).replace("}}"_L1, "}"_L1);
        attributes.append({match.captured(1), match.captured(2).toLower(), value});
        offset = match.capturedEnd();
    }
    return attributes;
}

Connection parseOdbcUrl(const QString& text)
{
    Connection connection{.kind = Connection::Kind::Odbc};
    QStringList kept;
    for (const OdbcAttribute& attribute : odbcAttributesOf(text)) {
        if (attribute.key == "pwd"_L1 || attribute.key == "password"_L1)
            connection.password = attribute.value;
        else
            kept.append(attribute.text);
    }
    if (kept.isEmpty())
        refuseUrl(Tr::tr("The ODBC address names no data source. Write it as odbc:DSN=NAME."));
    connection.database = kept.join(u';');
    return connection;
}

Connection parseSqliteUrl(const QString& rest)
{
    const QString path = rest.startsWith("//"_L1) ? rest.sliced(2) : rest;
    if (path.isEmpty())
        refuseUrl(Tr::tr("The SQLite address names no file. Write it as sqlite:PATH."));
    return {.kind = Connection::Kind::Sqlite, .database = absolutePathOf(path)};
}

std::optional<Connection::Kind> kindOfUrl(const QString& url)
{
    using enum Connection::Kind;
    static const QHash<QString, Connection::Kind> schemes{{u"sqlite"_s, Sqlite},       {u"postgresql"_s, Postgresql},
                                                          {u"postgres"_s, Postgresql}, {u"mysql"_s, Mysql},
                                                          {u"mariadb"_s, Mysql},       {u"odbc"_s, Odbc}};
    const auto scheme = schemes.find(url.section(u':', 0, 0).toLower());
    return scheme != schemes.end() && url.contains(u':') ? std::optional(*scheme) : std::nullopt;
}

bool namesThisMachine(const QString& host)
{
    static const QRegularExpression local(uR"(\A(|/.*|localhost|127(\.[0-9]{1,3}){3}|::1)\z)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return local.match(host).hasMatch();
}

} // namespace

bool Connection::isUrl(const QString& text)
{
    return kindOfUrl(text) || text.contains("://"_L1);
}

Connection Connection::fromUrl(const QString& url)
{
    const std::optional<Kind> kind = kindOfUrl(url);
    if (!kind)
        refuseUrl(Tr::tr("The database address must start with sqlite:, postgresql://, mysql:// or odbc:."));
    const QString rest = url.section(u':', 1);
    if (kind == Kind::Sqlite)
        return parseSqliteUrl(rest);
    return kind == Kind::Odbc ? parseOdbcUrl(rest) : parseServerUrl(*kind, rest.trimmed());
}

QString Connection::url() const
{
    if (kind == Kind::Sqlite)
        return "sqlite:"_L1 + database;
    if (kind == Kind::Odbc)
        return "odbc:"_L1 + database;

    QString text = kind == Kind::Postgresql ? u"postgresql://"_s : u"mysql://"_s;
    if (!user.isEmpty())
        text += escapedPart(user) + u'@';
    QStringList addresses;
    for (const Host& host : hosts)
        addresses.append(hostInUrl(host));
    text += addresses.join(u',') + u'/' + escapedPart(database);

    QStringList options;
    if (tls)
        options.append("tls="_L1 + QString(tlsWords.at(static_cast<size_t>(*tls))));
    if (!caFile.isEmpty())
        options.append("ca="_L1 + escapedPart(caFile, "/"));
    return options.isEmpty() ? text : text + u'?' + options.join(u'&');
}

QString Connection::displayName() const
{
    if (kind == Kind::Sqlite)
        return QFileInfo(database).fileName();
    if (kind == Kind::Odbc) {
        for (const OdbcAttribute& attribute : odbcAttributesOf(database)) {
            if (attribute.key == "dsn"_L1 || attribute.key == "database"_L1)
                return attribute.value;
        }
        return database;
    }
    const QString host = hosts.value(0).name;
    //: A database and its server.
    return host.isEmpty() || host.startsWith(u'/') ? database : Tr::tr("%1 on %2").arg(database, host);
}

Connection::Tls Connection::tlsFor(const Host& host) const
{
    return tls.value_or(caFile.isEmpty() && namesThisMachine(host.name) ? Tls::Off : Tls::Verify);
}

} // namespace rowferry
