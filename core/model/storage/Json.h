#pragma once

// Values to and from JSON, with each struct described once:
//
//     template <>
//     constexpr auto jsonFields<Lookup> = std::tuple{JsonField{"table", &Lookup::table}, ...};
//
// Writing leaves out the fields that have their default. Reading refuses what it does not know, and says where.

#include "core/model/Names.h"
#include "core/model/Text.h"

#include <QJsonArray>
#include <QJsonObject>

#include <tuple>

namespace rowferry {

// A value being read, and the way to it from the root. Each call throws a Failure if it is of another type.
class JsonNode
{
public:
    explicit JsonNode(QJsonValue value, QString place = {});
    static JsonNode parse(const QByteArray& text); // The Failure names the line.

    const QJsonValue& value() const { return m_value; }
    bool isMissing() const { return m_value.isUndefined() || m_value.isNull(); }

    JsonNode member(const QString& key) const;
    JsonNode without(const QString& key) const;
    QList<JsonNode> items() const;
    QJsonObject object() const;
    QString text() const;
    bool boolean() const;
    qint64 integer(qint64 minimum, qint64 maximum) const;
    qsizetype indexIn(const QStringList& names) const;
    void allowOnly(const QStringList& keys) const;

    [[noreturn]] void fail(const QString& problem) const;

private:
    QJsonValue m_value;
    QString m_place;
};

template <typename Struct, typename Member>
struct JsonField
{
    const char* key;
    Member Struct::*member;
};

template <typename Struct, typename Member>
JsonField(const char*, Member Struct::*) -> JsonField<Struct, Member>;

template <typename Struct>
constexpr auto jsonFields = nullptr;

// Specialise this for a type that is not simply its fields.
template <typename T>
struct JsonForm;

template <typename T>
QJsonValue toJson(const T& value)
{
    return JsonForm<T>::write(value);
}

template <typename T>
T fromJson(const JsonNode& node)
{
    return JsonForm<T>::read(node);
}

template <typename Struct>
QJsonObject writeFields(const Struct& value)
{
    static const Struct defaults{};
    QJsonObject object;
    const auto write = [&](const auto& field) {
        const QJsonValue json = toJson(value.*field.member);
        if (json != toJson(defaults.*field.member))
            object.insert(QLatin1StringView(field.key), json);
    };
    std::apply([&](const auto&... fields) { (write(fields), ...); }, jsonFields<Struct>);
    return object;
}

template <typename Struct>
Struct readFields(const JsonNode& node)
{
    static const QStringList keys = std::apply(
        [](const auto&... fields) { return QStringList{QString::fromLatin1(fields.key)...}; }, jsonFields<Struct>);
    node.allowOnly(keys);

    Struct value{};
    const auto read = [&]<typename Member>(const JsonField<Struct, Member>& field) {
        const QLatin1StringView key(field.key);
        if (const QJsonValue json = node.value()[key]; !json.isUndefined() && !json.isNull())
            value.*field.member = fromJson<Member>(node.member(key));
    };
    std::apply([&](const auto&... fields) { (read(fields), ...); }, jsonFields<Struct>);
    return value;
}

template <typename T>
struct JsonForm
{
    static QJsonValue write(const T& value)
    {
        if constexpr (std::is_enum_v<T>)
            return nameOf(value);
        else if constexpr (std::is_constructible_v<QJsonValue, T>)
            return value;
        else
            return writeFields(value);
    }

    static T read(const JsonNode& node)
    {
        if constexpr (std::is_enum_v<T>)
            return static_cast<T>(node.indexIn(allNames<T>()));
        else if constexpr (std::is_same_v<T, bool>)
            return node.boolean();
        else if constexpr (std::is_integral_v<T>)
            return static_cast<T>(node.integer(std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
        else if constexpr (std::is_same_v<T, QString>)
            return node.text();
        else if constexpr (std::is_same_v<T, QJsonObject>)
            return node.object();
        else
            return readFields<T>(node);
    }
};

template <typename T>
struct JsonForm<std::optional<T>>
{
    static QJsonValue write(const std::optional<T>& value) { return value ? toJson(*value) : QJsonValue(); }
    static std::optional<T> read(const JsonNode& node) { return fromJson<T>(node); }
};

template <typename T>
struct JsonForm<QList<T>>
{
    static QJsonValue write(const QList<T>& values)
    {
        QJsonArray array;
        for (const T& value : values)
            array.append(toJson(value));
        return array;
    }

    static QList<T> read(const JsonNode& node)
    {
        QList<T> values;
        for (const JsonNode& item : node.items())
            values.append(fromJson<T>(item));
        return values;
    }
};

} // namespace rowferry
