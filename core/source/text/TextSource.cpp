#include "core/source/text/TextSource.h"

#include "core/model/Text.h"
#include "core/source/Files.h"
#include "core/source/Limits.h"
#include "core/source/text/DialectDetection.h"
#include "core/values/Characters.h"

namespace rowferry {
namespace {

constexpr size_t firstSampleBytes = 128 * 1024;

// Takes a first line such as sep=; off the text, and gives the delimiter that it names.
std::optional<QString> takeSeparatorLine(std::string_view& lines)
{
    const size_t end = lines.find_first_of("\r\n");
    std::string_view line = lines.substr(0, end);
    if (line.size() > 2 && line.starts_with('"') && line.ends_with('"'))
        line = line.substr(1, line.size() - 2);
    if (end == std::string_view::npos || line.size() < 5 || !equalsInAnyCase(line.substr(0, 4), "sep="))
        return std::nullopt;
    const QString named = toQString(line.substr(4));
    const QChar delimiter = named.front();
    if (named != "\\t"_L1 && (delimiter.isLetterOrNumber() || named.count(delimiter) != named.size()))
        return std::nullopt;
    lines.remove_prefix(end + (lines.substr(end).starts_with("\r\n") ? 2 : 1));
    return named == "\\t"_L1 ? named : QString(delimiter); // A spreadsheet pads this line too.
}

QString lineEndAfter(std::string_view record)
{
    const char* end = record.data() + record.size();
    if (*end == '\n')
        return u"\n"_s;
    return end[1] == '\n' ? u"\r\n"_s : u"\r"_s;
}

class TextSource final : public Source
{
public:
    TextSource(const TextInput& input, const ReadOptions& options)
        : m_table(std::make_shared<TextTable>(TextTable{.input = input, .padsShortRows = options.padShortRows}))
    {
        m_info.settings = options;
        m_info.settings.encoding = input.encoding();
        m_info.hasByteOrderMark = input.hasByteOrderMark();
        const bool isFixedWidth = options.format ? options.format == Format::FixedWidth : !options.widths.isEmpty();
        m_info.settings.format = isFixedWidth ? Format::FixedWidth : Format::Csv;
        if (isFixedWidth)
            useWidths(options.widths);
        for (size_t sampleBytes = firstSampleBytes; !examineStart(sampleBytes);)
            sampleBytes *= 8;
        if (isWorkbookFormat(formatOfEnding(input.file().ending()))) {
            m_info.notes.append(
                Tr::tr("\"%1\" is really text, not a workbook, and was read as text.").arg(input.file().name()));
        }
    }

    const SourceInfo& info() const override { return m_info; }

    std::unique_ptr<ChunkReader> read(SourcePosition from, size_t chunkBytes, std::stop_token stop) const override
    {
        const SourcePosition start = from == SourcePosition() ? m_firstRecord : from;
        return rejectingFooter(readTextChunks(m_table, start, chunkBytes, std::move(stop)), m_footer);
    }

private:
    void useWidths(const QList<int>& widths)
    {
        if (widths.isEmpty() || std::ranges::min(widths) < 1) {
            throw Failure(Failure::Kind::NeedsDecision,
                          Tr::tr("Fixed-width text needs the width of each column, such as 8,20,10 (--widths)."));
        }
        m_table->widths = widths;
    }

