#include "tests/support/LinkProxy.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace rowferry::test {
namespace {

constexpr std::chrono::milliseconds lateness{1500};

bool holdsCommit(const QByteArray& bytes)
{
    return bytes.count("COMMIT") > bytes.count("COMMITTED");
}

} // namespace

LinkProxy::LinkProxy(quint16 serverPort, const Options& options)
    : m_serverPort(serverPort)
    , m_options(options)
{
    auto* listener = new QTcpServer;
    if (!listener->listen(QHostAddress::LocalHost))
        qFatal("The proxy cannot listen");
    m_port = listener->serverPort();
    listener->moveToThread(&m_thread);
    QObject::connect(listener, &QTcpServer::newConnection, listener, [this, listener] {
        while (QTcpSocket* client = listener->nextPendingConnection())
            serve(client);
    });
    QObject::connect(&m_thread, &QThread::finished, listener, &QObject::deleteLater);
    m_thread.start();
}

LinkProxy::~LinkProxy()
{
    m_thread.quit();
    m_thread.wait();
}

void LinkProxy::serve(QTcpSocket* client)
{
    auto* server = new QTcpSocket(client);
    server->connectToHost(QHostAddress::LocalHost, m_serverPort);
    server->waitForConnected();
    for (QTcpSocket* socket : {client, server})
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);

    QObject::connect(client, &QTcpSocket::readyRead, server, [this, client, server] {
        const QByteArray bytes = client->readAll();
        if (holdsCommit(bytes) && ++m_commitsSeen == m_options.atCommit && m_options.cut)
            cut(bytes, client, server);
        else
            forward(bytes, server);
    });
    QObject::connect(server, &QTcpSocket::readyRead, client,
                     [this, client, server] { forward(server->readAll(), client); });
    QObject::connect(client, &QTcpSocket::disconnected, server, &QTcpSocket::disconnectFromHost);
    QObject::connect(server, &QTcpSocket::disconnected, client, &QTcpSocket::disconnectFromHost);
}

void LinkProxy::forward(const QByteArray& bytes, QTcpSocket* to) const
{
    QTimer::singleShot(m_options.delay, Qt::PreciseTimer, to, [bytes, to] {
        if (to->state() == QAbstractSocket::ConnectedState)
            to->write(bytes);
    });
}

void LinkProxy::cut(const QByteArray& commit, QTcpSocket* client, QTcpSocket* server) const
{
    client->disconnect(server);
    server->disconnect(client);
    const auto cutBoth = [client, server] {
        client->abort();
        server->abort();
    };
    if (m_options.cut == Cut::BeforeCommit)
        return cutBoth();

    QObject::connect(server, &QTcpSocket::readyRead, client, cutBoth);
    if (m_options.cut == Cut::AfterCommit) {
        server->write(commit);
    } else {
        client->abort();
        QTimer::singleShot(lateness, server, [server, commit] { server->write(commit); });
    }
}

} // namespace rowferry::test
