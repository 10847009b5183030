#pragma once

#include "core/target/TableSteps.h"
#include "core/target/mysql/MysqlLink.h"

namespace rowferry {

// A prepared one-row INSERT that MariaDB runs for many rows at once, as one statement, with no SQL to parse for each.
class ArrayInsert
{
public:
    ArrayInsert(MysqlLink& link, QByteArray sql);
    ~ArrayInsert();
    Q_DISABLE_COPY_MOVE(ArrayInsert)

    static bool isSupportedBy(const MysqlLink& link);

    // False if a field has values of several kinds, which an array cannot hold.
    bool bind(const Fields& fields, Rows rows);
    MysqlError execute();

private:
    // One field of every row.
    struct Array
    {
        std::vector<qint64> words; // A number, or the address of a text.
        std::vector<unsigned long> sizes;
        std::vector<char> indicators;
    };

    MysqlLink& m_link;
    QByteArray m_sql;
    MYSQL_STMT* m_statement = nullptr;
    std::vector<Array> m_arrays;
    std::vector<MYSQL_BIND> m_bindings;
    unsigned m_rowCount = 0;
};

} // namespace rowferry
