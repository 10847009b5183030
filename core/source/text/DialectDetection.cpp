#include "core/source/text/DialectDetection.h"

#include "core/model/Text.h"
#include "core/source/export/Markers.h"
#include "core/source/layout/CellLooks.h"

#include <map>

namespace rowferry {
namespace {

using namespace std::string_view_literals;

// In order of preference: the later ones are more often just punctuation.
constexpr std::array commonDelimiters{"\t"sv, ";"sv, "|"sv, ","sv};
// These must split nearly every line alike, from the first.
constexpr std::array rareDelimiters{"|~|"sv, "~|~"sv, "||"sv, "::"sv, "\x01"sv, "\x1F"sv, "¦"sv, "^"sv, "~"sv};
// These must also give names above a column of numbers or dates.
constexpr std::array proseDelimiters{":"sv, " "sv};

// How well one dialect reads the sample.
struct DialectTrial
{
    size_t rowCount = 0;
    size_t brokenCount = 0;
    size_t splitCount = 0; // Rows of several fields.
    size_t width = 1; // The most common one among those.
    size_t regularCount = 0; // Rows of that width.
    size_t rowsBeforeTable = 0;
    size_t quotedCells = 0;
    double typedShare = 0; // Of the regular rows' cells: numbers, dates and the like.
    double strayQuoteShare = 0; // Bare cells that end in a quote, as when a quoted field is cut up.
    bool hasNamesOverTypes = false;
    bool followsBlankLine = false;

    double regularShare() const { return rowCount == 0 ? 0 : double(regularCount) / double(rowCount); }

    // A few late lines with a separator do not make a table out of a list.
    bool isTable() const
    {
        if (regularCount == 0)
            return false;
        const bool isMostOfTheRest = hasNamesOverTypes || splitCount * 2 > rowCount - rowsBeforeTable;
        const bool isConvincing =
            regularCount >= 2 && (hasNamesOverTypes || width > 2 || regularCount >= rowsBeforeTable);
        return rowsBeforeTable == 0 || (isMostOfTheRest && (isConvincing || followsBlankLine));
    }

    double score() const
    {
        const double fit = (0.7 * double(regularCount) + 0.3 * double(splitCount)) / double(rowCount);
        const double breadth = double(std::min<size_t>(width, 10)) / 10;
        return fit * (1 + 0.2 * typedShare + 0.2 * breadth - 0.5 * strayQuoteShare) + (hasNamesOverTypes ? 0.1 : 0);
    }
};

bool holdsTypedCell(const SampleRow& row)
{
    return std::ranges::any_of(row.cells, [](const Cell& cell) { return isTyped(lookOf(cell)); });
}

DialectTrial tryDialect(const SampleRequest& start, const TextDialect& dialect)
{
    constexpr size_t mostCellsLookedAt = 400;

    const TextSample sample = sampleText(start, dialect);
    DialectTrial trial{.rowCount = sample.rows.size()};
    std::map<size_t, std::vector<const SampleRow*>> rowsByWidth;
    for (size_t index = 0; index < sample.rows.size(); ++index) {
        const SampleRow& row = sample.rows[index];
        if (row.cells.size() == 1 && rowsByWidth.empty())
            ++trial.rowsBeforeTable;
        if (sample.origins[index].isBroken) {
            ++trial.brokenCount;
            continue;
        }
        trial.quotedCells += static_cast<size_t>(std::ranges::count(row.cells, Cell::Kind::Quoted, &Cell::kind));
        if (row.cells.size() > 1) {
            rowsByWidth[row.cells.size()].push_back(&row);
            ++trial.splitCount;
        }
    }
    for (const auto& [width, rows] : rowsByWidth) {
        if (rows.size() >= trial.regularCount) {
            trial.width = width;
            trial.regularCount = rows.size();
        }
    }
    if (trial.regularCount == 0)
        return trial;

    const std::vector<const SampleRow*>& regular = rowsByWidth[trial.width];
    trial.followsBlankLine = regular[0] != sample.rows.data() && (regular[0] - 1)->line + 1 < regular[0]->line;
    trial.hasNamesOverTypes = regular.size() > 1 && !holdsTypedCell(*regular[0]) && holdsTypedCell(*regular[1]);
    const size_t lookedAt = std::min(regular.size(), mostCellsLookedAt / trial.width + 2);
    const double share = 1 / double(lookedAt * trial.width);
    for (const SampleRow* row : std::span(regular).first(lookedAt)) {
        for (const Cell& cell : row->cells) {
            trial.typedShare += isTyped(lookOf(cell)) ? share : 0;
            trial.strayQuoteShare += cell.kind == Cell::Kind::Bare && cell.text().ends_with('"') ? share : 0;
        }
    }
    return trial;
}

class DialectDetector
{
public:
    DialectDetector(const SampleRequest& start, const ReadOptions& options)
        : m_start(start)
        , m_options(options)
    {
        m_dialect.carriageReturnEndsLine = hasCarriageReturnLines(start.text);
        if (options.quote)
            m_dialect.quote =
                singleCharacter(*options.quote, Tr::tr("The quote must be one plain character (--quote)."));
        if (options.escape && options.escape != options.quote.value_or(u"\""_s)) {
            m_dialect.escape =
                singleCharacter(*options.escape, Tr::tr("The escape must be one plain character (--escape)."));
        }
    }

