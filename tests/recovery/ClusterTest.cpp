// Three MariaDB Galera nodes on loopback. Run it with `./dev test cluster`.

#include "tests/recovery/Drill.h"
#include "tests/support/TestClient.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestServer.h"

using namespace rowferry;
using namespace rowferry::test;

namespace {

class GaleraCluster
{
public:
    GaleraCluster()
    {
        for (size_t index = 0; index < 3; ++index)
            m_groupAddresses.append(freeAddress());
        for (const QString& address : m_groupAddresses) {
            m_nodes.push_back(std::make_unique<TestServer>(TestServer::Kind::Mariadb,
                                                           TestServer::Options{.arguments = argumentsOf(address)}));
            if (!QTest::qWaitFor([&] { return isSynced(*m_nodes.back()); }, 60'000))
                qFatal("A node has not joined the cluster");
        }
    }

    TestServer& node(size_t index) { return *m_nodes.at(index); }

    QList<Connection::Host> hosts() const
    {
        QList<Connection::Host> hosts;
        for (const auto& node : m_nodes)
            hosts.append({"127.0.0.1", node->port()});
        return hosts;
    }

private:
    static QString freeAddress() { return QString("127.0.0.1:%1").arg(freePort()); }

    static bool isSynced(const TestServer& node)
    {
        const std::unique_ptr<TestClient> client = TestClient::toServer(node);
        return client && client->run("SHOW STATUS LIKE 'wsrep_local_state_comment'").value(0).endsWith("Synced");
    }

    // Every address is given, since Galera would otherwise listen on all interfaces.
    QStringList argumentsOf(const QString& groupAddress) const
    {
        return {"--wsrep-on",
                "--wsrep-provider=/usr/lib/galera/libgalera_smm.so",
                "--wsrep-cluster-address=gcomm://" + m_groupAddresses.first(std::ssize(m_nodes)).join(','),
                "--wsrep-node-address=" + groupAddress,
                "--wsrep-sst-method=rsync",
                "--wsrep-sst-receive-address=" + freeAddress(),
                QString("--wsrep-provider-options=gmcast.listen_addr=tcp://%1;ist.recv_addr=%2;gcache.size=16M")
                    .arg(groupAddress, freeAddress()),
                "--binlog-format=ROW",
                "--innodb-autoinc-lock-mode=2"};
    }

    QStringList m_groupAddresses;
    std::vector<std::unique_ptr<TestServer>> m_nodes;
};

} // namespace

class ClusterTest : public QObject
{
    Q_OBJECT

private slots:
    void carriesOnAtTheNextNode_data()
    {
        QTest::addColumn<Scenario>("scenario");
        QTest::newRow("insert") << insertScenario(600);
        QTest::newRow("upsert") << upsertScenario(600);
    }

    void carriesOnAtTheNextNode()
    {
        QFETCH(Scenario, scenario);
        GaleraCluster cluster;
        Drill drill(cluster.node(2), scenario);
        drill.database.execute("SET wsrep_sync_wait = 15");
        Connection connection = drill.database.connection();
        connection.hosts = cluster.hosts();
        drill.url = connection.url();

        const Process run = drill.startImport(slowly);
        drill.waitForProgress();
        cluster.node(0).kill();
        QVERIFY(!run->waitForFinished(0));
        COMPARE_EXIT(endOf(run), 3);
        QCOMPARE(drill.result(), undisturbedResult(Target::Mariadb, scenario));
    }
};

ROWFERRY_TEST(ClusterTest);

#include "ClusterTest.moc"
