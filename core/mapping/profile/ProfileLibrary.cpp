#include "core/mapping/profile/ProfileLibrary.h"

#include "core/mapping/ColumnNames.h"
#include "core/mapping/profile/ProfileFile.h"
#include "core/model/Text.h"

#include <QDir>
#include <QUrl>

namespace rowferry {
namespace {

constexpr qsizetype maxProfileFileNameBytes = 220;

// The file's name is the profile's, so that one copied into the folder by hand needs no editing.
QString profileFileName(const QString& name)
{
    QString fileName;
    for (const QChar c : name) {
        const bool unsafe = c < u' ' || "%/\\:*?\"<>|"_L1.contains(c) || (c == u'.' && fileName.isEmpty());
        fileName += unsafe ? QString::asprintf("%%%02X", c.unicode()) : QString(c);
    }
    return fileName + ".json"_L1;
}

void requireUsableName(const QString& name)
{
    if (name.trimmed().isEmpty())
        throw Failure(Failure::Kind::NeedsDecision, Tr::tr("Give the profile a name."));
    if (profileFileName(name).toUtf8().size() > maxProfileFileNameBytes)
        throw Failure(Failure::Kind::NeedsDecision, Tr::tr("Give the profile a shorter name."));
}

Profile loadNamed(const QString& path, const QString& name)
{
    Profile profile = loadProfile(path);
    profile.name = name;
    return profile;
}

QStringList namesNotIn(const QStringList& names, const QStringList& others)
{
    const NameIndex index(others);
    QStringList missing = names;
    missing.removeIf([&](const QString& name) { return !index.matches(name).isEmpty(); });
    return missing;
}

// Every file without a header has the same names, which say nothing about what it holds.
bool isNumberedOnly(const QStringList& headers)
{
    for (qsizetype index = 0; index < headers.size(); ++index) {
        if (headers[index] != "column_"_L1 + QString::number(index + 1))
            return false;
    }
    return true;
}

qsizetype differences(const ProfileFit& fit)
{
    return fit.newColumns.size() + fit.missingColumns.size();
}

} // namespace

ProfileLibrary::ProfileLibrary()
    : ProfileLibrary(dataPath(u"profiles"_s))
{
}

ProfileLibrary::ProfileLibrary(QString folder)
    : m_folder(std::move(folder))
{
}

ProfileLibrary::Contents ProfileLibrary::list() const
{
    Contents contents;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({u"*.json"_s}, QDir::Files)) {
        try {
            const QString name = QUrl::fromPercentEncoding(file.completeBaseName().toUtf8());
            contents.profiles.append(loadNamed(file.filePath(), name));
        } catch (const Failure& failure) {
            contents.problems.append(failure.message);
        }
    }
    std::ranges::sort(contents.profiles, [](const Profile& a, const Profile& b) {
        return a.name.compare(b.name, Qt::CaseInsensitive) < 0;
    });
    return contents;
}

std::optional<Profile> ProfileLibrary::find(const QString& name) const
{
    if (!QFile::exists(pathOf(name)))
        return std::nullopt;
    return loadNamed(pathOf(name), name);
}

QString ProfileLibrary::pathOf(const QString& name) const
{
    return m_folder + u'/' + profileFileName(name);
}

QString ProfileLibrary::unusedName(const QString& wanted) const
{
    QString name = wanted;
    for (int number = 2; QFile::exists(pathOf(name)); ++number)
        name = wanted + u' ' + QString::number(number);
    return name;
}

void ProfileLibrary::save(const Profile& profile) const
{
    requireUsableName(profile.name);
    makePrivateFolder(m_folder);
    saveProfile(profile, pathOf(profile.name), Access::Private);
}

void ProfileLibrary::rename(const QString& name, const QString& newName) const
{
    if (name == newName)
        return;
    requireUsableName(newName);
    if (QFile::exists(pathOf(newName)))
        throw Failure(Failure::Kind::NeedsDecision, Tr::tr("There is already a profile named \"%1\".").arg(newName));
    save(loadNamed(pathOf(name), newName));
    remove(name);
}

Profile ProfileLibrary::duplicate(const QString& name) const
{
    const Profile copy = loadNamed(pathOf(name), unusedName(name));
    save(copy);
    return copy;
}

void ProfileLibrary::remove(const QString& name) const
{
    if (QFile file(pathOf(name)); !file.remove() && file.exists()) {
        throw Failure(Failure::Kind::Fatal,
                      Tr::tr("The profile \"%1\" cannot be deleted: %2.").arg(name, file.errorString()));
    }
}

Profile ProfileLibrary::importFrom(const QString& path) const
{
    Profile profile = loadProfile(path);
    profile.name = unusedName(profile.name.trimmed().isEmpty() ? QFileInfo(path).completeBaseName() : profile.name);
    profile.lastConnection.clear(); // Someone else's file must not choose where this user's data goes.
    save(profile);
    return profile;
}

void ProfileLibrary::exportTo(const QString& name, const QString& path) const
{
    Profile profile = loadNamed(pathOf(name), name);
    profile.lastConnection.clear();
    saveProfile(profile, path);
}

QList<ProfileFit> ProfileLibrary::fitting(const QStringList& headers) const
{
    if (isNumberedOnly(headers))
        return {};
    QList<ProfileFit> fits;
    for (const Profile& profile : list().profiles) {
        const ProfileFit fit{profile, namesNotIn(headers, profile.headers), namesNotIn(profile.headers, headers)};
        // Three columns in common bear one that is renamed; two, such as id and name, do not.
        const qsizetype shared = headers.size() - fit.newColumns.size();
        if (2 * shared >= 3 * differences(fit))
            fits.append(fit);
    }
    std::ranges::stable_sort(fits, {}, differences);
    if (!fits.isEmpty() && differences(fits.first()) == 0)
        fits.removeIf([](const ProfileFit& fit) { return differences(fit) > 0; });
    return fits;
}

} // namespace rowferry
