#include "core/values/Looks.h"

#include "core/values/Boolean.h"
#include "core/values/MomentParser.h"
#include "core/values/Number.h"

namespace rowferry {

Looks looksOf(std::string_view text)
{
    text = trimmed(text);
    if (text.empty())
        return Looks::Empty;
    Number number;
    if (parseNumber(text, DecimalMark::Point, number) || parseNumber(text, DecimalMark::Comma, number))
        return Looks::Number;
    if (parseMoment(text))
        return Looks::Moment;
    return parseBoolean(text) ? Looks::Boolean : Looks::Text;
}

} // namespace rowferry
