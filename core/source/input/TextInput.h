#pragma once

#include "core/model/Failure.h"
#include "core/model/Problem.h"
#include "core/source/input/SourceFile.h"

#include <string_view>

namespace rowferry {

// A file's content as UTF-8, without its byte-order mark.
//
// What does not decode is never replaced by a character: it stays invalid UTF-8, so that the chunk tasks find it with
// isValidUtf8() whatever the encoding. UTF-8 input passes through untouched.
class TextInput
{
public:
    // UTF-8 unless set. Throws a Failure for an encoding that Qt does not know.
    TextInput(SourceFile file, const std::optional<QString>& encoding);

    const SourceFile& file() const { return m_file; }
    const QString& encoding() const { return m_encoding; } // As a byte-order mark names it, if there is one.
    bool hasByteOrderMark() const { return m_hasByteOrderMark; }

    // `offset` counts bytes of the UTF-8 text.
    std::unique_ptr<ByteStream> open(qint64 offset = 0, const std::stop_token& stop = {}) const;

    // For the first sample: throws a Failure with Remedy::ChooseEncoding that names the first line which does not
    // decode. Unless it is the whole file, the sample may end inside a character.
    void requireDecodable(std::string_view sample, bool isWholeFile) const;

    // For a later record that does not decode.
    Problem undecodable(std::optional<int> columnIndex = {}) const;

private:
    SourceFile m_file;
    QString m_encoding;
    bool m_hasByteOrderMark = false;
};

bool isValidUtf8(std::string_view text);

} // namespace rowferry
