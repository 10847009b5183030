#pragma once

#include "core/model/Failure.h"

#include <QTemporaryDir>

#include <functional>
#include <optional>

namespace rowferry::test {

// A folder for one test's files.
class Scratch
{
public:
    QString path(const QString& name = {}) const { return m_folder.filePath(name); }
    QString write(const QString& name, const QByteArray& content) const; // Returns the path.
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

// What `action` throws, if anything.
std::optional<Failure> failureOf(const std::function<void()>& action);

} // namespace rowferry::test
