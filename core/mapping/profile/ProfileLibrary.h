#pragma once

#include "core/model/Profile.h"

namespace rowferry {

// A saved profile that suits a file.
struct ProfileFit
{
    Profile profile;
    QStringList newColumns; // The file has them; the one that the profile was made from did not.
    QStringList missingColumns; // The other way round.
};

// The user's saved profiles, each known by its name. Any thread may make a call; one that fails throws a Failure.
class ProfileLibrary
{
public:
    struct Contents
    {
        QList<Profile> profiles; // By name.
        QStringList problems; // A message for each file that could not be read.
    };

    ProfileLibrary(); // In the standard place.
    explicit ProfileLibrary(QString folder);

    Contents list() const;
    std::optional<Profile> find(const QString& name) const;
    QString pathOf(const QString& name) const;
    QString unusedName(const QString& wanted) const; // With a number added if need be.

    void save(const Profile& profile) const; // Replaces the one of that name.
    void rename(const QString& name, const QString& newName) const; // Refuses a name that is taken.
    Profile duplicate(const QString& name) const;
    void remove(const QString& name) const;
    Profile importFrom(const QString& path) const; // Never replaces one.
    void exportTo(const QString& name, const QString& path) const;

    // The profiles made from a file with these headers, in any order. If there is none, those that share most of them,
    // the closest first.
    QList<ProfileFit> fitting(const QStringList& headers) const;

private:
    QString m_folder;
};

} // namespace rowferry