    // Returns false if it takes a larger sample to get past the header.
    bool examineStart(size_t sampleBytes)
    {
        constexpr size_t enoughRows = 10;
        constexpr size_t enoughBytes = 8 * 1024 * 1024;

        QByteArray text = m_table->input.open()->readUpTo(sampleBytes);
        const bool moreFollows = static_cast<size_t>(text.size()) == sampleBytes;
        const bool isLastTry = !moreFollows || sampleBytes >= largestRecordBytes;
        m_table->input.requireDecodable(toView(text), !moreFollows);
        if (!moreFollows && !text.endsWith('\n'))
            text.append(text.endsWith('\r') ? "\r\n" : "\n");

        SampleRequest request{
            .text = toView(text), .moreFollows = !isLastTry, .countedFromLine = m_info.settings.headerRow.value_or(0)};
        const TextDialect dialect = findDialect(request);
        TextSample sample = sampleText(request, dialect, m_table->widths);

        const auto rowCount = static_cast<size_t>(std::ranges::count_if(
            sample.rows, [&](const SampleRow& row) { return row.line >= request.countedFromLine; }));
        if (!isLastTry && rowCount < (sampleBytes < enoughBytes ? enoughRows : 1))
            return false;
        if (sample.rows.empty() && moreFollows)
            throw recordTooLarge(request.firstLine);
        if (sample.rows.empty()) {
            throw Failure(Failure::Kind::NeedsDecision,
                          Tr::tr("The file \"%1\" is empty but for blank lines.").arg(m_table->input.file().name()));
        }
        useDialect(dialect);
        useLayout(sample, toView(text));
        return true;
    }

    TextDialect findDialect(SampleRequest& request) const
    {
        if (!m_table->widths.isEmpty())
            return {.delimiter = "\t", .quote = {}, .carriageReturnEndsLine = hasCarriageReturnLines(request.text)};
        ReadOptions options = m_info.settings;
        if (const std::optional<QString> named = takeSeparatorLine(request.text)) {
            options.delimiter = options.delimiter.value_or(*named);
            ++request.firstLine;
        }
        return detectDialect(request, options, m_table->input.file().ending());
    }

    void useDialect(const TextDialect& dialect)
    {
        m_table->dialect = dialect;
        if (m_table->widths.isEmpty()) {
            const auto spelled = [](std::optional<char> byte) { return byte ? QString(QLatin1Char(*byte)) : u""_s; };
            m_info.settings.delimiter = toQString(dialect.delimiter);
            m_info.settings.quote = spelled(dialect.quote);
            m_info.settings.escape = spelled(dialect.escape);
        }
    }

    void useLayout(TextSample& sample, std::string_view text)
    {
        for (size_t index = 0; index < sample.rows.size(); ++index) {
            std::vector<Cell>& cells = sample.rows[index].cells;
            if (!m_table->widths.isEmpty())
                cells.resize(static_cast<size_t>(m_table->widths.size()));
            if (sample.origins[index].isBroken)
                std::ranges::for_each(cells, [this](Cell& cell) { dropQuotesAround(cell); });
        }
        const Layout layout = findLayout(sample.rows, m_info.settings.headerRow, RowLengths::Meaningful);
        layout.describeIn(m_info);
        m_info.lineEnd = lineEndAfter(sample.origins.front().text);
        m_table->width = static_cast<size_t>(layout.columns.size());
        m_footer = layout.footer;
        m_firstRecord = startOfLine(text, layout.firstDataLine, sample);
    }

    // So that one broken quote in a header spoils only its own name.
    void dropQuotesAround(Cell& cell) const
    {
        const std::string_view text = cell.text();
        if (text.size() > 1 && text.front() == m_table->dialect.quote && text.back() == text.front())
            cell = Cell::of(Cell::Kind::Quoted, text.substr(1, text.size() - 2));
    }

    // The first row from `line` on, or else the end of the last one.
    static SourcePosition startOfLine(std::string_view text, qint64 line, const TextSample& sample)
    {
        const auto row = std::ranges::lower_bound(sample.rows, line, {}, &SampleRow::line);
        if (row != sample.rows.end())
            return {sample.origins[static_cast<size_t>(row - sample.rows.begin())].text.data() - text.data(),
                    row->line};
        const std::string_view last = sample.origins.back().text;
        return {last.data() + last.size() - text.data(), sample.rows.back().line + std::ranges::count(last, '\n')};
    }

    const std::shared_ptr<TextTable> m_table;
    SourceInfo m_info;
    FooterRule m_footer;
    SourcePosition m_firstRecord;
};

} // namespace

std::unique_ptr<Source> openText(const TextInput& input, const ReadOptions& options)
{
    return std::make_unique<TextSource>(input, options);
}

} // namespace rowferry
