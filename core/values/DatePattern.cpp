#include "core/values/DatePattern.h"

#include "core/model/Text.h"
#include "core/values/CalendarWords.h"
#include "core/values/MomentParser.h"

namespace rowferry {

DatePattern::DatePattern(const QString& pattern)
{
    const bool percentStyle = pattern.contains(u'%');
    QString spelledOut = pattern;
    spelledOut.replace(u"%F"_s, u"%Y-%m-%d"_s).replace(u"%T"_s, u"%H:%M:%S"_s);
    for (QStringView rest = spelledOut; !rest.isEmpty();) {
        const qsizetype size = percentStyle ? addPercentPart(rest) : addLetterPart(rest);
        if (size == 0) {
            m_fault = Tr::tr("The date pattern \"%1\" cannot be read from \"%2\" on. Write it like DD.MM.YYYY hh:mm, "
                             "with other letters in single quotes.")
                          .arg(pattern, rest);
            return;
        }
        rest = rest.sliced(size);
    }
    if (const std::optional<QString> fault = findFault())
        m_fault = fault->arg(pattern);
}

// Each of these returns how many characters it has used, or 0 for a mistake.
qsizetype DatePattern::addPercentPart(QStringView rest)
{
    static const QHash<QChar, Field> fields{
        {u'Y', Field::Year},      {u'y', Field::ShortYear}, {u'm', Field::Month},   {u'd', Field::Day},
        {u'e', Field::Day},       {u'H', Field::Hour},      {u'I', Field::Hour},    {u'M', Field::Minute},
        {u'S', Field::Second},    {u'f', Field::Fraction},  {u'a', Field::Weekday}, {u'A', Field::Weekday},
        {u'b', Field::MonthName}, {u'B', Field::MonthName}, {u'z', Field::Offset},  {u'p', Field::Meridiem}};
    if (!rest.startsWith(u'%')) {
        const qsizetype next = rest.indexOf(u'%');
        return addLiteral(next < 0 ? rest : rest.first(next));
    }
    const qsizetype size = rest.startsWith(u"%-") ? 3 : 2;
    if (rest.size() < size || !fields.contains(rest[size - 1]))
        return 0;
    m_parts.push_back({fields.value(rest[size - 1])});
    return size;
}

qsizetype DatePattern::addLetterPart(QStringView rest)
{
    // A word comes before any shorter one that it starts with.
    static const std::vector<std::pair<QStringView, Field>> words{
        {u"yyyy", Field::Year},      {u"yy", Field::ShortYear},  {u"month", Field::MonthName},
        {u"mmmm", Field::MonthName}, {u"mmm", Field::MonthName}, {u"mon", Field::MonthName},
        {u"mi", Field::Minute},      {u"mm", Field::Month},      {u"m", Field::Month},
        {u"dddd", Field::Weekday},   {u"ddd", Field::Weekday},   {u"dd", Field::Day},
        {u"d", Field::Day},          {u"hh24", Field::Hour},     {u"hh12", Field::Hour},
        {u"hh", Field::Hour},        {u"h", Field::Hour},        {u"sss", Field::Fraction},
        {u"ss", Field::Second},      {u"s", Field::Second},      {u"ffffff", Field::Fraction},
        {u"fff", Field::Fraction},   {u"zzz", Field::Fraction},  {u"am/pm", Field::Meridiem},
        {u"am", Field::Meridiem},    {u"pm", Field::Meridiem},   {u"ap", Field::Meridiem},
        {u"a", Field::Meridiem},     {u"z", Field::Offset}};

    if (rest.startsWith(u'\'')) {
        const qsizetype closing = rest.indexOf(u'\'', 1);
        return closing < 0 ? 0 : addLiteral(rest.sliced(1, closing - 1)) + 2;
    }
    for (const auto& [word, field] : words) {
        if (!rest.startsWith(word, Qt::CaseInsensitive))
            continue;
        const bool isMinute = field == Field::Month && lastField() == Field::Hour;
        m_parts.push_back({isMinute ? Field::Minute : field});
        return word.size();
    }
    const bool unknownLetter = isAsciiLetter(rest.front().toLatin1()) && rest.front() != u'T';
    return unknownLetter ? 0 : addLiteral(rest.first(rest.front().isHighSurrogate() && rest.size() > 1 ? 2 : 1));
}

qsizetype DatePattern::addLiteral(QStringView text)
{
    std::string literal = text.toUtf8().toStdString();
    std::ranges::transform(literal, literal.begin(), asciiLower);
    m_parts.push_back({Field::Literal, std::move(literal)});
    return text.size();
}

bool DatePattern::has(Field field) const
{
    return std::ranges::find(m_parts, field, &Part::field) != m_parts.end();
}

std::optional<DatePattern::Field> DatePattern::lastField() const
{
    const auto last =
        std::find_if(m_parts.rbegin(), m_parts.rend(), [](const Part& part) { return part.field != Field::Literal; });
    return last == m_parts.rend() ? std::nullopt : std::optional(last->field);
}

std::optional<QString> DatePattern::findFault() const
{
    const bool hasMonth = has(Field::Month) || has(Field::MonthName);
    const bool isWholeDate = hasDate() && hasMonth;
    const bool isTimeAlone = has(Field::Hour) && !hasDate() && !hasMonth && !has(Field::Day);
    if (!isWholeDate && !isTimeAlone)
        return Tr::tr("The date pattern \"%1\" needs a year and a month, as in DD.MM.YYYY, or a time alone.");
    for (const Part& part : m_parts) {
        if (part.field != Field::Literal && std::ranges::count(m_parts, part.field, &Part::field) > 1)
            return Tr::tr("The date pattern \"%1\" has the same part twice.");
    }
    if (has(Field::Minute) && !has(Field::Hour))
        return Tr::tr("The date pattern \"%1\" has minutes but no hour.");
    return std::nullopt;
}

// Numbers with nothing between them can be told apart only by their widths.
bool DatePattern::touchesNumber(size_t partIndex) const
{
    return (partIndex > 0 && m_parts[partIndex - 1].isNumeric())
        || (partIndex + 1 < m_parts.size() && m_parts[partIndex + 1].isNumeric());
}

std::optional<Moment> DatePattern::parse(std::string_view text, int firstTwoDigitYear) const
{
    Cursor cursor(text);
    Date date{.day = 1};
    Clock clock;
    int hour = 0;
    int minute = 0;
    int second = 0;
    std::optional<bool> afternoon;

    const auto store = [](std::optional<int> number, int& target) {
        target = number.value_or(0);
        return number.has_value();
    };
    const auto takePart = [&](size_t index) {
        const auto shortNumber = [&] { return touchesNumber(index) ? cursor.takeFixed(2) : cursor.takeNumber(1, 2); };
        const Part& part = m_parts[index];
        switch (part.field) {
        case Field::Literal:
            return part.literal == " " ? cursor.takeSpaces() : cursor.take(part.literal);
        case Field::Year:
            return store(cursor.takeFixed(4), date.year);
        case Field::ShortYear:
            return store(cursor.takeFixed(2), date.year);
        case Field::Month:
            return store(shortNumber(), date.month);
        case Field::MonthName:
            return store(takeMonthName(cursor), date.month);
        case Field::Day:
            return store(shortNumber(), date.day);
        case Field::Weekday:
            return takeWeekdayName(cursor);
        case Field::Hour:
            return store(shortNumber(), hour);
        case Field::Minute:
            return store(shortNumber(), minute);
        case Field::Second:
            return store(shortNumber(), second);
        case Field::Fraction:
            return store(takeNanoseconds(cursor), clock.nanosecond);
        case Field::Meridiem:
            return (afternoon = takeAfternoon(cursor)).has_value();
        case Field::Offset:
            return (clock.offsetSeconds = takeOffsetSeconds(cursor)).has_value();
        }
        return false;
    };
    for (size_t index = 0; index < m_parts.size(); ++index) {
        if (!takePart(index))
            return std::nullopt;
    }

    if (has(Field::ShortYear))
        date.year = fullYear(date.year, firstTwoDigitYear);
    if (!cursor.atEnd() || !store(secondOfDay(hour, minute, second, afternoon), clock.second)
        || (hasDate() && !date.isValid()))
        return std::nullopt;
    return Moment{hasDate() ? std::optional(date) : std::nullopt,
                  has(Field::Hour) ? std::optional(clock) : std::nullopt};
}

} // namespace rowferry
