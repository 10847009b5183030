#include "core/model/storage/Json.h"

#include "core/model/Failure.h"

#include <QJsonDocument>

namespace rowferry {

JsonNode::JsonNode(QJsonValue value, QString place)
    : m_value(std::move(value))
    , m_place(std::move(place))
{
}

JsonNode JsonNode::parse(const QByteArray& text)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        const qsizetype line = text.left(qMax(0, error.offset - 1)).count('\n') + 1;
        throw Failure(Failure::Kind::NeedsDecision,
                      Tr::tr("It is not valid JSON near line %1: %2.").arg(QString::number(line), error.errorString()));
    }
    return JsonNode(document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object()));
}

JsonNode JsonNode::member(const QString& key) const
{
    return JsonNode(object().value(key), m_place.isEmpty() ? key : m_place + u'.' + key);
}

JsonNode JsonNode::without(const QString& key) const
{
    QJsonObject rest = object();
    rest.remove(key);
    return JsonNode(rest, m_place);
}

QList<JsonNode> JsonNode::items() const
{
    if (!m_value.isArray())
        fail(Tr::tr("This must be a list in [square brackets]."));
    QList<JsonNode> nodes;
    const QJsonArray array = m_value.toArray();
    for (const auto item : array)
        nodes.append(JsonNode(item, m_place + u'[' + QString::number(nodes.size()) + u']'));
    return nodes;
}

QJsonObject JsonNode::object() const
{
    if (!m_value.isObject())
        fail(Tr::tr("This must be a group of settings in {braces}."));
    return m_value.toObject();
}

QString JsonNode::text() const
{
    if (!m_value.isString())
        fail(Tr::tr("This must be text in double quotes."));
    return m_value.toString();
}

bool JsonNode::boolean() const
{
    if (!m_value.isBool())
        fail(Tr::tr("This must be true or false, without quotes."));
    return m_value.toBool();
}

qint64 JsonNode::integer(qint64 minimum, qint64 maximum) const
{
    const qint64 number = m_value.toInteger(0);
    if (number != m_value.toInteger(1))
        fail(Tr::tr("This must be a whole number, without quotes."));
    if (number < minimum || number > maximum)
        fail(Tr::tr("This must be a number from %1 to %2.").arg(minimum).arg(maximum));
    return number;
}

qsizetype JsonNode::indexIn(const QStringList& names) const
{
    const qsizetype index = names.indexOf(text());
    if (index < 0)
        fail(Tr::tr("\"%1\" is not one of these: %2").arg(excerpt(toView(text().toUtf8())), names.join(u' ')));
    return index;
}

void JsonNode::allowOnly(const QStringList& keys) const
{
    for (const QString& key : object().keys()) {
        if (!keys.contains(key)) {
            fail(Tr::tr("There is no setting \"%1\". The settings here are: %2.")
                     .arg(excerpt(toView(key.toUtf8())), keys.join(", "_L1)));
        }
    }
}

void JsonNode::fail(const QString& problem) const
{
    throw Failure(Failure::Kind::NeedsDecision,
                  m_place.isEmpty() ? problem : Tr::tr("At %1: %2").arg(m_place, problem));
}

} // namespace rowferry
