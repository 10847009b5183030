#pragma once

// The streams behind SourceFile.

#include "core/source/input/SourceFile.h"

#include <QStringList>

#include <optional>

namespace rowferry {

std::unique_ptr<ByteStream> openPlainFile(const QString& path, qint64 offset);
std::unique_ptr<ByteStream> openGzipFile(const QString& path);

// A member of a zip, or with index 0 the content of a zstd, xz or bzip2 file.
std::unique_ptr<ByteStream> openArchiveMember(const QString& path, int memberIndex);

// In the order of their indexes. Empty for a zip that is damaged.
std::optional<QStringList> zipMemberNames(const QString& path);

} // namespace rowferry
