#pragma once

#include "core/target/SqlDatabase.h"

namespace rowferry {

class MysqlLink;

// MariaDB or MySQL.
class MysqlDatabase : public SqlDatabase
{
public:
    MysqlDatabase(const Connection& connection, const OpenOptions& options);

protected:
    std::unique_ptr<TableSteps> tunedSteps(const Table& table) override;

private:
    void requireClusterContact();

    std::shared_ptr<MysqlLink> m_session; // Shared with the driver, which may outlive this while it connects.
};

} // namespace rowferry
