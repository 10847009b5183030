#include "core/target/sqlite/AffinityGuard.h"

#include "core/model/Text.h"
#include "core/target/sqlite/SqliteTypes.h"

#include <charconv>

namespace rowferry {
namespace {

using NumberText = std::array<char, 32>;

// Empty for a value that is no number, or has more digits than SQLite is sure to keep.
std::string_view plainSpelling(const Value& value, NumberText& buffer)
{
    constexpr size_t longestFraction = 16;
    char* const start = buffer.data();
    if (value.kind() == Value::Kind::Integer)
        return {start, std::to_chars(start, start + buffer.size(), value.integer()).ptr};
    if (value.kind() != Value::Kind::Real)
        return {};
    const auto [end, error] = std::to_chars(start, start + longestFraction, value.real(), std::chars_format::fixed);
    const std::string_view text(start, end);
    return error == std::errc() && text.find('.') != std::string_view::npos ? text : std::string_view();
}

bool wouldBeRewritten(std::string_view text)
{
    constexpr std::string_view spaces = " \t\n\v\f\r";
    const size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos)
        return false;
    std::string_view number = text.substr(first, text.find_last_not_of(spaces) + 1 - first);
    if (number.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
        return false;
    if (number.size() > 1 && number[0] == '+' && number[1] != '-')
        number.remove_prefix(1);

    const char* const end = number.data() + number.size();
    double real = 0;
    if (std::from_chars(number.data(), end, real).ptr != end)
        return false;
    qint64 integer = 0;
    const std::from_chars_result whole = std::from_chars(number.data(), end, integer);
    const bool isInteger = whole.ptr == end && whole.ec == std::errc();
    NumberText buffer;
    return plainSpelling(isInteger ? Value::ofInteger(integer) : Value::ofReal(real), buffer) != text;
}

} // namespace

std::unique_ptr<TableSteps> AffinityGuard::around(std::unique_ptr<TableSteps> steps, const Table& table)
{
    if (std::ranges::none_of(table.columns, sqlite::turnsTextIntoNumbers))
        return steps;
    return std::make_unique<AffinityGuard>(std::move(steps), table);
}

AffinityGuard::AffinityGuard(std::unique_ptr<TableSteps> steps, const Table& table)
    : m_steps(std::move(steps))
    , m_columns(table.columns)
{
    std::ranges::transform(table.columns, std::back_inserter(m_guarded), sqlite::turnsTextIntoNumbers);
}

StepResult AffinityGuard::insert(const Fields& fields, Rows rows, std::vector<qint64>* newIds)
{
    return writeUpToRewritten(fields, rows, [&](Rows safe) { return m_steps->insert(fields, safe, newIds); });
}

StepResult AffinityGuard::update(const Fields& key, const Fields& changed, Rows rows, std::span<const Value> handles)
{
    return writeUpToRewritten(changed, rows, [&](Rows safe) { return m_steps->update(key, changed, safe, handles); });
}

StepResult AffinityGuard::remove(const Fields& key, Rows rows, std::span<const Value> handles)
{
    return m_steps->remove(key, rows, handles);
}

Matches AffinityGuard::fetch(const Fields& key, const std::vector<int>& columnIndexes, Rows rows)
{
    Matches matches = m_steps->fetch(key, columnIndexes, rows);
    for (size_t index = 0; index < rows.size(); ++index) {
        if (rewrittenField(key, rows[index]))
            matches.counts[index] = 0; // "007" is not the stored 7.
    }
    readAsText(columnIndexes, matches);
    return matches;
}

void AffinityGuard::scan(const std::vector<int>& columnIndexes, const std::function<void(const Matches&)>& onPage)
{
    m_steps->scan(columnIndexes, [&](const Matches& page) {
        Matches copy{page.width, page.counts, page.handles, page.values};
        readAsText(columnIndexes, copy);
        onPage(copy);
    });
}

std::vector<size_t> AffinityGuard::groupKeys(const Fields& key, Rows rows)
{
    return m_steps->groupKeys(key, rows);
}

std::vector<Value> AffinityGuard::normalise(Field field, Rows rows, Arena& arena)
{
    return m_steps->normalise(field, rows, arena);
}

std::optional<Field> AffinityGuard::rewrittenField(const Fields& fields, Row row) const
{
    for (const Field field : fields) {
        const Value& value = row[field.slot];
        if (m_guarded[field.columnIndex] && value.kind() == Value::Kind::Text && wouldBeRewritten(value.text()))
            return field;
    }
    return std::nullopt;
}

StepResult AffinityGuard::writeUpToRewritten(const Fields& fields, Rows rows,
                                             const std::function<StepResult(Rows)>& write) const
{
    const auto rewritten = std::ranges::find_if(rows, [&](Row row) { return rewrittenField(fields, row).has_value(); });
    StepResult result = write(rows.first(rewritten - rows.begin()));
    if (result.refusal || rewritten == rows.end())
        return result;

    const Field field = *rewrittenField(fields, *rewritten);
    const QString message =
        Tr::tr("SQLite would turn \"%1\" into a different-looking number, because the column is "
               "declared as %2. Declare it as TEXT.")
            .arg(excerpt((*rewritten)[field.slot].text()), m_columns[field.columnIndex].declaredType);
    result.refusal = Refusal{.databaseMessage = message, .columnIndexes = {field.columnIndex}};
    result.suspects = 1;
    return result;
}

void AffinityGuard::readAsText(const std::vector<int>& columnIndexes, Matches& matches) const
{
    NumberText buffer;
    for (size_t index = 0; index < matches.values.size(); ++index) {
        if (!m_guarded[columnIndexes[index % matches.width]])
            continue;
        if (const std::string_view text = plainSpelling(matches.values[index], buffer); !text.empty())
            matches.values[index] = Value::ofText(matches.arena.keep(text));
    }
}

} // namespace rowferry
