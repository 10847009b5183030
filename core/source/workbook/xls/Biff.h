#pragma once

// The records of an .xls, in the forms of Excel 5 to 95 (BIFF5) and of Excel 97 to 2003 (BIFF8).

#include <QString>
#include <QtEndian>

#include <optional>
#include <string_view>

namespace rowferry {

// Whatever of the range is there.
inline std::string_view bytesAt(std::string_view bytes, size_t offset, size_t size = std::string_view::npos)
{
    return bytes.substr(std::min(offset, bytes.size()), size);
}

// Little-endian. 0 past the end.
template <typename Number>
Number numberAt(std::string_view bytes, size_t offset)
{
    return offset + sizeof(Number) <= bytes.size() ? qFromLittleEndian<Number>(bytes.data() + offset) : 0;
}

QString fromUtf16Bytes(std::string_view bytes);

enum class BiffType : quint16 {
    Formula = 0x0006,
    End = 0x000A,
    DateMode = 0x0022,
    Password = 0x002F,
    Continue = 0x003C,
    CodePage = 0x0042,
    Sheet = 0x0085,
    PackedNumbers = 0x00BD,
    RichLabel = 0x00D6,
    Style = 0x00E0,
    SharedStrings = 0x00FC,
    SharedLabel = 0x00FD,
    Number = 0x0203,
    Label = 0x0204,
    BooleanOrError = 0x0205,
    FormulaText = 0x0207,
    PackedNumber = 0x027E,
    NumberFormat = 0x041E,
    Begin = 0x0809,
};

struct BiffRecord
{
    BiffType type{};
    std::string_view data;
    std::string_view whole; // With its head, and the Continue records after it.
};

// Takes the first record off `stream`. Empty if no whole one is left.
std::optional<BiffRecord> takeRecord(std::string_view& stream);

struct BiffDialect
{
    bool isBiff8 = true;
    quint16 codePage = 1252; // Of BIFF5's text.
};

// Reads through a record and the Continue records after it.
class BiffReader
{
public:
    BiffReader(const BiffRecord& record, const BiffDialect& dialect);

    bool atEnd();
    void skip(size_t size);

    // The count of its characters comes first, in one byte or two. Empty if it is cut short or does not decode.
    std::optional<std::string> readText(size_t countSize);

private:
    size_t readNumber(size_t size);

    BiffDialect m_dialect;
    std::string_view m_data;
    std::string_view m_continuations;
    bool m_ranOut = false;
};

} // namespace rowferry
