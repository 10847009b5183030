#pragma once

#include "core/model/Failure.h"
#include "core/source/input/SourceFile.h"

#include <QFile>

namespace rowferry {

// Microsoft's OLE container: named streams, each a chain of sectors. It holds an .xls, or an encrypted .xlsx.
class CompoundFile
{
public:
    explicit CompoundFile(const SourceFile& file);

    // Among the streams at the top level, without regard to case.
    bool has(const QString& name) const { return find(name) != nullptr; }
    std::string read(const QString& name);

private:
    struct Entry
    {
        QString name;
        quint32 firstSector = 0;
        size_t size = 0;
    };

    const Entry* find(const QString& name) const;
    void readSectorTable(std::string_view header);
    void readDirectory(quint32 firstSector);
    void appendSector(std::string& bytes, quint32 sector);
    std::vector<quint32> chainFrom(quint32 sector, std::string_view table, size_t longest) const;
    std::string readChain(quint32 firstSector, std::optional<size_t> size = {});
    Failure damage() const;

    QFile m_file;
    QString m_fileName;
    size_t m_sectorSize = 0;
    size_t m_sectorCount = 0;
    std::string m_sectorTable; // For each sector, the next in its chain.
    quint32 m_smallTableSector = 0;
    Entry m_root; // Its content is the streams that are too small for sectors of their own.
    std::vector<Entry> m_entries;
};

} // namespace rowferry
