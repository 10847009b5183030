#pragma once

// Rowferry's own files. Each function that touches the disk throws a Failure that names the path and the cause.

#include "core/model/Failure.h"

#include <QFile>

#include <optional>

namespace rowferry {

inline constexpr QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner;

QString dataPath(const QString& name); // In the user's data folder. Makes nothing.
QString settingsPath(); // The INI file for QSettings. Makes nothing.
void makeSettingsFile(); // Call it before storing a setting: QSettings would make a file that others can read.

void makePrivateFolder(const QString& path); // With any missing parents.
void syncFile(QFile& openFile); // Puts its content on disk.
void syncFolder(const QString& path); // Puts the names in it on disk.

enum class Access { Private, Usual };

// Replaces the file in one step, or not at all, and returns once it is on disk.
void replaceFile(const QString& path, const QByteArray& content, Access access = Access::Private);
std::optional<QByteArray> readFile(const QString& path); // Empty if there is no such file.

// Standard input ("-") or a pipe. It can be read only once, so Rowferry works on a copy.
bool isStream(const QString& path);
void copyStream(const QString& path, const QString& copyPath); // The copy appears whole or not at all.

Failure cannotWrite(const QString& path, const QString& cause);

} // namespace rowferry
