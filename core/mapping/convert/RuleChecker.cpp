#include "core/mapping/convert/RuleChecker.h"

#include "core/mapping/Spelling.h"
#include "core/mapping/convert/TextConverter.h"
#include "core/model/Text.h"
#include "core/values/MomentParser.h"
#include "core/values/Number.h"

namespace rowferry {

namespace {

// Letters of every script count, so that addresses such as josé@münchen.de pass.
bool isLetterOrDigit(char byte)
{
    return isAsciiLetter(byte) || isDigit(byte) || (byte & 0x80) != 0;
}

bool hasSpaceOrControl(std::string_view text)
{
    for (size_t index = 0; index < text.size(); ++index) {
        const auto byte = static_cast<unsigned char>(text[index]);
        if (byte <= ' ' || (byte >= 0xC0 && leadingSpaceSize(text.substr(index)) > 0))
            return true;
    }
    return false;
}

template <typename Predicate>
bool allDottedParts(std::string_view text, Predicate accepts)
{
    for (;;) {
        const size_t dot = text.find('.');
        if (text.empty() || dot == 0 || !accepts(text.substr(0, dot)))
            return false;
        if (dot == std::string_view::npos)
            return true;
        text.remove_prefix(dot + 1);
    }
}

bool isHostName(std::string_view host)
{
    return allDottedParts(host, [](std::string_view label) {
        return !label.starts_with('-') && !label.ends_with('-')
            && std::ranges::all_of(label, [](char byte) { return isLetterOrDigit(byte) || byte == '-'; });
    });
}

bool isEmailAddress(std::string_view text)
{
    constexpr size_t longest = 254;
    const size_t at = text.find('@');
    if (at == std::string_view::npos || text.size() > longest || hasSpaceOrControl(text))
        return false;
    const auto isAtom = [](std::string_view atom) {
        return std::ranges::all_of(atom, [](char byte) {
            return isLetterOrDigit(byte)
                || std::string_view("!#$%&'*+-/=?^_`{|}~").find(byte) != std::string_view::npos;
        });
    };
    const std::string_view domain = text.substr(at + 1);
    const size_t lastDot = domain.rfind('.');
    return allDottedParts(text.substr(0, at), isAtom) && isHostName(domain) && lastDot != std::string_view::npos
        && domain.size() - lastDot > 2 && !isDigit(domain[lastDot + 1]);
}

bool isWebAddress(std::string_view text)
{
    Cursor cursor(text);
    if (!(cursor.take("https://") || cursor.take("http://") || cursor.take("ftp://")) || hasSpaceOrControl(text))
        return false;
    std::string_view host = cursor.rest().substr(0, cursor.rest().find_first_of("/?#"));
    host.remove_prefix(host.rfind('@') + 1);
    if (const size_t colon = host.find_last_not_of("0123456789"); colon != std::string_view::npos && host[colon] == ':')
        host = host.substr(0, colon);
    return isHostName(host) || (host.starts_with('[') && host.ends_with(']'));
}

} // namespace

std::optional<Bound> parseBound(const QString& text)
{
    const QByteArray utf8 = text.trimmed().toUtf8();
    Number number;
    if (parseNumber(toView(utf8), DecimalMark::Point, number) || parseNumber(toView(utf8), DecimalMark::Comma, number))
        return number.value;
    const std::optional<WrittenMoment> written = parseMoment(toView(utf8));
    if (!written || written->dependsOnOrder() || written->twoDigitYear)
        return std::nullopt;
    const Moment moment{written->dateIn(DateOrder::YearMonthDay, 0), written->clock};
    if (!moment.date && written->shape != WrittenMoment::Shape::NoDate)
        return std::nullopt;
    return moment;
}

bool canBeCompared(const Bound& bound, const ColumnType& type)
{
    const auto* moment = std::get_if<Moment>(&bound);
    if (type.isNumber())
        return !moment;
    if (type.isMoment())
        return moment && moment->date.has_value() == (type.kind != ColumnType::Kind::Time);
    return type.kind != ColumnType::Kind::Boolean;
}

Value rejectAsEmpty(Workspace& work)
{
    return work.reject(Tr::tr("Empty"), Tr::tr("This cell is empty, but it needs a value. Enter one."));
}

RuleChecker::RuleChecker(const PlannedColumn& column, const ReadOptions& reading)
    : m_type(column.type)
    , m_reading(reading)
{
    for (const Rule& rule : column.mapping.rules) {
        // A faulty rule is a question in the plan; the preview goes on without it.
        if (rule.kind != Rule::Kind::Unique && !checkArguments(rule))
            m_checks.push_back(prepare(rule));
    }
}

RuleChecker::Check RuleChecker::prepare(const Rule& rule) const
{
    Check check{.rule = rule};
    if (rule.kind == Rule::Kind::Min || rule.kind == Rule::Kind::Max) {
        check.bound = parseBound(rule.arguments.first());
        if (const auto* number = std::get_if<Decimal>(&*check.bound)) {
            const double nearest = number->toNearest<double>().value_or(0);
            check.realBound = m_type.singlePrecision ? static_cast<float>(nearest) : nearest;
        }
    } else if (rule.kind == Rule::Kind::MaxLength) {
        check.maxCharacters = rule.arguments.first().toLongLong();
    } else if (rule.kind == Rule::Kind::Pattern) {
        check.pattern.emplace(rule.arguments.first());
    } else if (rule.kind == Rule::Kind::OneOf) {
        for (const QString& choice : rule.arguments)
            check.choices.insert(choice.toStdString());
    }
    return check;
}

void RuleChecker::check(std::string_view text, const Value& value, Workspace& work) const
{
    for (auto check = m_checks.begin(); check != m_checks.end() && !work.problem; ++check)
        apply(*check, text, value, work);
}

void RuleChecker::apply(const Check& check, std::string_view text, const Value& value, Workspace& work) const
{
    switch (check.rule.kind) {
    case Rule::Kind::Required:
        if (trimmed(text).empty())
            rejectAsEmpty(work);
        break;
    case Rule::Kind::Email:
        if (!isEmailAddress(text)) {
            work.reject(
                Tr::tr("Not an email address"),
                Tr::tr("\"%1\" is not an email address. Enter one, such as ana@example.com.").arg(excerpt(text)));
        }
        break;
    case Rule::Kind::Url:
        if (!isWebAddress(text)) {
            work.reject(
                Tr::tr("Not a web address"),
                Tr::tr("\"%1\" is not a web address. Enter one, such as https://example.com.").arg(excerpt(text)));
        }
        break;
    case Rule::Kind::Min:
    case Rule::Kind::Max:
        applyBound(check, text, value, work);
        break;
    case Rule::Kind::MaxLength:
        if (static_cast<qint64>(codePointCount(text)) > check.maxCharacters)
            rejectAsTooLong(text, check.maxCharacters, work);
        break;
    case Rule::Kind::Pattern:
        if (!check.pattern->matchesWhole(text)) {
            work.reject(Tr::tr("Does not fit the pattern"),
                        Tr::tr("\"%1\" does not fit the pattern %2.").arg(excerpt(text), check.rule.arguments.first()));
        }
        break;
    case Rule::Kind::OneOf:
        // The choice 1 also admits 1.0 and 01 in a column of numbers.
        if (!check.choices.contains(text) && !check.choices.contains(displayText(value).toStdString()))
            rejectAsNoChoice(text, check.rule.arguments, work);
        break;
    case Rule::Kind::Unique:
        break;
    }
}

void RuleChecker::applyBound(const Check& check, std::string_view text, const Value& value, Workspace& work) const
{
    const std::partial_ordering order = compare(value, check);
    const bool isMinimum = check.rule.kind == Rule::Kind::Min;
    if (isMinimum ? std::is_gteq(order) : std::is_lteq(order))
        return;

    const auto reject = [&](const QString& reason, const QString& message) {
        work.reject(reason, message.arg(excerpt(text), check.rule.arguments.first()));
    };
    const bool isNumber = std::holds_alternative<Decimal>(*check.bound);
    if (order == std::partial_ordering::unordered)
        reject(Tr::tr("Cannot be compared"), Tr::tr("\"%1\" cannot be compared with %2. Write it in the same way."));
    else if (isNumber && isMinimum)
        reject(Tr::tr("Too small"), Tr::tr("\"%1\" is too small. Enter %2 or more."));
    else if (isNumber)
        reject(Tr::tr("Too large"), Tr::tr("\"%1\" is too large. Enter %2 or less."));
    else if (isMinimum)
        reject(Tr::tr("Too early"), Tr::tr("\"%1\" is too early. Enter %2 or later."));
    else
        reject(Tr::tr("Too late"), Tr::tr("\"%1\" is too late. Enter %2 or earlier."));
}

std::partial_ordering RuleChecker::compare(const Value& value, const Check& check) const
{
    if (const auto* moment = std::get_if<Moment>(&*check.bound))
        return value.hasBytes() ? compareMoment(value.text(), *moment) : std::partial_ordering::unordered;
    if (value.kind() == Value::Kind::Real)
        return value.real() <=> check.realBound;

    Number number;
    const DecimalMark mark =
        m_type.isNumber() ? DecimalMark::Point : m_reading.decimalMark.value_or(DecimalMark::Point);
    if (value.kind() == Value::Kind::Integer)
        number.value.assign(value.integer());
    else if (!parseNumber(trimmed(value.text()), mark, number))
        return std::partial_ordering::unordered;
    return number.value.compare(std::get<Decimal>(*check.bound));
}

std::partial_ordering RuleChecker::compareMoment(std::string_view text, const Moment& bound) const
{
    const std::optional<WrittenMoment> written = parseMoment(trimmed(text));
    if (!written || (written->dependsOnOrder() && !m_reading.dateOrder))
        return std::partial_ordering::unordered;
    const DateOrder order = m_reading.dateOrder.value_or(DateOrder::YearMonthDay);
    // A bound without a time covers its whole day.
    const Moment moment{written->dateIn(order, m_reading.firstTwoDigitYear),
                        bound.clock ? written->clock : std::nullopt};
    if (moment.date.has_value() != bound.date.has_value())
        return std::partial_ordering::unordered;
    const auto instant = [](const Moment& of) {
        const Clock clock = of.clock.value_or(Clock{});
        return std::pair(of.seconds() - clock.offsetSeconds.value_or(0), clock.nanosecond);
    };
    return instant(moment) <=> instant(bound);
}

} // namespace rowferry
