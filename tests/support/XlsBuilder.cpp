#include "tests/support/XlsBuilder.h"

namespace rowferry::test {

QByteArray biffRecord(quint16 type, const QByteArray& data)
{
    return packed<quint16>({type, static_cast<quint16>(data.size())}) + data;
}

QByteArray cellRecord(quint16 type, quint16 row, quint16 column, const QByteArray& value, quint16 style)
{
    return biffRecord(type, packed<quint16>({row, column, style}) + value);
}

// The table of sectors is in sector 0, the directory in sector 1, and the stream after them.
QByteArray compoundFileOf(const QByteArray& name, const QByteArray& stream)
{
    constexpr quint32 end = 0xFFFFFFFE;
    constexpr quint32 none = 0xFFFFFFFF;
    const auto entry = [](const QByteArray& name, quint32 child, quint32 sector, quint32 size) {
        QByteArray bytes;
        for (const char letter : name)
            bytes += packed<quint16>({static_cast<quint16>(letter)});
        bytes = bytes.leftJustified(64, '\0') + packed<quint16>({static_cast<quint16>(bytes.size() + 2), 0});
        return (bytes + packed({none, none, child})).leftJustified(116, '\0') + packed({sector, size, 0U});
    };
    const auto sectorCount = static_cast<quint32>(std::max<qsizetype>((stream.size() + 511) / 512, 8));
    QByteArray chains = packed({end, end});
    for (quint32 sector = 1; sector <= sectorCount; ++sector)
        chains += packed({sector < sectorCount ? sector + 2 : end});
    const QByteArray header = QByteArray::fromHex("d0cf11e0a1b11ae1").leftJustified(30, '\0') + packed<quint16>({9});
    return (header.leftJustified(44, '\0') + packed({1U, 1U, 0U, 4096U, end, 0U, end, 0U, 0U}))
               .leftJustified(512, '\xFF')
        + chains.leftJustified(512, '\xFF')
        + (entry("Root Entry", 1, end, 0) + entry(name, none, 2, sectorCount * 512)).leftJustified(512, '\0')
        + stream.leftJustified(qsizetype{sectorCount} * 512, '\0');
}

QByteArray xlsOfRecords(const QByteArray& cells, const QByteArray& moreGlobals, quint16 version)
{
    const QByteArray begin = biffRecord(0x0809, packed<quint16>({version, 0}));
    const QByteArray end = biffRecord(0x000A);
    const auto globals = [&](qsizetype sheetOffset) {
        const QByteArray name = QByteArray::fromHex(version == 0x0600 ? "010053" : "0153");
        return begin + biffRecord(0x00E0, packed<quint16>({0, 0})) + biffRecord(0x00E0, packed<quint16>({0, 14}))
            + biffRecord(0x0085, packed({static_cast<quint32>(sheetOffset)}) + packed<quint16>({0}) + name)
            + moreGlobals + end;
    };
    return compoundFileOf("Workbook", globals(globals(0).size()) + begin + cells + end);
}

QByteArray xlsOf(const QList<QStringList>& rows)
{
    constexpr quint16 label = 0x0204;
    QByteArray cells;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        for (qsizetype column = 0; column < rows[row].size(); ++column) {
            const QByteArray text = rows[row][column].toLatin1();
            cells += cellRecord(label, static_cast<quint16>(row), static_cast<quint16>(column),
                                packed({static_cast<quint16>(text.size())}) + '\0' + text);
        }
    }
    return xlsOfRecords(cells);
}

} // namespace rowferry::test
