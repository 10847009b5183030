#pragma once

#include <QFile>

namespace rowferry {

// A file of blocks that are appended by an import and read back, last first, by its undo.
class UndoLog
{
public:
    struct Block
    {
        QByteArray content;
        qint64 start = 0; // The size that the log had before it.
    };

    explicit UndoLog(const QString& path); // Touches no file until the first block.

    QString path() const { return m_file.fileName(); }
    qint64 size() const { return m_size; }
    void append(const QByteArray& content);
    void sync();
    void cutTo(qint64 size); // Also how it learns its size. At 0 the file goes.

    Block blockEndingAt(qint64 end);

private:
    void open();
    [[noreturn]] void failAsDamaged() const;

    QFile m_file;
    qint64 m_size = 0;
    bool m_synced = true;
};

} // namespace rowferry
