#include "core/target/mysql/MysqlDriver.h"

#include "core/model/Text.h"

#include <QSqlError>
#include <QSqlField>
#include <QSqlRecord>
#include <QSqlResult>
#include <QStringDecoder>

namespace rowferry {
namespace {

QSqlError sqlErrorOf(const MysqlError& error)
{
    if (error.number == 0)
        return {};
    return QSqlError({}, error.message, QSqlError::UnknownError, QString::number(error.number));
}

void appendParameter(const MysqlLink& link, const QVariant& parameter, std::string& sql)
{
    if (parameter.isNull())
        return link.appendLiteral(Value::null(), sql);
    switch (parameter.typeId()) {
    case QMetaType::Bool:
    case QMetaType::Int:
    case QMetaType::LongLong:
        return link.appendLiteral(Value::ofInteger(parameter.toLongLong()), sql);
    case QMetaType::Double:
        return link.appendLiteral(Value::ofReal(parameter.toDouble()), sql);
    case QMetaType::QByteArray:
        return link.appendLiteral(Value::ofBlob(toView(parameter.toByteArray())), sql);
    default:
        return link.appendLiteral(Value::ofText(toView(parameter.toString().toUtf8())), sql);
    }
}

// A `?` between quotes is part of a name or of a text.
std::string withParameters(const MysqlLink& link, const QByteArray& statement, const QVariantList& parameters)
{
    std::string sql;
    qsizetype next = 0;
    char openQuote = 0;
    for (const char character : statement) {
        if (character == '?' && openQuote == 0) {
            appendParameter(link, parameters.value(next++), sql);
            continue;
        }
        sql += character;
        if (character == openQuote)
            openQuote = 0;
        else if (openQuote == 0 && (character == '`' || character == '\'' || character == '"'))
            openQuote = character;
    }
    return sql;
}

class MysqlResult : public QSqlResult
{
public:
    MysqlResult(const QSqlDriver* driver, std::shared_ptr<MysqlLink> link)
        : QSqlResult(driver)
        , m_link(std::move(link))
    {
    }

protected:
    bool prepare(const QString& sql) override
    {
        m_statement = sql.toUtf8();
        return true;
    }

    bool exec() override { return send(withParameters(*m_link, m_statement, boundValues())); }
    bool reset(const QString& sql) override { return send(toView(sql.toUtf8())); }

    bool fetch(int index) override
    {
        if (index != at() + 1)
            return false;
        if (!m_link->nextRow()) {
            setLastError(sqlErrorOf(m_link->error()));
            return false;
        }
        setAt(index);
        return true;
    }

    bool fetchFirst() override { return fetch(0); }
    bool fetchLast() override { return false; }
    void detachFromResultSet() override { m_link->discardRows(); }

    QVariant data(int index) override
    {
        const std::optional<std::string_view> cell = m_link->cell(index);
        if (!cell)
            return {};
        const QByteArrayView bytes(*cell);
        if (holdsBytes(m_link->fields()[index]))
            return bytes.toByteArray();
        return QString(QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(bytes));
    }

    QSqlRecord record() const override
    {
        QSqlRecord record;
        for (const MYSQL_FIELD& field : m_link->fields())
            record.append(QSqlField(QString::fromUtf8(field.name)));
        return record;
    }

    bool isNull(int index) override { return !m_link->cell(index); }
    int size() override { return -1; }
    int numRowsAffected() override { return static_cast<int>(m_link->matchedRows()); }
    QVariant lastInsertId() const override { return m_link->firstNewId(); }

private:
    bool send(std::string_view sql)
    {
        const bool sent = m_link->run(sql);
        setLastError(sqlErrorOf(m_link->error()));
        setAt(QSql::BeforeFirstRow);
        setSelect(!m_link->fields().empty());
        setActive(sent);
        return sent;
    }

    std::shared_ptr<MysqlLink> m_link;
    QByteArray m_statement;
};

} // namespace

MysqlDriver::MysqlDriver(std::shared_ptr<MysqlLink> link)
    : m_link(std::move(link))
{
}

bool MysqlDriver::open(const QString&, const QString&, const QString&, const QString&, int, const QString&)
{
    const bool opened = m_link->open();
    setLastError(sqlErrorOf(m_link->error()));
    setOpen(opened);
    setOpenError(!opened);
    return opened;
}

void MysqlDriver::close()
{
    m_link->close();
    setOpen(false);
}

bool MysqlDriver::hasFeature(DriverFeature feature) const
{
    return feature == BLOB || feature == Unicode || feature == LastInsertId || feature == FinishQuery;
}

QSqlResult* MysqlDriver::createResult() const
{
    return new MysqlResult(this, m_link);
}

} // namespace rowferry
