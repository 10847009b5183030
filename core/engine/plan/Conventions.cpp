// Each column of numbers has one decimal mark, and each column of dates one order. They come from, in turn: the user,
// the column's own values, the file's other columns, and the file's format. What is still open is a question.

#include "core/engine/plan/Steps.h"
#include "core/model/Text.h"

#include <QDate>
#include <QLocale>

#include <set>

namespace rowferry {

namespace {

using Aim = ColumnSurvey::Aim;

// What the columns of a file have shown so far.
struct Habits
{
    std::set<DecimalMark> marks;
    std::set<DateOrder> orders;

    void add(const ColumnSurvey& column)
    {
        if (column.isText())
            return;
        // Network addresses and version numbers say nothing about how the file writes its amounts and dates.
        const bool isOfKnownType = column.aim() != Aim::Type;
        if (const auto mark = column.numbers().mark();
            mark && (isOfKnownType || !column.numbers().extent(*mark).code()))
            marks.insert(*mark);
        const MomentSurvey& moments = column.moments();
        if (const auto order = moments.order(); order && (isOfKnownType || !moments.unfit(order)))
            orders.insert(*order);
        if (moments.showsBothOrders())
            orders.insert({DateOrder::DayMonthYear, DateOrder::MonthDayYear});
    }
};

Habits habitsOf(const Plan& plan, const FileSurvey& survey)
{
    Habits habits;
    for (const auto& [slot, column] : survey.columns) {
        if (!plan.columns[slot].mapping.decimalMark && !plan.columns[slot].mapping.dateOrder)
            habits.add(column);
    }
    for (const PlannedColumn& planned : plan.columns) {
        if (planned.mapping.decimalMark)
            habits.marks.insert(*planned.mapping.decimalMark);
        if (planned.mapping.dateOrder)
            habits.orders.insert(*planned.mapping.dateOrder);
    }
    return habits;
}

std::optional<DecimalMark> markOfFile(const Habits& habits, const ReadOptions& reading)
{
    if (!habits.marks.empty())
        return habits.marks.size() == 1 ? std::optional(*habits.marks.begin()) : std::nullopt;
    const Format format = reading.format.value_or(Format::Csv);
    const bool usesPoint = format == Format::Json || format == Format::JsonLines || format == Format::Xml
        || (format == Format::Csv && reading.delimiter == ","_L1);
    return usesPoint ? std::optional(DecimalMark::Point) : std::nullopt;
}

std::map<int, Aim> aimsOf(Draft& draft)
{
    const ReadOptions& reading = draft.plan.settled.reading;
    std::map<int, Aim> aims;
    for (int slot = 0; slot < draft.plan.columns.size(); ++slot) {
        PlannedColumn& planned = draft.plan.columns[slot];
        ColumnMapping& mapping = planned.mapping;
        const bool needsType = draft.plan.createsTable && !mapping.newType && !mapping.lookup && !reading.asText;
        const bool hasDates = planned.type.isMoment() && planned.type.kind != ColumnType::Kind::Time;
        if ((needsType || planned.type.isNumber()) && !mapping.decimalMark)
            mapping.decimalMark = reading.decimalMark;
        if ((needsType || hasDates) && !mapping.dateOrder)
            mapping.dateOrder = reading.dateOrder;

        if (needsType)
            aims[slot] = Aim::Type;
        else if (planned.origin == PlannedColumn::Origin::File && planned.type.isNumber())
            aims[slot] = Aim::Numbers;
        else if (planned.origin == PlannedColumn::Origin::File && hasDates && !mapping.dateOrder)
            aims[slot] = Aim::Dates;
    }
    return aims;
}

// Ids, counts and flags never show a decimal mark, nor do a workbook's or JSON's own numbers, and waiting for one would
// read every file twice. So once the first megabytes hold nothing else, such a column follows the file.
bool isUnsettled(const PlannedColumn& planned, const ColumnSurvey& column, bool fileHasMark)
{
    if (column.aim() == Aim::Type)
        return !column.isText();
    if (column.aim() == Aim::Dates)
        return column.moments().parts() == 0 || column.moments().dependsOnOrder();
    const NumberSurvey& numbers = column.numbers();
    if (planned.mapping.decimalMark || numbers.mark())
        return false;
    const bool counts = planned.type.kind == ColumnType::Kind::Integer && numbers.hasPlainIntegers() && fileHasMark;
    return numbers.ambiguous() || !(counts || planned.type.takesBooleans || numbers.hasTypedNumbers());
}

bool hasOpenNumber(const PlannedColumn& planned, const ColumnSurvey& column)
{
    return !column.isText() && !planned.mapping.decimalMark && column.numbers().ambiguous();
}

bool hasOpenDate(const PlannedColumn& planned, const ColumnSurvey& column)
{
    return !column.isText() && !planned.mapping.dateOrder && column.moments().ambiguous();
}

// The columns that are not imported, or go into text, belong to the same file and may know.
void addHabitsOfOtherColumns(Habits& habits, const Draft& draft, const FileSurvey& survey, const Source& source,
                             const PlanningOptions& options)
{
    std::vector<bool> surveyed(draft.plan.fileColumns.size());
    for (const auto& entry : survey.columns) {
        for (const int index : draft.plan.columns[entry.first].sourceIndexes)
            surveyed[index] = true;
    }
    Plan others{.settled = draft.plan.settled, .fileColumns = draft.plan.fileColumns};
    std::map<int, Aim> aims;
    for (int index = 0; index < others.fileColumns.size(); ++index) {
        if (surveyed[index])
            continue;
        aims[static_cast<int>(others.columns.size())] = Aim::Type;
        others.columns.append(PlannedColumn{.sourceIndexes = {index}});
    }
    if (aims.empty())
        return;

    const auto mayTell = [](const FileSurvey& seen) {
        return std::ranges::any_of(seen.columns, [](const auto& entry) { return !entry.second.isText(); });
    };
    const Habits found = habitsOf(others, readAhead(source, others, aims, options, mayTell));
    if (habits.marks.empty())
        habits.marks = found.marks;
    if (habits.orders.empty())
        habits.orders = found.orders;
}

QString headerOf(const PlannedColumn& planned)
{
    return planned.mapping.sources.value(0, planned.mapping.column);
}

void askAboutNumber(Draft& draft, const PlannedColumn& planned, const Example& example)
{
    Question question{
        .text = Tr::tr("%1, line %2: does %3 have decimals or thousands?")
                    .arg(headerOf(planned), example.line(), example.text()),
        .commandLineHint = Tr::tr("Name the decimal mark with --decimal . or --decimal ,"),
        .column = planned.mapping.column,
    };
    for (const DecimalMark mark : {DecimalMark::Point, DecimalMark::Comma}) {
        Number number;
        parseNumber(example.text().toStdString(), mark, number);
        number.value.roundToPlace(0);
        const QString whole = QString::number(number.value.toInteger().value_or(0));
        const QString label = number.spelling.hasMark ? Tr::tr("Decimals: about %1") : Tr::tr("Thousands: %1");
        question.answers.append(draft.editing(question.column, label.arg(whole),
                                              [mark](ColumnMapping& mapping) { mapping.decimalMark = mark; }));
    }
    draft.ask(std::move(question));
}

Question::Answer readingIn(const Draft& draft, const QString& column, DateOrder order, const QString& label)
{
    return draft.editing(column, label, [order](ColumnMapping& mapping) { mapping.dateOrder = order; });
}

void askAboutBothOrders(Draft& draft, const PlannedColumn& planned, const MomentSurvey& moments)
{
    const Example& dayFirst = moments.proofOf(DateOrder::DayMonthYear);
    const Example& monthFirst = moments.proofOf(DateOrder::MonthDayYear);
    const QString& column = planned.mapping.column;
    draft.ask({
        .text = Tr::tr("%1 mixes two orders: %2 on line %3 has the day first, and %4 on line %5 the month. Which is "
                       "right? Dates that cannot be read that way are rejected.")
                    .arg(headerOf(planned), dayFirst.text(), dayFirst.line(), monthFirst.text(), monthFirst.line()),
        .commandLineHint = Tr::tr("Correct the file, or choose with --date-order dmy or --date-order mdy."),
        .column = column,
        .answers = {readingIn(draft, column, DateOrder::DayMonthYear, Tr::tr("Day first")),
                    readingIn(draft, column, DateOrder::MonthDayYear, Tr::tr("Month first"))},
    });
}

void askAboutDate(Draft& draft, const PlannedColumn& planned, const MomentSurvey& moments)
{
    const Example example = moments.ambiguous();
    const WrittenMoment written = parseMoment(example.text().toStdString()).value_or(WrittenMoment());
    Question question{.commandLineHint = Tr::tr("Choose with --date-order dmy, mdy or ymd."),
                      .column = planned.mapping.column};
    QStringList readings;
    for (const DateOrder order : {DateOrder::DayMonthYear, DateOrder::MonthDayYear, DateOrder::YearMonthDay}) {
        const std::optional<Date> date = written.dateIn(order, draft.plan.settled.reading.firstTwoDigitYear);
        if (!date || !moments.admits(order))
            continue;
        const QString label = QLocale().toString(QDate(date->year, date->month, date->day), u"d MMMM yyyy");
        if (!readings.contains(label)) {
            readings.append(label);
            question.answers.append(readingIn(draft, question.column, order, label));
        }
    }
    question.text = Tr::tr("%1, line %2: is %3 %4?")
                        .arg(headerOf(planned), example.line(), example.text(), readings.join(Tr::tr(" or ")));
    draft.ask(std::move(question));
}

// Returns whether a column is left that needs the habits of a file that has not shown any.
bool takeOwnConventions(Plan& plan, const FileSurvey& survey, const Habits& habits)
{
    bool needsMore = false;
    for (const auto& [slot, column] : survey.columns) {
        PlannedColumn& planned = plan.columns[slot];
        if (column.isText())
            continue;
        ColumnMapping& mapping = planned.mapping;
        if (!mapping.decimalMark)
            mapping.decimalMark = column.numbers().mark();
        if (!mapping.dateOrder)
            mapping.dateOrder = column.moments().order();
        // Where the rest is unread, no sign is the only one that cannot turn out to be the second.
        const QString currency = column.numbers().currency();
        if (!mapping.currency && (!currency.isEmpty() || (column.aim() == Aim::Numbers && !survey.isComplete)))
            mapping.currency = currency;
        needsMore = needsMore || (hasOpenNumber(planned, column) && habits.marks.empty())
            || (hasOpenDate(planned, column) && habits.orders.empty());
    }
    return needsMore;
}

void followFile(Draft& draft, const FileSurvey& survey, const Habits& habits)
{
    const std::optional<DecimalMark> fileMark = markOfFile(habits, draft.plan.settled.reading);
    for (const auto& [slot, column] : survey.columns) {
        PlannedColumn& planned = draft.plan.columns[slot];
        const MomentSurvey& moments = column.moments();
        if (!planned.mapping.decimalMark && (column.aim() == Aim::Numbers || hasOpenNumber(planned, column)))
            planned.mapping.decimalMark = fileMark;
        if (hasOpenDate(planned, column) && habits.orders.size() == 1 && moments.admits(*habits.orders.begin()))
            planned.mapping.dateOrder = *habits.orders.begin();

        if (column.aim() == Aim::Type || !survey.isComplete)
            continue;
        if (hasOpenNumber(planned, column))
            askAboutNumber(draft, planned, column.numbers().ambiguous());
        else if (!planned.mapping.dateOrder && moments.showsBothOrders())
            askAboutBothOrders(draft, planned, moments);
        else if (hasOpenDate(planned, column))
            askAboutDate(draft, planned, moments);
    }
}

} // namespace

FileSurvey settleConventions(Draft& draft, const Source& source, const PlanningOptions& options)
{
    const std::map<int, Aim> aims = aimsOf(draft);
    if (aims.empty() && !draft.wantsWholeFile)
        return {};

    const Plan& plan = draft.plan;
    const FileSurvey survey = readAhead(source, plan, aims, options, [&](const FileSurvey& seen) {
        if (draft.wantsWholeFile)
            return true;
        const bool fileHasMark = markOfFile(habitsOf(plan, seen), plan.settled.reading).has_value();
        return std::ranges::any_of(seen.columns, [&](const auto& entry) {
            return isUnsettled(plan.columns[entry.first], entry.second, fileHasMark);
        });
    });

    Habits habits = habitsOf(plan, survey);
    if (takeOwnConventions(draft.plan, survey, habits))
        addHabitsOfOtherColumns(habits, draft, survey, source, options);
    followFile(draft, survey, habits);
    return survey;
}

} // namespace rowferry
