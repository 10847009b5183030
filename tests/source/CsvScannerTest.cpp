#include "core/source/Limits.h"
#include "core/source/layout/Layout.h"
#include "core/source/text/TextChunker.h"
#include "tests/source/Reading.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

#include <random>

namespace rowferry::test {

// The same rules as CsvScanner's, a byte at a time and with no thought of speed.
class ReferenceParser
{
public:
    ReferenceParser(std::string text, TextDialect dialect)
        : m_text(std::move(text))
        , m_dialect(std::move(dialect))
    {
        if (!m_text.ends_with('\n'))
            m_text += '\n';
    }

    QByteArrayList parse(size_t width)
    {
        QByteArrayList records;
        for (size_t start = 0; start < m_text.size(); start = m_at + 1) {
            qint64 line = 1;
            for (size_t at = 0; at < start; ++at)
                line += endsLine(at) ? 1 : 0;
            std::vector<Cell> cells;
            m_at = start;
            if (!readRecord(cells)) {
                for (m_at = start; !endsLine(m_at);)
                    ++m_at;
                records.append(QByteArray::number(line) + "!Broken quotes");
                continue;
            }
            if (isBlankRow(cells))
                continue;
            while (cells.size() > width && isBlankCell(cells.back()))
                cells.pop_back();
            if (cells.size() == width)
                records.append(spellRecord(line, cells));
            else
                records.append(QByteArray::number(line)
                               + (cells.size() < width ? "!Too few fields" : "!Too many fields"));
        }
        return records;
    }

private:
    bool endsLine(size_t at) const
    {
        return m_text[at] == '\n' || (m_dialect.carriageReturnEndsLine && m_text[at] == '\r' && m_text[at + 1] != '\n');
    }
    bool endsField(size_t at) const
    {
        return endsLine(at) || m_text.compare(at, m_dialect.delimiter.size(), m_dialect.delimiter) == 0;
    }
    bool isPadding(size_t at) const
    {
        return (m_text[at] == ' ' || m_text[at] == '\t') && m_text[at] != m_dialect.delimiter.front();
    }
    bool escapes(size_t at) const
    {
        const char next = m_text[at + 1];
        return m_text[at] == m_dialect.escape
            && (next == m_dialect.quote || next == m_dialect.escape || next == m_dialect.delimiter.front());
    }

    std::optional<std::string> readQuoted(size_t at, bool onOneLine)
    {
        std::string value;
        for (++at; m_text[at] != m_dialect.quote || m_text[at + 1] == m_dialect.quote; ++at) {
            if (at + 1 == m_text.size() || (onOneLine && endsLine(at)))
                return std::nullopt;
            at += m_text[at] == m_dialect.quote || escapes(at) ? 1 : 0;
            value += m_text[at];
        }
        for (++at; !endsField(at); ++at) {
            if (!isPadding(at) && m_text[at] != '\r')
                return std::nullopt;
        }
        m_at = at;
        return value;
    }

    std::string readBare()
    {
        std::string value;
        for (; !endsField(m_at); ++m_at) {
            m_at += escapes(m_at) ? 1 : 0;
            value += m_text[m_at];
        }
        while (endsLine(m_at) && value.ends_with('\r'))
            value.pop_back();
        return value;
    }

    bool readRecord(std::vector<Cell>& cells)
    {
        for (;; m_at += m_dialect.delimiter.size()) {
            size_t first = m_at;
            while (isPadding(first))
                ++first;
            const bool isPadded = first > m_at;
            const bool hasQuote = m_text[first] == m_dialect.quote;
            if (const auto quoted = hasQuote ? readQuoted(first, isPadded) : std::nullopt) {
                cells.push_back(Cell::of(Cell::Kind::Quoted, m_arena.keep(*quoted)));
            } else if (hasQuote && !isPadded) {
                return false;
            } else {
                const std::string bare = readBare();
                cells.push_back(Cell::of(bare.empty() ? Cell::Kind::Null : Cell::Kind::Bare, m_arena.keep(bare)));
            }
            if (endsLine(m_at))
                return true;
        }
    }

    std::string m_text;
    TextDialect m_dialect;
    size_t m_at = 0;
    Arena m_arena;
};

class CsvScannerTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    std::shared_ptr<TextTable> tableOf(const QByteArray& text, const TextDialect& dialect, size_t width)
    {
        return std::make_shared<TextTable>(
            TextTable{.input = {SourceFile(m_scratch.write("in.csv", text)), {}}, .dialect = dialect, .width = width});
    }

    static QByteArrayList recordsOf(const std::shared_ptr<TextTable>& table, size_t chunkBytes,
                                    SourcePosition from = {0, 1})
    {
        return readRecords(*readTextChunks(table, from, chunkBytes, {}));
    }

