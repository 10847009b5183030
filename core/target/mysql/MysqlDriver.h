#pragma once

#include "core/target/mysql/MysqlLink.h"

#include <QSqlDriver>

namespace rowferry {

// Takes the place of Qt's MySQL driver, which cannot require TLS. It does what Rowferry asks of QSqlQuery and no more:
// one forward-only result at a time, and `?` parameters, which it writes into the statement as Qt's PostgreSQL
// driver does.
class MysqlDriver : public QSqlDriver
{
public:
    explicit MysqlDriver(std::shared_ptr<MysqlLink> link);

    // The link knows where to connect, so the arguments are ignored.
    bool open(const QString&, const QString&, const QString&, const QString&, int, const QString&) override;
    void close() override;
    bool hasFeature(DriverFeature feature) const override;
    QSqlResult* createResult() const override;

private:
    std::shared_ptr<MysqlLink> m_link;
};

} // namespace rowferry
