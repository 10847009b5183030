#pragma once

#include "core/model/Failure.h"
#include "core/model/Record.h"
#include "core/source/input/SourceFile.h"

namespace rowferry {

inline constexpr size_t deepestNesting = 256;

// A place in a file, for saying what is wrong there.
struct Place
{
    QString fileName;
    qint64 line = 1;

    Failure failure(const QString& cause) const;
    Failure damaged(const QString& cause) const;
    Failure cutOff() const;
    Failure nestedTooDeeply() const;
};

qint64 countLineEnds(std::string_view text);

// The part of a stream that has been read and not yet used. A scanner looks at rest(), and if what it needs is not all
// there, calls extend() and looks again.
class InputWindow
{
public:
    InputWindow(std::unique_ptr<ByteStream> stream, QString fileName, std::stop_token stop,
                SourcePosition start = {0, 1});

    // Stays valid until extend().
    std::string_view rest() const { return {m_buffer.get() + m_begin, m_end - m_begin}; }
    void advance(size_t size);

    // False at the end. Throws a Failure if rest() is already larger than a record may be.
    bool extend();

    SourcePosition position() const { return {m_offset, m_place.line}; }
    const Place& place() const { return m_place; }
    Place placeAt(size_t offsetInRest) const;
    double fractionRead() const { return m_stream->fractionRead(); }

    // For a sheet, whose lines are its rows. Line ends are no longer counted.
    void setLine(qint64 line)
    {
        m_place.line = line;
        m_countsLines = false;
    }

private:
    std::unique_ptr<ByteStream> m_stream;
    std::stop_token m_stop;
    Place m_place;
    bool m_countsLines = true;
    qint64 m_offset;

    std::unique_ptr<char[]> m_buffer;
    size_t m_capacity = 0;
    size_t m_begin = 0;
    size_t m_end = 0;
};

} // namespace rowferry
