#include "core/source/export/Markers.h"

#include "core/model/Names.h"
#include "core/model/Text.h"
#include "core/source/Limits.h"
#include "core/source/layout/Layout.h"
#include "core/values/Characters.h"

#include <xxhash.h>

#include <charconv>

namespace rowferry {
namespace {

constexpr std::string_view codeStart = " [rf1 ";
constexpr std::string_view kindLetters = "az.qnsbt"; // In the order of Cell::Kind.

// The same letter several times over is written once, with its count.
std::string spellKinds(std::span<const Cell::Kind> kinds)
{
    std::string text;
    for (size_t start = 0, end = 0; start < kinds.size(); start = end) {
        while (end < kinds.size() && kinds[end] == kinds[start])
            ++end;
        text += kindLetters[static_cast<size_t>(kinds[start])];
        if (end - start > 1)
            text += std::to_string(end - start);
    }
    return text.empty() ? "." : text;
}

std::optional<std::vector<Cell::Kind>> readKinds(std::string_view text)
{
    std::vector<Cell::Kind> kinds;
    while (!text.empty()) {
        const size_t kind = kindLetters.find(text.front());
        size_t count = 1;
        const char* end = std::from_chars(text.data() + 1, text.data() + text.size(), count).ptr;
        if (kind == std::string_view::npos || count > largestColumnCount - kinds.size())
            return std::nullopt;
        kinds.insert(kinds.end(), count, static_cast<Cell::Kind>(kind));
        text.remove_prefix(static_cast<size_t>(end - text.data()));
    }
    return kinds;
}

template <typename Describe>
quint32 fingerprintOf(std::span<const Cell> cells, Describe describe)
{
    std::string description;
    for (size_t index = 0; index < cells.size(); ++index) {
        if (!isBlankCell(cells[index]))
            description += std::to_string(index) + describe(cells[index].text()) + '\n';
    }
    return XXH32(description.data(), description.size(), 0);
}

} // namespace

bool hasMarkerColumns(std::span<const Cell> header)
{
    return std::ranges::adjacent_find(header,
                                      [](const Cell& first, const Cell& second) {
                                          return first.text() == lineMarker && second.text() == errorMarker;
                                      })
        != header.end();
}

std::optional<std::string_view> delimiterOfExport(std::string_view text)
{
    constexpr size_t longestDelimiter = 16;
    const size_t line = text.find(lineMarker);
    if (line == std::string_view::npos)
        return std::nullopt;
    text = text.substr(line + lineMarker.size(), longestDelimiter + errorMarker.size());
    std::string_view between = text.substr(0, text.find(errorMarker));
    if (between.size() > 2 && between.starts_with('"') && between.ends_with('"'))
        between = between.substr(1, between.size() - 2);
    if (between.empty() || text.find(errorMarker) == std::string_view::npos
        || between.find_first_of("\"\r\n") != std::string_view::npos)
        return std::nullopt;
    return between;
}

bool needsGuard(std::string_view text)
{
    if (text.starts_with('\'') || text.starts_with('\t') || text.starts_with('\r'))
        return true;
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
    const bool isNegativeNumber =
        text.size() > 1 && text.front() == '-' && text.find_first_not_of("0123456789.,", 1) == std::string_view::npos;
    return !text.empty() && std::string_view("=+-@").find(text.front()) != std::string_view::npos && !isNegativeNumber;
}

std::string RowCode::spelled() const
{
    if (kinds.empty() && !fingerprint && !decimalMark && !dateOrder)
        return {};
    std::string text = std::string(codeStart) + spellKinds(kinds);
    if (fingerprint)
        text += ' ' + QByteArray::number(*fingerprint, 16).toStdString();
    if (decimalMark)
        text += ' ' + nameOf(*decimalMark).toStdString();
    if (dateOrder)
        text += ' ' + nameOf(*dateOrder).toStdString();
    return text + ']';
}

std::optional<RowCode> RowCode::takeFrom(std::string_view& error)
{
    const size_t start = error.rfind(codeStart);
    if (start == std::string_view::npos || !error.ends_with(']'))
        return std::nullopt;
    const std::string_view text = error.substr(start + codeStart.size());
    const size_t kindsEnd = text.find_first_of(" ]");
    std::optional<std::vector<Cell::Kind>> kinds = readKinds(text.substr(0, kindsEnd));
    if (!kinds)
        return std::nullopt;
    RowCode code{.kinds = std::move(*kinds)};
    for (const QString& word : toQString(text.substr(kindsEnd)).chopped(1).split(u' ', Qt::SkipEmptyParts)) {
        if (const auto mark = fromName<DecimalMark>(word))
            code.decimalMark = mark;
        else if (const auto order = fromName<DateOrder>(word))
            code.dateOrder = order;
        else
            code.fingerprint = word.toUInt(nullptr, 16);
    }
    error = error.substr(0, start);
    return code;
}

quint32 fingerprintOfGaps(std::span<const Cell> cells)
{
    return fingerprintOf(cells, [](std::string_view) { return std::string("?"); });
}

quint32 fingerprintOfWords(std::span<const Cell> cells)
{
    return fingerprintOf(cells, [](std::string_view text) {
        std::string words = ":";
        for (const char byte : text) {
            if (std::string_view("0123456789.,:/+- \t\r\n").find(byte) == std::string_view::npos)
                words += asciiLower(byte);
        }
        return words;
    });
}

} // namespace rowferry
