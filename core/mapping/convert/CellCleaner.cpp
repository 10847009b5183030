#include "core/mapping/convert/CellCleaner.h"

#include "core/mapping/Spelling.h"
#include "core/model/Text.h"
#include "core/values/Number.h"

namespace rowferry {

namespace {

bool isAscii(std::string_view text)
{
    return std::ranges::none_of(text, [](char byte) { return (byte & 0x80) != 0; });
}

char asciiUpper(char character)
{
    return character >= 'a' && character <= 'z' ? static_cast<char>(character - ('a' - 'A')) : character;
}

void foldCase(std::string_view text, std::string& folded)
{
    if (!isAscii(text)) {
        folded = toQString(text).toCaseFolded().toStdString();
        return;
    }
    folded = text;
    std::ranges::transform(folded, folded.begin(), asciiLower);
}

std::string_view inCase(std::string_view text, bool upper, Arena& arena)
{
    if (!isAscii(text))
        return arena.keep(toView((upper ? toQString(text).toUpper() : toQString(text).toLower()).toUtf8()));
    char* changed = arena.allocate(text.size());
    std::ranges::transform(text, changed,
                           [upper](char letter) { return upper ? asciiUpper(letter) : asciiLower(letter); });
    return {changed, text.size()};
}

std::string_view withReplaced(std::string_view text, std::string_view from, std::string_view to, Workspace& work)
{
    size_t found = text.find(from);
    if (found == std::string_view::npos)
        return text;
    work.scratch.clear();
    for (; found != std::string_view::npos; found = text.find(from)) {
        work.scratch.append(text.substr(0, found)).append(to);
        text.remove_prefix(found + from.size());
    }
    return work.arena.keep(work.scratch.append(text));
}

// What is left of a cell after a step. A number or date that has been edited is mere text.
Cell edited(Cell cell, std::string_view text)
{
    if (text == cell.text())
        return cell;
    if (text.empty())
        return Cell::of(Cell::Kind::Null);
    return Cell::of(cell.kind == Cell::Kind::Quoted ? Cell::Kind::Quoted : Cell::Kind::Bare, text);
}

} // namespace

Cell asShownInSheet(Cell cell, Arena& arena)
{
    Number number;
    if (cell.kind != Cell::Kind::SheetNumber || !parseNumber(cell.text(), DecimalMark::Point, number)
        || number.spelling.leadingZero)
        return cell;
    number.value.roundAsSheetsDo();
    const size_t size = number.value.textSize(number.value.decimals());
    char* text = arena.allocate(size);
    number.value.write(text, number.value.decimals());
    return Cell::of(Cell::Kind::Number, {text, size});
}

CellCleaner::CellCleaner(const PlannedColumn& column, const Profile& profile)
    : m_type(column.type)
    , m_sourceIndexes(column.sourceIndexes.begin(), column.sourceIndexes.end())
    , m_joiner(column.mapping.joiner.toStdString())
    , m_firstTwoDigitYear(profile.reading.firstTwoDigitYear)
    , m_trimsQuoted(m_type.kind != ColumnType::Kind::Text && m_type.kind != ColumnType::Kind::Other)
    , m_trimsBare(m_trimsQuoted || (profile.reading.trim && !profile.reading.asText))
    , m_defaultFillsAbsent(profile.mode != Mode::Update && profile.mode != Mode::Upsert)
{
    m_fixed = typedByUser(column.mapping.fixedValue.value_or(QString()));
    for (const QString& text : profile.reading.nullTexts)
        m_nullTexts.push_back(text.toStdString());
    for (const Substitution& substitution : column.mapping.valueTable) {
        std::string key;
        foldCase(trimmed(substitution.from.toStdString()), key);
        m_valueTable.try_emplace(key, typedByUser(substitution.to));
    }
    for (const Transform& transform : column.mapping.transforms) {
        // Rounding is part of the conversion. A faulty step is a question in the plan; the preview goes on without it.
        if (transform.kind == Transform::Kind::Round || checkArguments(transform))
            continue;
        Step& step = m_steps.emplace_back(
            Step{transform, typedByUser(transform.argument), typedByUser(transform.replacement).text()});
        if (transform.kind == Transform::Kind::Extract)
            step.pattern.emplace(transform.argument);
        else if (transform.kind == Transform::Kind::Date)
            step.datePattern.emplace(transform.argument);
    }
    m_onlyTrims = m_sourceIndexes.size() == 1 && m_nullTexts.empty() && m_valueTable.empty() && m_steps.empty();
}

// In a profile, 0.5 is the same number whichever file it meets.
Cell CellCleaner::typedByUser(const QString& text)
{
    if (text.isEmpty())
        return Cell::of(Cell::Kind::Null);
    const std::string_view kept = m_texts.keep(toView(text.toUtf8()));
    PlainNumber number;
    return Cell::of(parsePlainNumber(kept, number) && number.mark != ',' ? Cell::Kind::Number : Cell::Kind::Quoted,
                    kept);
}

Cell CellCleaner::cleanFully(std::span<const Cell> record, Workspace& work) const
{
    Cell cell = m_fixed;
    if (m_sourceIndexes.size() == 1)
        cell = read(record[m_sourceIndexes.front()], work);
    else if (!m_sourceIndexes.empty())
        cell = join(record, work);
    if (!m_valueTable.empty() && cell.kind != Cell::Kind::Absent)
        cell = substitute(cell, work);
    for (const Step& step : m_steps) {
        cell = apply(step, cell, work);
        if (work.problem)
            return {};
    }
    return m_trimsQuoted ? edited(cell, trimmed(cell.text())) : cell;
}

Cell CellCleaner::read(Cell cell, Workspace& work) const
{
    cell = trim(cell, work);
    const bool meansNull = std::ranges::find(m_nullTexts, cell.text()) != m_nullTexts.end();
    return meansNull && cell.kind != Cell::Kind::Absent ? Cell::of(Cell::Kind::Null) : cell;
}

Cell CellCleaner::join(std::span<const Cell> record, Workspace& work) const
{
    work.scratch.clear();
    bool allAbsent = true;
    for (const int index : m_sourceIndexes) {
        const Cell part = asShownInSheet(read(record[index], work), work.arena);
        allAbsent = allAbsent && part.kind == Cell::Kind::Absent;
        if (part.size > 0 && !work.scratch.empty())
            work.scratch += m_joiner;
        work.scratch += part.text();
    }
    if (work.scratch.empty())
        return Cell::of(allAbsent ? Cell::Kind::Absent : Cell::Kind::Null);
    return Cell::of(Cell::Kind::Quoted, work.arena.keep(work.scratch));
}

Cell CellCleaner::substitute(Cell cell, Workspace& work) const
{
    foldCase(trimmed(asShownInSheet(cell, work.arena).text()), work.scratch);
    const auto found = m_valueTable.find(work.scratch);
    return found == m_valueTable.end() ? cell : found->second;
}

Cell CellCleaner::apply(const Step& step, Cell cell, Workspace& work) const
{
    using Kind = Transform::Kind;
    if (step.transform.kind == Kind::Default) {
        const bool keptAbsent = cell.kind == Cell::Kind::Absent && !m_defaultFillsAbsent;
        return cell.size > 0 || keptAbsent ? cell : step.argument;
    }
    if (cell.size == 0)
        return cell;

    cell = asShownInSheet(cell, work.arena);
    switch (step.transform.kind) {
    case Kind::Lower:
    case Kind::Upper:
        return Cell::of(cell.kind, inCase(cell.text(), step.transform.kind == Kind::Upper, work.arena));
    case Kind::Trim:
        return edited(cell, trimmed(cell.text()));
    case Kind::Truncate:
        return truncate(cell);
    case Kind::Replace:
        return edited(cell, withReplaced(cell.text(), step.argument.text(), step.replacement, work));
    case Kind::Extract:
        if (const std::optional<std::string_view> part = step.pattern->extract(cell.text()))
            return edited(cell, *part);
        work.reject(
            Tr::tr("Nothing to extract"),
            Tr::tr("\"%1\" has no part that fits the pattern %2.").arg(excerpt(cell.text()), step.transform.argument));
        break;
    case Kind::Date:
        return readDate(step, cell, work);
    case Kind::Default:
    case Kind::Round:
        break;
    }
    return cell;
}

Cell CellCleaner::truncate(Cell cell) const
{
    constexpr qint64 unlimited = std::numeric_limits<qint64>::max();
    std::string_view text =
        startOf(cell.text(), m_type.maxCharacters.value_or(unlimited), m_type.maxBytes.value_or(unlimited));
    while (m_type.padded && text.ends_with(' '))
        text.remove_suffix(1);
    return edited(cell, text);
}

Cell CellCleaner::readDate(const Step& step, Cell cell, Workspace& work) const
{
    if (cell.kind == Cell::Kind::Temporal)
        return cell;
    const std::optional<Moment> moment = step.datePattern->parse(trimmed(cell.text()), m_firstTwoDigitYear);
    if (!moment) {
        work.reject(Tr::tr("Not a date"),
                    Tr::tr("\"%1\" is not a date written as %2.").arg(excerpt(cell.text()), step.transform.argument));
        return cell;
    }
    std::array<char, Moment::maxTextSize> text{};
    return Cell::of(Cell::Kind::Temporal, work.arena.keep({text.data(), moment->write(text.data())}));
}

} // namespace rowferry
