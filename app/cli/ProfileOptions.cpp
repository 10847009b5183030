#include "app/cli/ProfileOptions.h"

#include "core/mapping/ColumnNames.h"
#include "core/mapping/Spelling.h"
#include "core/mapping/profile/ProfileFile.h"

namespace rowferry::cli {
namespace {

constexpr qint64 largestInt = std::numeric_limits<int>::max();
constexpr qint64 largestCount = std::numeric_limits<qint64>::max();
constexpr qint64 mostThreads = 256;

template <typename Setting, typename Given>
void setIfGiven(Setting& setting, const std::optional<Given>& given)
{
    if (given)
        setting = *given;
}

bool isSameName(const QString& a, const QString& b)
{
    return NameIndex({a}).find(b).has_value();
}

// Some characters are hard to type in a shell.
std::optional<QString> characterOf(const Arguments& arguments, const char* option)
{
    const std::optional<QString> value = arguments.text(option);
    if (value == "tab"_L1 || value == "\\t"_L1)
        return u"\t"_s;
    return value == "none"_L1 ? u""_s : value;
}

std::optional<QStringList> commaListOf(const Arguments& arguments, const char* option)
{
    if (!arguments.has(option))
        return std::nullopt;
    const QString value = arguments.texts(option).join(u',');
    QStringList items;
    for (const QString& item : value.split(u','))
        items.append(item.trimmed());
    if (items.contains(QString()))
        throw arguments.badForm(option, value);
    return items;
}

void applyReading(const Arguments& arguments, ReadOptions& reading)
{
    setIfGiven(reading.format, arguments.choice<Format>("format"));
    setIfGiven(reading.encoding, arguments.name("encoding"));
    setIfGiven(reading.delimiter, characterOf(arguments, "delimiter"));
    setIfGiven(reading.quote, characterOf(arguments, "quote"));
    setIfGiven(reading.escape, characterOf(arguments, "escape"));
    setIfGiven(reading.headerRow, arguments.number("header-row", 0, largestInt));
    setIfGiven(reading.sheet, arguments.name("sheet"));
    setIfGiven(reading.records, arguments.text("records"));
    setIfGiven(reading.decimalMark, arguments.choice<DecimalMark>("decimal"));
    setIfGiven(reading.dateOrder, arguments.choice<DateOrder>("date-order"));
    setIfGiven(reading.timeZone, arguments.name("time-zone"));
    if (const std::optional<QStringList> widths = commaListOf(arguments, "widths")) {
        reading.widths.clear();
        for (const QString& width : *widths) {
            if (reading.widths.emplace_back(width.toInt()) <= 0)
                throw arguments.badForm("widths", widths->join(u','));
        }
    }
    if (arguments.has("null"))
        reading.nullTexts = arguments.texts("null");
    reading.padShortRows |= arguments.has("pad-short-rows");
    reading.trim &= !arguments.has("no-trim");
    reading.asText |= arguments.has("as-text");
}

void applyWriting(const Arguments& arguments, Profile& profile)
{
    setIfGiven(profile.table, arguments.name("table"));
    setIfGiven(profile.mode, arguments.choice<Mode>("mode"));
    setIfGiven(profile.key, commaListOf(arguments, "key"));
    setIfGiven(profile.maxRejects, arguments.number("max-rejects", 0, largestCount));
    profile.create |= arguments.has("create");
    profile.atomic |= arguments.has("atomic");
}

// Each option replaces what the saved profile says about the same thing, and leaves the rest.
class MappingOverlay
{
public:
    MappingOverlay(const Arguments& arguments, Profile& profile)
        : m_arguments(arguments)
        , m_profile(profile)
    {
        for (const ColumnMapping& mapping : std::as_const(profile.columns))
            m_savedColumns.append(mapping.column);
    }

    void apply()
    {
        applySources();
        applyLookups();
        applySteps("transform", parseTransform, &ColumnMapping::transforms);
        applySteps("rule", parseRule, &ColumnMapping::rules);
        for (const QString& column : m_arguments.texts("keep-if-blank"))
            mappingOf(column).keepIfBlank = true;
        applyFilters();

        for (ColumnMapping& mapping : m_profile.columns) {
            if (m_arguments.has("decimal"))
                mapping.decimalMark.reset();
            if (m_arguments.has("date-order"))
                mapping.dateOrder.reset();
        }
    }

private:
    ColumnMapping& mappingOf(const QString& column)
    {
        const std::optional<int> saved = NameIndex(m_savedColumns).find(column);
        return saved ? m_profile.columns[*saved] : m_profile.mapping(column);
    }