    TextDialect detect(const QString& ending)
    {
        if (m_options.delimiter)
            useDelimiter(*m_options.delimiter);
        else if (const std::optional<std::string_view> delimiter = delimiterOfExport(m_start.text))
            m_dialect.delimiter = *delimiter;
        else
            detectDelimiter(ending == "tsv"_L1 || ending == "tab"_L1 ? "\t"sv : ","sv);
        if (!m_options.quote)
            detectQuote();
        if (!m_options.escape)
            detectEscape();
        if (!m_dialect.carriageReturnEndsLine)
            detectMixedLineEnds();
        return m_dialect;
    }

private:
    static std::optional<char> singleCharacter(const QString& text, const QString& complaint)
    {
        if (text.isEmpty())
            return std::nullopt;
        if (text.size() > 1 || text[0].unicode() <= ' ' || text[0].unicode() > '~')
            throw Failure(Failure::Kind::NeedsDecision, complaint);
        return text[0].toLatin1();
    }

    bool holds(std::string_view text) const { return m_start.text.find(text) != std::string_view::npos; }

    bool canBeDelimiter(std::string_view text) const
    {
        return !text.empty() && std::ranges::none_of(text, [this](char byte) {
            return byte == '\n' || byte == '\r' || byte == m_dialect.quote || byte == m_dialect.escape;
        });
    }

    DialectTrial tryDelimiter(std::string_view delimiter) const
    {
        if (!holds(delimiter) || !canBeDelimiter(delimiter))
            return {};
        TextDialect dialect = m_dialect;
        dialect.delimiter = delimiter;
        return tryDialect(m_start, dialect);
    }

    void useDelimiter(const QString& given)
    {
        const bool namesTab = given == "\\t"_L1 || given.compare("tab"_L1, Qt::CaseInsensitive) == 0;
        m_dialect.delimiter = namesTab ? "\t" : given.toStdString();
        if (!canBeDelimiter(m_dialect.delimiter)) {
            throw Failure(
                Failure::Kind::NeedsDecision,
                Tr::tr("The delimiter cannot be empty, or hold a line end, the quote or the escape (--delimiter)."));
        }
    }

    void detectDelimiter(std::string_view usual)
    {
        double best = 0;
        const auto consider = [&](std::string_view delimiter, double score) {
            if (score > best) {
                best = score;
                m_dialect.delimiter = delimiter;
            }
        };
        m_dialect.delimiter = usual;
        const bool commasAreText = isListWithCommas();
        if (commasAreText && usual == ",")
            m_dialect.delimiter = holds(";") ? "\t" : ";";

        double preference = 0.1;
        for (const std::string_view delimiter : commonDelimiters) {
            preference -= 0.025;
            const DialectTrial trial = tryDelimiter(delimiter);
            if (trial.isTable() && !(commasAreText && delimiter == ","))
                consider(delimiter, trial.score() + preference + (delimiter == "\t" && usual == "\t" ? 0.3 : 0));
        }
        const auto isStrict = [](const DialectTrial& trial) {
            return trial.regularCount >= 2 && trial.rowsBeforeTable == 0 && trial.regularShare() >= 0.9;
        };
        for (const std::string_view delimiter : rareDelimiters) {
            const DialectTrial trial = tryDelimiter(delimiter);
            const bool explainsBest = delimiter.find(m_dialect.delimiter) != std::string_view::npos && isStrict(trial)
                && best > 0
                && tryDelimiter(m_dialect.delimiter).width - 1
                    == (trial.width - 1)
                        * static_cast<size_t>(std::ranges::count(delimiter, m_dialect.delimiter.front()));
            if (explainsBest) {
                m_dialect.delimiter = delimiter;
                return;
            }
            if (isStrict(trial))
                consider(delimiter, trial.score() - 0.1);
        }
        for (const std::string_view delimiter : proseDelimiters) {
            const DialectTrial trial = best > 0.5 ? DialectTrial() : tryDelimiter(delimiter);
            if (isStrict(trial) && trial.width > 2 && trial.hasNamesOverTypes && trial.typedShare > 0.25)
                consider(delimiter, trial.score());
        }
        detectSpaceAfterDelimiter();
    }

