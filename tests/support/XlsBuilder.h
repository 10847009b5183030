#pragma once

#include <QStringList>
#include <QtEndian>

namespace rowferry::test {

template <typename Number>
QByteArray packed(std::initializer_list<Number> numbers)
{
    QByteArray bytes(static_cast<qsizetype>(numbers.size() * sizeof(Number)), '\0');
    qToLittleEndian<Number>(numbers.begin(), static_cast<qsizetype>(numbers.size()), bytes.data());
    return bytes;
}

QByteArray biffRecord(quint16 type, const QByteArray& data = {});
QByteArray cellRecord(quint16 type, quint16 row, quint16 column, const QByteArray& value, quint16 style = 0);

// An OLE file with one stream, of at most 63 KiB.
QByteArray compoundFileOf(const QByteArray& name, const QByteArray& stream);

// Style 1 is a date.
QByteArray xlsOfRecords(const QByteArray& cells, const QByteArray& moreGlobals = {}, quint16 version = 0x0600);
QByteArray xlsOf(const QList<QStringList>& rows); // Every cell is Latin-1 text.

} // namespace rowferry::test
