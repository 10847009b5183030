#include "core/model/storage/ProfileJson.h"

namespace rowferry {
namespace {

constexpr int profileVersion = 1;
constexpr auto profileVersionKey = "rowferry_profile"_L1;

// A rule or transform is "name", {"name": "argument"} or {"name": ["argument", ...]}.
template <typename Kind>
QJsonValue writeStep(Kind kind, const QStringList& arguments)
{
    if (arguments.isEmpty())
        return nameOf(kind);
    return QJsonObject{{nameOf(kind), arguments.size() == 1 ? toJson(arguments.first()) : toJson(arguments)}};
}

template <typename Kind>
std::pair<Kind, QStringList> readStep(const JsonNode& node)
{
    if (node.value().isString())
        return {fromJson<Kind>(node), {}};
    node.allowOnly(allNames<Kind>());
    const QStringList names = node.object().keys();
    if (names.size() != 1)
        node.fail(Tr::tr("Each entry of this list must have exactly one name."));
    const JsonNode arguments = node.member(names.first());
    return {*fromName<Kind>(names.first()),
            arguments.value().isArray() ? fromJson<QStringList>(arguments) : QStringList{arguments.text()}};
}

} // namespace

template <>
struct JsonForm<Rule>
{
    static QJsonValue write(const Rule& rule) { return writeStep(rule.kind, rule.arguments); }
    static Rule read(const JsonNode& node)
    {
        const auto [kind, arguments] = readStep<Rule::Kind>(node);
        return {kind, arguments};
    }
};

template <>
struct JsonForm<Transform>
{
    static QJsonValue write(const Transform& transform)
    {
        if (transform.kind == Transform::Kind::Replace)
            return writeStep(transform.kind, {transform.argument, transform.replacement});
        return writeStep(transform.kind,
                         transform.argument.isEmpty() ? QStringList() : QStringList{transform.argument});
    }

    static Transform read(const JsonNode& node)
    {
        const auto [kind, arguments] = readStep<Transform::Kind>(node);
        if (kind == Transform::Kind::Replace && arguments.size() != 2)
            node.fail(Tr::tr("This step takes a list of two texts: the old and the new."));
        if (kind != Transform::Kind::Replace && arguments.size() > 1)
            node.fail(Tr::tr("This step takes no list."));
        return {kind, arguments.value(0), arguments.value(1)};
    }
};

template <>
constexpr auto jsonFields<Lookup> = std::tuple{
    JsonField{"table", &Lookup::table},
    JsonField{"match", &Lookup::matchColumn},
    JsonField{"create_missing", &Lookup::createMissing},
};

template <>
constexpr auto jsonFields<Substitution> = std::tuple{
    JsonField{"from", &Substitution::from},
    JsonField{"to", &Substitution::to},
};

template <>
constexpr auto jsonFields<RowFilter> = std::tuple{
    JsonField{"source", &RowFilter::source},
    JsonField{"text", &RowFilter::text},
};

template <>
constexpr auto jsonFields<ColumnType> = std::tuple{
    JsonField{"kind", &ColumnType::kind},
    JsonField{"max_characters", &ColumnType::maxCharacters},
    JsonField{"max_bytes", &ColumnType::maxBytes},
    JsonField{"padded", &ColumnType::padded},
    JsonField{"refuses_nul", &ColumnType::refusesNul},
    JsonField{"members", &ColumnType::members},
    JsonField{"minimum", &ColumnType::minimum},
    JsonField{"maximum", &ColumnType::maximum},
    JsonField{"takes_booleans", &ColumnType::takesBooleans},
    JsonField{"precision", &ColumnType::precision},
    JsonField{"scale", &ColumnType::scale},
    JsonField{"stored_as_double", &ColumnType::storedAsDouble},
    JsonField{"single_precision", &ColumnType::singlePrecision},
    JsonField{"zoned", &ColumnType::zoned},
};

template <>
constexpr auto jsonFields<ColumnMapping> = std::tuple{
    JsonField{"column", &ColumnMapping::column},         JsonField{"from", &ColumnMapping::sources},
    JsonField{"joiner", &ColumnMapping::joiner},         JsonField{"fixed_value", &ColumnMapping::fixedValue},
    JsonField{"left_out", &ColumnMapping::leftOut},      JsonField{"value_table", &ColumnMapping::valueTable},
    JsonField{"transforms", &ColumnMapping::transforms}, JsonField{"rules", &ColumnMapping::rules},
    JsonField{"lookup", &ColumnMapping::lookup},         JsonField{"keep_if_blank", &ColumnMapping::keepIfBlank},
    JsonField{"decimal", &ColumnMapping::decimalMark},   JsonField{"date_order", &ColumnMapping::dateOrder},
    JsonField{"new_type", &ColumnMapping::newType},      JsonField{"currency", &ColumnMapping::currency},
};

template <>
constexpr auto jsonFields<ReadOptions> = std::tuple{
    JsonField{"format", &ReadOptions::format},
    JsonField{"encoding", &ReadOptions::encoding},
    JsonField{"delimiter", &ReadOptions::delimiter},
    JsonField{"quote", &ReadOptions::quote},
    JsonField{"escape", &ReadOptions::escape},
    JsonField{"header_row", &ReadOptions::headerRow},
    JsonField{"sheet", &ReadOptions::sheet},
    JsonField{"records", &ReadOptions::records},
    JsonField{"widths", &ReadOptions::widths},
    JsonField{"decimal", &ReadOptions::decimalMark},
    JsonField{"date_order", &ReadOptions::dateOrder},
    JsonField{"time_zone", &ReadOptions::timeZone},
    JsonField{"first_two_digit_year", &ReadOptions::firstTwoDigitYear},
    JsonField{"null", &ReadOptions::nullTexts},
    JsonField{"pad_short_rows", &ReadOptions::padShortRows},
    JsonField{"trim", &ReadOptions::trim},
    JsonField{"as_text", &ReadOptions::asText},
};

template <>
constexpr auto jsonFields<Profile> = std::tuple{
    JsonField{"name", &Profile::name},
    JsonField{"headers", &Profile::headers},
    JsonField{"last_connection", &Profile::lastConnection},
    JsonField{"reading", &Profile::reading},
    JsonField{"table", &Profile::table},
    JsonField{"create", &Profile::create},
    JsonField{"columns", &Profile::columns},
    JsonField{"ignore", &Profile::ignoredSources},
    JsonField{"where", &Profile::filters},
    JsonField{"mode", &Profile::mode},
    JsonField{"key", &Profile::key},
    JsonField{"atomic", &Profile::atomic},
    JsonField{"max_rejects", &Profile::maxRejects},
    JsonField{"settled", &Profile::isSettled},
};

QJsonValue JsonForm<Profile>::write(const Profile& profile)
{
    QJsonObject object = writeFields(profile);
    object.insert(profileVersionKey, profileVersion);
    return object;
}

Profile JsonForm<Profile>::read(const JsonNode& node)
{
    if (!node.value().isObject() || node.member(profileVersionKey).isMissing())
        node.fail(Tr::tr("It lacks the setting \"%1\", so it is not a Rowferry profile.").arg(profileVersionKey));
    const JsonNode version = node.member(profileVersionKey);
    if (version.integer(1, std::numeric_limits<int>::max()) > profileVersion)
        version.fail(Tr::tr("It was saved by a newer version of Rowferry. Update Rowferry to use it."));
    return readFields<Profile>(node.without(profileVersionKey));
}

} // namespace rowferry