    // One name above lines such as 1,50 or Smith, Ann.
    bool isListWithCommas() const
    {
        TextDialect wholeLine = m_dialect;
        wholeLine.delimiter = "\x1E";
        wholeLine.quote.reset();
        const TextSample sample = sampleText(m_start, wholeLine);
        if (sample.rows.size() < 2 || sample.origins[0].text.find(',') != std::string_view::npos
            || sample.rows[1].line != sample.rows[0].line + 1 || tryDelimiter(",").hasNamesOverTypes)
            return false;
        bool hasCommas = false;
        for (const TextSample::Origin& origin : sample.origins) {
            const std::string_view line = origin.text;
            const size_t comma = line.find(',');
            if (comma == std::string_view::npos || line.starts_with('"'))
                continue;
            hasCommas = true;
            if (!line.substr(comma).starts_with(", ") && lookOf(Cell::of(Cell::Kind::Bare, line)) != CellLook::Number)
                return false;
        }
        return hasCommas;
    }

    // In a, "b", "c" the space belongs to the delimiter.
    void detectSpaceAfterDelimiter()
    {
        const std::string spaced = m_dialect.delimiter + ' ';
        if (!holds(spaced + '"'))
            return;
        const DialectTrial plain = tryDelimiter(m_dialect.delimiter);
        const DialectTrial trial = tryDelimiter(spaced);
        if (trial.width == plain.width && trial.regularCount >= plain.regularCount && trial.quotedCells > 0)
            m_dialect.delimiter = spaced;
    }

    void detectQuote()
    {
        const DialectTrial usual = tryDialect(m_start, m_dialect);
        TextDialect other = m_dialect;
        if (holds("'") && m_dialect.delimiter.find('\'') == std::string::npos && m_dialect.escape != '\'') {
            other.quote = '\'';
            const DialectTrial single = tryDialect(m_start, other);
            const bool isThroughout = single.quotedCells + 1 >= single.rowCount && single.quotedCells >= 2
                && single.brokenCount * 4 < single.rowCount;
            const bool mendsRows = single.regularCount > usual.regularCount && single.brokenCount == 0;
            const bool isInExport = delimiterOfExport(m_start.text) && single.brokenCount == 0;
            const size_t lead = isInExport ? 1 : 10;
            if (single.quotedCells > usual.quotedCells * lead && (isThroughout || mendsRows || isInExport)) {
                m_dialect = other;
                return;
            }
        }
        // Many programs write tab-separated text without any quoting.
        other.quote.reset();
        if (m_dialect.delimiter == "\t" && usual.brokenCount >= 2 && usual.brokenCount > usual.quotedCells
            && !holds("\\\"") && tryDialect(m_start, other).regularCount >= usual.regularCount + usual.brokenCount)
            m_dialect = other;
    }

    void detectEscape()
    {
        if (!m_dialect.quote || !holds(std::string{'\\', *m_dialect.quote})
            || m_dialect.delimiter.find('\\') != std::string::npos || m_dialect.quote == '\\')
            return;
        SampleRequest all = m_start;
        all.rowCount = std::numeric_limits<size_t>::max();
        TextDialect escaped = m_dialect;
        escaped.escape = '\\';
        const DialectTrial without = tryDialect(all, m_dialect);
        const DialectTrial with = tryDialect(all, escaped);
        if (with.brokenCount < without.brokenCount && with.regularCount >= without.regularCount)
            m_dialect = escaped;
    }

    // Among line feeds, a lone carriage return is text, unless the table is more regular when it ends a line.
    void detectMixedLineEnds()
    {
        TextDialect mixed = m_dialect;
        mixed.carriageReturnEndsLine = true;
        if (holds("\r") && tryDialect(m_start, mixed).regularShare() > tryDialect(m_start, m_dialect).regularShare())
            m_dialect = mixed;
    }

    const SampleRequest m_start;
    const ReadOptions& m_options;
    TextDialect m_dialect;
};

} // namespace

TextDialect detectDialect(const SampleRequest& start, const ReadOptions& options, const QString& ending)
{
    return DialectDetector(start, options).detect(ending);
}

bool hasCarriageReturnLines(std::string_view text)
{
    qint64 lead = 0;
    bool inQuotes = false;
    for (size_t at = 0; at + 1 < text.size(); ++at) {
        if (text[at] == '"')
            inQuotes = !inQuotes;
        else if (!inQuotes && text[at] == '\n')
            --lead;
        else if (!inQuotes && text[at] == '\r' && text[at + 1] != '\n' && text[at + 1] != '\r')
            ++lead;
    }
    return lead > 0;
}

} // namespace rowferry
