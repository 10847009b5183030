#pragma once

#include <QString>

#include <memory>
#include <stop_token>

namespace rowferry {

// Bytes in order. An object stays on one thread at a time.
class ByteStream
{
public:
    virtual ~ByteStream() = default;

    // Gives fewer than `size` bytes only at the end or just before damage; the end is a result of 0. Damage throws a
    // Failure that says where, once the bytes before it have been given.
    virtual size_t read(char* buffer, size_t size) = 0;

    virtual double fractionRead() const = 0; // Of the file on disk.

    QByteArray readUpTo(size_t size);
    void skip(qint64 size, const std::stop_token& stop);
};

// A file as the readers see it: a compressed file, or a zip with one data file, stands for what it holds.
class SourceFile
{
public:
    // A compressed file may expand to this many times its size, or to `expansionAlwaysAllowed` if that is more.
    static constexpr qint64 largestExpansion = 200;
    static constexpr qint64 expansionAlwaysAllowed = qint64{256} * 1024 * 1024;

    // Throws a Failure that names a missing, empty or unreadable file for what it is.
    explicit SourceFile(QString path);

    const QString& path() const { return m_path; }
    QString name() const; // For messages.
    const QString& ending() const
    {
        return m_ending;
    } // Of the content, in lower case: "csv" for a.CSV.gz. May be empty.
    bool isPacked() const { return m_packing != Packing::None; } // A workbook's own zip does not count.

    // The content from `offset` on. A plain file seeks; a packed one reads up to there.
    std::unique_ptr<ByteStream> open(qint64 offset = 0, const std::stop_token& stop = {}) const;

private:
    enum class Packing { None, Gzip, OtherCompression, Zip };

    void lookInsideZip();

    QString m_path;
    QString m_ending;
    Packing m_packing = Packing::None;
    int m_memberIndex = 0; // Of a zip.
};

} // namespace rowferry