    static std::string randomText(std::mt19937& random, const TextDialect& dialect, size_t pieceCount)
    {
        const std::string delimiter = dialect.delimiter;
        const std::array<std::string, 18> pieces{"a",
                                                 "é",
                                                 "word",
                                                 " ",
                                                 "\"",
                                                 "\"\"",
                                                 "\\",
                                                 "\n",
                                                 "\r\n",
                                                 "\r",
                                                 "\t",
                                                 "'",
                                                 "|",
                                                 delimiter,
                                                 delimiter,
                                                 "\n1" + delimiter + "2\n",
                                                 delimiter + "\"x" + delimiter + "\ny\"\n",
                                                 "\n\"" + std::string(70, 'z') + "\"" + delimiter};
        std::string text = "a";
        while (pieceCount-- > 0)
            text += pieces[random() % pieces.size()];
        return text;
    }

private slots:
    void agreesWithReference_data()
    {
        QTest::addColumn<TextDialect>("dialect");
        QTest::newRow("comma") << TextDialect{};
        QTest::newRow("tab") << TextDialect{.delimiter = "\t"};
        QTest::newRow("space") << TextDialect{.delimiter = " "};
        QTest::newRow("several bytes") << TextDialect{.delimiter = "||"};
        QTest::newRow("comma and space") << TextDialect{.delimiter = ", "};
        QTest::newRow("escape") << TextDialect{.escape = '\\'};
        QTest::newRow("single quote") << TextDialect{.quote = '\''};
        QTest::newRow("no quote") << TextDialect{.quote = {}};
        QTest::newRow("carriage returns") << TextDialect{.carriageReturnEndsLine = true};
    }

    void agreesWithReference()
    {
        QFETCH(TextDialect, dialect);
        std::mt19937 random(1);
        for (int round = 0; round < 60; ++round) {
            const bool isLong = round == 0; // Longer than a window of marks.
            const std::string text = randomText(random, dialect, isLong ? 1500 : random() % 25);
            const QByteArrayList expected = ReferenceParser(text, dialect).parse(2);
            const auto table = tableOf(QByteArray::fromStdString(text), dialect, 2);
            for (size_t chunkBytes = 1; chunkBytes < 2 * text.size(); chunkBytes += isLong ? chunkBytes : 1) {
                const QByteArrayList records = recordsOf(table, chunkBytes);
                QVERIFY2(records == expected, qPrintable(QDebug::toString(QByteArray::fromStdString(text))));
            }

            const auto reader = readTextChunks(table, {0, 1}, text.size() / 4, {});
            qsizetype done = 0;
            while (const std::optional<Chunk> chunk = reader->next()) {
                QCOMPARE(recordsOf(table, 64, chunk->start), expected.mid(done));
                done += chunk->parse().size();
            }
        }
    }

    // Read as a record, each line leaves a quote open to the end of the file. A quadratic scan would never finish.
    void followsEachBrokenStretchOnce()
    {
        constexpr qsizetype lineCount = 200000;
        const QByteArrayList records = recordsOf(tableOf(QByteArray("a\",\"b\n").repeated(lineCount), {}, 2), 4096);
        QCOMPARE(records.size(), lineCount);
        QCOMPARE(records.back(), "200000!Broken quotes");
    }

    void refusesRecordPastLimit_data()
    {
        QTest::addColumn<QByteArray>("quote");
        QTest::addColumn<QByteArray>("piece");
        QTest::newRow("one line") << QByteArray() << QByteArray(1024, 'x');
        QTest::newRow("many lines") << QByteArray("\"") << QByteArray(1023, 'x') + '\n';
    }

    void refusesRecordPastLimit()
    {
        QFETCH(QByteArray, quote);
        QFETCH(QByteArray, piece);
        const auto table = tableOf("a\n" + quote + piece.repeated(largestRecordBytes / 1024 + 9) + quote + '\n', {}, 1);
        const QString message = failureOf([&] { recordsOf(table, 65536); }).value().message;
        QVERIFY(message.contains("line 2") && message.contains("64 MiB"));
    }

    void unclosedQuoteInLargeFileCostsOneLine()
    {
        const qsizetype lineCount = largestRecordBytes / 1024 + 9;
        const auto table = tableOf("\"open\n" + (QByteArray(1023, 'x') + '\n').repeated(lineCount), {}, 1);
        const QByteArrayList records = recordsOf(table, 65536);
        QCOMPARE(records.front(), "1!Broken quotes");
        QCOMPARE(records.size(), lineCount + 1);
    }

    void shortRowsOfWideTableStayWithinChunkSize()
    {
        const auto table = tableOf(QByteArray("a\n").repeated(50000), {}, 10000);
        QCOMPARE_LE(readTextChunks(table, {0, 1}, 65536, {})->next()->parse().cells.size(), 2 * 65536U);
    }
};

ROWFERRY_TEST(CsvScannerTest);

} // namespace rowferry::test

#include "CsvScannerTest.moc"
