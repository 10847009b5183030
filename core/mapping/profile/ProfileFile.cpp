#include "core/mapping/profile/ProfileFile.h"

#include "core/mapping/Spelling.h"
#include "core/model/storage/ProfileJson.h"

#include <QJsonDocument>

namespace rowferry {
namespace {

constexpr qint64 maxProfileBytes = 32 << 20;

template <typename Step>
void checkSteps(const QList<Step>& steps, const JsonNode& list)
{
    for (qsizetype index = 0; index < steps.size(); ++index) {
        if (const std::optional<QString> problem = checkArguments(steps[index]))
            list.items().at(index).fail(*problem);
    }
}

void checkMapping(const ColumnMapping& mapping, const JsonNode& node)
{
    if (mapping.column.isEmpty())
        node.fail(Tr::tr("The setting \"%1\" is missing.").arg("column"_L1));
    if (mapping.lookup && (mapping.lookup->table.isEmpty() || mapping.lookup->matchColumn.isEmpty()))
        node.member(u"lookup"_s).fail(Tr::tr("A lookup needs both a table and the column to match."));
    checkSteps(mapping.transforms, node.member(u"transforms"_s));
    checkSteps(mapping.rules, node.member(u"rules"_s));
}

// What has the right JSON type may still make no sense.
void checkProfile(const Profile& profile, const JsonNode& root)
{
    constexpr int largest = std::numeric_limits<int>::max();
    const JsonNode reading = root.member(u"reading"_s);
    if (profile.reading.headerRow)
        reading.member(u"header_row"_s).integer(0, largest);
    if (!profile.reading.widths.isEmpty()) {
        for (const JsonNode& width : reading.member(u"widths"_s).items())
            width.integer(1, largest);
    }
    if (profile.reading.firstTwoDigitYear != ReadOptions().firstTwoDigitYear)
        reading.member(u"first_two_digit_year"_s).integer(1, 9900);
    if (profile.maxRejects)
        root.member(u"max_rejects"_s).integer(0, std::numeric_limits<qint64>::max());
    if (!profile.columns.isEmpty()) {
        const QList<JsonNode> columns = root.member(u"columns"_s).items();
        for (qsizetype index = 0; index < columns.size(); ++index)
            checkMapping(profile.columns[index], columns[index]);
    }
}

QByteArray readProfileText(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Failure(Failure::Kind::NeedsDecision,
                      Tr::tr("The profile %1 cannot be read: %2.").arg(path, file.errorString()));
    }
    const QByteArray text = file.read(maxProfileBytes);
    if (text.size() == maxProfileBytes)
        throw Failure(Failure::Kind::NeedsDecision, Tr::tr("%1 is too large to be a profile.").arg(path));
    return text;
}

} // namespace

Profile loadProfile(const QString& path)
{
    const QByteArray text = readProfileText(path);
    try {
        const JsonNode root = JsonNode::parse(text);
        const auto profile = fromJson<Profile>(root);
        checkProfile(profile, root);
        return profile;
    } catch (const Failure& fault) {
        throw Failure(fault.kind, Tr::tr("The profile %1 cannot be used. %2").arg(path, fault.message));
    }
}

void saveProfile(const Profile& profile, const QString& path, Access access)
{
    const JsonNode root(toJson(profile));
    try {
        checkProfile(profile, root);
    } catch (const Failure& fault) {
        throw Failure(fault.kind, Tr::tr("The profile cannot be saved. %1").arg(fault.message));
    }
    replaceFile(path, QJsonDocument(root.object()).toJson(), access);
}

} // namespace rowferry