    void releaseSource(const QString& source)
    {
        const auto isSource = [&](const QString& name) { return isSameName(name, source); };
        m_profile.ignoredSources.removeIf(isSource);
        for (ColumnMapping& mapping : m_profile.columns) {
            if (mapping.sources.removeIf(isSource) > 0 && mapping.sources.isEmpty())
                mapping.leftOut = true;
        }
    }

    void fill(const QString& column, const QStringList& sources, const std::optional<QString>& fixedValue)
    {
        ColumnMapping& mapping = mappingOf(column);
        if (m_filledColumns.contains(mapping.column)
            && (mapping.sources != sources || mapping.fixedValue != fixedValue))
            throw wrongCall(Tr::tr("Two options fill the column \"%1\". Give one --map or --set for it.").arg(column));
        m_filledColumns.append(mapping.column);
        mapping.sources = sources;
        mapping.fixedValue = fixedValue;
        mapping.leftOut = false;
    }

    void applySources()
    {
        const QStringList ignored = m_arguments.texts("ignore");
        const auto maps = m_arguments.pairs("map", Arguments::Split::AtLast);
        for (const QString& source : ignored)
            releaseSource(source);
        for (const auto& [source, column] : maps) {
            if (ignored.contains(source))
                throw wrongCall(Tr::tr("\"%1\" is given to both --map and --ignore. Leave out one.").arg(source));
            releaseSource(source);
        }

        m_profile.ignoredSources += ignored;
        for (const auto& [source, column] : maps)
            fill(column, {source}, std::nullopt);
        for (const auto& [column, value] : m_arguments.pairs("set"))
            fill(column, {}, value);
    }

    void applyLookups()
    {
        for (const auto& [column, target] : m_arguments.pairs("lookup")) {
            const QString table = target.section(u'.', 0, -2);
            const QString matchColumn = target.section(u'.', -1);
            if (table.isEmpty() || matchColumn.isEmpty())
                throw m_arguments.badForm("lookup", column + u'=' + target);
            std::optional<Lookup>& lookup = mappingOf(column).lookup;
            lookup = Lookup{table, matchColumn, lookup && lookup->table == table && lookup->createMissing};
        }
        for (const QString& column : m_arguments.texts("create-missing")) {
            const auto found = std::ranges::find_if(m_profile.columns, [&](const ColumnMapping& mapping) {
                return mapping.lookup && isSameName(mapping.column, column);
            });
            if (found == m_profile.columns.end())
                throw wrongCall(Tr::tr("--create-missing %1 needs a lookup. Add --lookup %1=TABLE.MATCH.").arg(column));
            found->lookup->createMissing = true;
        }
    }

    template <typename Step>
    void applySteps(const char* option, Step (*parse)(const QString&), QList<Step> ColumnMapping::*steps)
    {
        QList<std::pair<QString, Step>> given;
        for (const auto& [column, text] : m_arguments.pairs(option)) {
            try {
                given.append({column, parse(text)});
            } catch (const Failure& fault) {
                throw Arguments::badValue(option, column + u'=' + text, fault.message);
            }
        }
        for (const auto& entry : std::as_const(given))
            (mappingOf(entry.first).*steps).removeIf([&](const Step& step) { return step.kind == entry.second.kind; });
        for (const auto& [column, step] : std::as_const(given))
            (mappingOf(column).*steps).append(step);
    }

    void applyFilters()
    {
        const auto given = m_arguments.pairs("where");
        for (const auto& entry : given)
            m_profile.filters.removeIf([&](const RowFilter& filter) { return isSameName(filter.source, entry.first); });
        for (const auto& [source, text] : given)
            m_profile.filters.append({source, text});
    }

    const Arguments& m_arguments;
    Profile& m_profile;
    QStringList m_savedColumns;
    QStringList m_filledColumns;
};

} // namespace

Profile profileFrom(const Arguments& arguments)
{
    const std::optional<QString> path = arguments.name("profile");
    Profile profile = path ? loadProfile(*path) : Profile();
    applyReading(arguments, profile.reading);
    applyWriting(arguments, profile);
    MappingOverlay(arguments, profile).apply();
    return profile;
}

LoadOptions loadOptionsFrom(const Arguments& arguments, LoadOptions load)
{
    setIfGiven(load.workers, arguments.number("workers", 1, mostThreads));
    setIfGiven(load.connections, arguments.number("connections", 1, mostThreads));
    setIfGiven(load.chunkRows, arguments.number("chunk-rows", 1, largestInt));
    setIfGiven(load.maxRowsPerSecond, arguments.number("max-rows-per-second", 1, largestInt));
    setIfGiven(load.retries, arguments.number("retries", 0, largestInt));
    if (const std::optional<qint64> seconds = arguments.number("timeout", 1, largestInt / 1000))
        load.statementTimeout = std::chrono::seconds(*seconds);
    load.portable |= arguments.has("portable");
    return load;
}

} // namespace rowferry::cli
