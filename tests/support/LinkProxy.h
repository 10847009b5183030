#pragma once

#include <QThread>

#include <atomic>
#include <chrono>

class QTcpSocket;

namespace rowferry::test {

// Stands between a client and a database server on loopback, on a thread of its own, and makes the link worse.
class LinkProxy
{
public:
    enum class Cut {
        BeforeCommit, // The server never gets the COMMIT.
        AfterCommit, // The client never gets the answer.
        DuringCommit, // The client is cut off at once; the COMMIT reaches the server a little later.
    };

    struct Options
    {
        std::optional<Cut> cut;
        int atCommit = 1; // Counted from 1, over all connections. Only that one is cut.
        std::chrono::milliseconds delay{0}; // Each way.
    };

    LinkProxy(quint16 serverPort, const Options& options);
    ~LinkProxy();

    quint16 port() const { return m_port; }
    int commitsSeen() const { return m_commitsSeen; }

private:
    void serve(QTcpSocket* client);
    void forward(const QByteArray& bytes, QTcpSocket* to) const;
    void cut(const QByteArray& commit, QTcpSocket* client, QTcpSocket* server) const;

    quint16 m_serverPort;
    Options m_options;
    quint16 m_port = 0;
    std::atomic<int> m_commitsSeen = 0;
    QThread m_thread;
};

} // namespace rowferry::test
