#pragma once

#include "core/model/Table.h"
#include "core/target/TableSteps.h"

#include <QtEndian>

namespace rowferry {

// Bytes on their way to the server.
class WireBuffer
{
public:
    size_t size() const { return m_size; }
    std::string_view view() const { return {m_bytes.data(), m_size}; }
    void clear() { m_size = 0; }
    std::string take();

    void append(std::string_view bytes) { std::copy(bytes.begin(), bytes.end(), extend(bytes.size())); }
    template <typename Number>
    void appendBigEndian(Number number)
    {
        qToBigEndian(number, extend(sizeof number));
    }
    void appendSized(std::string_view bytes)
    {
        appendBigEndian(static_cast<qint32>(bytes.size()));
        append(bytes);
    }

private:
    char* extend(size_t size)
    {
        m_size += size;
        if (m_size > m_bytes.size())
            m_bytes.resize(m_size + m_size / 2);
        return m_bytes.data() + m_size - size;
    }

    std::string m_bytes;
    size_t m_size = 0;
};

// Rows as the data of a COPY: in its binary format where every column has a known encoding, else in its text format.
class CopyEncoder
{
public:
    CopyEncoder(const Table& table, const Fields& fields);

    bool isBinary() const { return m_binary; }
    void start(Rows rows);
    std::string_view nextPiece(); // Empty at the end.

private:
    enum class Encoding {
        Int2,
        Int4,
        Int8,
        Float4,
        Float8,
        Boolean,
        Numeric,
        Date,
        Time,
        Timestamp,
        Text,
        Jsonb,
        Unknown
    };

    struct Part
    {
        int slot = 0;
        Encoding encoding = Encoding::Unknown;
        bool zoned = false;
    };

    static Encoding encodingOf(const Column& column);
    void appendBinary(Row row);
    void appendText(Row row);

    Fields m_fields;
    std::vector<Part> m_parts;
    bool m_binary = true;
    Rows m_rest;
    bool m_started = false;
    WireBuffer m_buffer;
};

// One field of each row as a text[] in binary format, which needs no escaping.
std::string textArray(Rows rows, Field field);

} // namespace rowferry
