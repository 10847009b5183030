#include "core/mapping/profile/ShellCommand.h"

#include "core/mapping/Spelling.h"
#include "core/mapping/profile/ProfileFile.h"
#include "core/model/storage/ProfileJson.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>

namespace rowferry {
namespace {

QString shellQuoted(QString word)
{
    const auto isPlain = [](QChar c) { return (c < u'\x7f' && c.isLetterOrNumber()) || "_-+=:,./@"_L1.contains(c); };
    if (!word.isEmpty() && word.front() != u'=' && std::ranges::all_of(word, isPlain))
        return word;
    return u'\'' + word.replace(u'\'', R"('\'')"_L1) + u'\'';
}

class ShellCall
{
public:
    void add(const QString& word) { m_words.append(shellQuoted(word)); }
    QString line() const { return m_words.join(u' '); }

    void flag(const char* name, bool set)
    {
        if (set)
            add("--"_L1 + QLatin1StringView(name));
    }

    template <typename T>
    void option(const char* name, const T& value)
    {
        flag(name, true);
        if constexpr (std::is_enum_v<T>)
            add(nameOf(value));
        else if constexpr (std::is_integral_v<T>)
            add(QString::number(value));
        else
            add(value);
    }

    template <typename T>
    void option(const char* name, const std::optional<T>& value)
    {
        if (value)
            option(name, *value);
    }

    void optionUnlessEmpty(const char* name, const QString& value)
    {
        if (!value.isEmpty())
            option(name, value);
    }

private:
    QStringList m_words;
};

// Options have no word for some settings, and split their values at "=", "." and ",".
bool optionsCanSay(const ColumnMapping& mapping)
{
    return mapping.sources.size() <= 1 && !mapping.leftOut && mapping.valueTable.isEmpty() && !mapping.decimalMark
        && !mapping.dateOrder && !mapping.currency && !mapping.newType && !mapping.column.contains(u'=')
        && !(mapping.lookup && mapping.lookup->matchColumn.contains(u'.'));
}

bool optionsCanSay(const Profile& profile)
{
    return profile.reading.firstTwoDigitYear == ReadOptions().firstTwoDigitYear
        && std::ranges::all_of(profile.columns, [](const ColumnMapping& mapping) { return optionsCanSay(mapping); })
        && std::ranges::none_of(profile.filters, [](const RowFilter& filter) { return filter.source.contains(u'='); })
        && !profile.key.join(QString()).contains(u',');
}

void addReadingOptions(ShellCall& call, const ReadOptions& reading)
{
    QStringList widths;
    for (const int width : reading.widths)
        widths.append(QString::number(width));

    call.option("format", reading.format);
    call.option("encoding", reading.encoding);
    call.option("delimiter", reading.delimiter == u"\t"_s ? u"tab"_s : reading.delimiter); // A tab does not paste.
    call.option("quote", reading.quote);
    call.option("escape", reading.escape);
    call.option("header-row", reading.headerRow);
    call.option("sheet", reading.sheet);
    call.option("records", reading.records);
    call.optionUnlessEmpty("widths", widths.join(u','));
    call.option("decimal", reading.decimalMark);
    call.option("date-order", reading.dateOrder);
    call.optionUnlessEmpty("time-zone", reading.timeZone);
    for (const QString& text : reading.nullTexts)
        call.option("null", text);
    call.flag("pad-short-rows", reading.padShortRows);
    call.flag("no-trim", !reading.trim);
    call.flag("as-text", reading.asText);
}

void addColumnOptions(ShellCall& call, const ColumnMapping& mapping)
{
    const QString prefix = mapping.column + u'=';
    for (const QString& source : mapping.sources)
        call.option("map", source + u'=' + mapping.column);
    if (mapping.fixedValue)
        call.option("set", prefix + *mapping.fixedValue);
    if (mapping.lookup) {
        call.option("lookup", prefix + mapping.lookup->table + u'.' + mapping.lookup->matchColumn);
        if (mapping.lookup->createMissing)
            call.option("create-missing", mapping.column);
    }
    for (const Transform& transform : mapping.transforms)
        call.option("transform", prefix + spell(transform));
    for (const Rule& rule : mapping.rules)
        call.option("rule", prefix + spell(rule));
    if (mapping.keepIfBlank)
        call.option("keep-if-blank", mapping.column);
}

void addProfileOptions(ShellCall& call, const Profile& profile)
{
    call.optionUnlessEmpty("table", profile.table);
    call.flag("create", profile.create);
    if (profile.mode != Mode::Insert)
        call.option("mode", profile.mode);
    call.optionUnlessEmpty("key", profile.key.join(u','));
    call.flag("atomic", profile.atomic);
    call.option("max-rejects", profile.maxRejects);
    addReadingOptions(call, profile.reading);
    for (const ColumnMapping& mapping : profile.columns)
        addColumnOptions(call, mapping);
    for (const QString& source : profile.ignoredSources)
        call.option("ignore", source);
    for (const RowFilter& filter : profile.filters)
        call.option("where", filter.source + u'=' + filter.text);
}

void addLoadOptions(ShellCall& call, const LoadOptions& load)
{
    call.option("workers", load.workers);
    call.option("connections", load.connections);
    call.option("chunk-rows", load.chunkRows);
    call.option("max-rows-per-second", load.maxRowsPerSecond);
    if (load.retries != LoadOptions().retries)
        call.option("retries", load.retries);
    if (load.statementTimeout)
        call.option("timeout", load.statementTimeout->count());
    call.flag("portable", load.portable);
}

// Named after its content, so a scheduled command keeps doing what it did when it was copied.
QString saveForCommand(const Profile& profile)
{
    const QByteArray json = QJsonDocument(toJson(profile).toObject()).toJson();
    const QByteArray hash = QCryptographicHash::hash(json, QCryptographicHash::Sha256).first(6).toHex();
    const QString folder = dataPath(u"commands"_s);
    const QString path = folder + u'/' + QString::fromLatin1(hash) + ".json"_L1;
    makePrivateFolder(folder);
    saveProfile(profile, path, Access::Private);
    return path;
}

} // namespace

QString shellCommand(const ImportRequest& request)
{
    QStringList lines;
    for (auto file = request.files.begin(); file != request.files.end();) {
        const Profile& profile = file->profile;
        ShellCall call;
        call.add(u"rowferry-cli"_s);
        call.add(u"import"_s);
        for (; file != request.files.end() && file->profile == profile; ++file)
            call.add(file->path == u'-' ? file->path : QFileInfo(file->path).absoluteFilePath());
        call.option("db", request.database);
        if (optionsCanSay(profile))
            addProfileOptions(call, profile);
        else
            call.option("profile", saveForCommand(profile));
        call.flag("dry-run", request.dryRun);
        call.flag("undoable", request.undoable);
        addLoadOptions(call, request.load);
        lines.append(call.line());
    }
    return lines.join(u'\n');
}

} // namespace rowferry
