#pragma once

#include "core/source/scan/XmlStream.h"

namespace rowferry {

// The zip file behind an .xlsx or .ods. Several of its parts may be read at once, on any threads, and may outlive it.
class ZipPackage
{
public:
    explicit ZipPackage(const SourceFile& file);

    const QString& fileName() const { return m_fileName; }
    qint64 allowedExpansion() const { return m_allowedExpansion; } // In bytes.

    // Names are matched without regard to case or to the direction of slashes.
    bool has(const std::string& part) const;
    qint64 sizeOf(const std::string& part) const;

    // Throws a Failure if the part is missing, or expands too far. Its checksum is tested at its end.
    std::unique_ptr<ByteStream> open(const std::string& part) const;

    // `title` says in messages what the part is, where its name would not.
    XmlStream openXml(const std::string& part, const std::stop_token& stop = {}, const QString& title = {}) const;

    struct Archive;

private:
    QString m_fileName;
    qint64 m_allowedExpansion = 0;
    std::shared_ptr<Archive> m_archive;
};

} // namespace rowferry
