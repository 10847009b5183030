// A block is its header as one line of JSON, and then for each entry: kind, line, the hash unless it is a delete, and
// the values that are not absent, each after its position plus one, up to a 0. Numbers take seven bits a byte.

#include "core/engine/undo/UndoBlock.h"

#include "core/model/storage/Json.h"
#include "core/target/write/Keys.h"

#include <QJsonDocument>
#include <QtEndian>

#include <bit>

namespace rowferry {

template <>
constexpr auto jsonFields<UndoHeader> = std::tuple{
    JsonField{"table", &UndoHeader::table},
    JsonField{"file_index", &UndoHeader::fileIndex},
    JsonField{"columns", &UndoHeader::columns},
    JsonField{"key", &UndoHeader::key},
    JsonField{"unchecked", &UndoHeader::unchecked},
    JsonField{"file_columns", &UndoHeader::fileColumns},
    JsonField{"child_table", &UndoHeader::childTable},
    JsonField{"child_column", &UndoHeader::childColumn},
};

namespace {

constexpr int valueKindBits = 3;

void putWord(std::string& bytes, quint64 word)
{
    word = qToLittleEndian(word);
    bytes.append(reinterpret_cast<const char*>(&word), sizeof word);
}

// The log has checked the block's hash, so its bytes are as they were written.
class BlockReader
{
public:
    explicit BlockReader(std::string_view bytes)
        : m_left(bytes)
    {
    }

    bool atEnd() const { return m_left.empty(); }

    quint64 number()
    {
        quint64 number = 0;
        for (int shift = 0;; shift += 7) {
            const auto byte = static_cast<quint8>(bytes(1).front());
            number |= quint64{byte & 0x7FU} << shift;
            if (byte < 0x80)
                return number;
        }
    }

    quint64 word() { return qFromLittleEndian<quint64>(bytes(sizeof(quint64)).data()); }

    Value value()
    {
        const quint64 tag = number();
        const auto kind = static_cast<Value::Kind>(tag % (1U << valueKindBits));
        if (kind == Value::Kind::Integer)
            return Value::ofInteger(static_cast<qint64>(number()));
        if (kind == Value::Kind::Real)
            return Value::ofReal(std::bit_cast<double>(word()));
        return kind == Value::Kind::Null ? Value::null() : Value::ofText(bytes(tag >> valueKindBits), kind);
    }

private:
    std::string_view bytes(size_t count)
    {
        const std::string_view taken = m_left.substr(0, count);
        m_left.remove_prefix(count);
        return taken;
    }

    std::string_view m_left;
};

} // namespace

UndoBlockWriter::UndoBlockWriter(const UndoHeader& header)
    : m_header(QJsonDocument(writeFields(header)).toJson(QJsonDocument::Compact) + '\n')
    , m_width(static_cast<size_t>(header.columns.size()))
{
}

void UndoBlockWriter::putNumber(quint64 number)
{
    for (; number >= 0x80; number >>= 7)
        m_bytes.push_back(static_cast<char>(number | 0x80));
    m_bytes.push_back(static_cast<char>(number));
}

void UndoBlockWriter::putValue(const Value& value)
{
    putNumber((value.hasBytes() ? value.text().size() << valueKindBits : 0) | static_cast<quint64>(value.kind()));
    if (value.hasBytes())
        m_bytes.append(value.text());
    else if (value.kind() == Value::Kind::Integer)
        putNumber(static_cast<quint64>(value.integer()));
    else if (value.kind() == Value::Kind::Real)
        putWord(m_bytes, std::bit_cast<quint64>(value.real()));
}

void UndoBlockWriter::add(const UndoEntry& entry)
{
    putNumber(static_cast<quint64>(entry.kind));
    putNumber(static_cast<quint64>(entry.line));
    if (entry.kind != Outcome::Deleted)
        putWord(m_bytes, entry.hashAfter);
    for (size_t position = 0; position < m_width; ++position) {
        if (!entry.values[position].isAbsent()) {
            putNumber(position + 1);
            putValue(entry.values[position]);
        }
    }
    putNumber(0);
    ++m_entryCount;
}

bool UndoBlockWriter::isFull() const
{
    // Undo holds two images of each row of a block.
    constexpr size_t mostValues = 600'000;
    constexpr size_t mostBytes = 16 << 20;
    return m_entryCount * std::max<size_t>(m_width, 8) >= mostValues || m_bytes.size() >= mostBytes;
}

QByteArray UndoBlockWriter::take()
{
    QByteArray block = m_header;
    block.append(m_bytes.data(), std::ssize(m_bytes));
    m_bytes.clear();
    m_entryCount = 0;
    return block;
}

UndoBlock::UndoBlock(QByteArray bytes)
    : content(std::move(bytes))
{
    const qsizetype headerEnd = content.indexOf('\n');
    header = readFields<UndoHeader>(JsonNode::parse(content.first(headerEnd)));
    const auto width = static_cast<size_t>(header.columns.size());

    for (BlockReader reader(toView(content).substr(static_cast<size_t>(headerEnd) + 1)); !reader.atEnd();) {
        UndoEntry& entry = entries.emplace_back();
        entry.kind = static_cast<Outcome>(reader.number());
        entry.line = static_cast<qint64>(reader.number());
        if (entry.kind != Outcome::Deleted)
            entry.hashAfter = reader.word();
        const size_t first = values.size();
        values.resize(first + width);
        while (const quint64 position = reader.number())
            values[first + position - 1] = reader.value();
    }
    for (size_t index = 0; index < entries.size(); ++index)
        entries[index].values = &values[index * width];
}

ImageHasher::ImageHasher(const UndoHeader& header)
{
    for (int position = 0; position < header.columns.size(); ++position) {
        if (!header.unchecked.contains(position))
            m_positions.push_back(position);
    }
}

quint64 ImageHasher::operator()(const Value* image) const
{
    // A sum, so that the hashes of the values need not wait for each other.
    quint64 hash = 0;
    for (const int position : m_positions)
        hash += hashValue(image[position], static_cast<quint64>(position) << 8);
    return hash;
}

} // namespace rowferry
