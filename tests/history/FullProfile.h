#pragma once

#include "core/model/Profile.h"

namespace rowferry::test {

// Uses every setting.
inline Profile fullProfile()
{
    return {
        .name = "Acme \"prices\"",
        .headers = {"SKU", "Größe", ""},
        .lastConnection = "Shop",
        .reading = {Format::FixedWidth,
                    "windows-1252",
                    "\t",
                    "",
                    "\\",
                    0,
                    "Sheet 2",
                    "data.items",
                    {4, 12},
                    DecimalMark::Comma,
                    DateOrder::MonthDayYear,
                    "Europe/Berlin",
                    1930,
                    {"NA", ""},
                    true,
                    false,
                    true},
        .table = "sales.products",
        .create = true,
        .columns =
            {{.column = "name",
              .sources = {"First", "Last"},
              .joiner = "",
              .valueTable = {{"ja", "true"}, {"", "false"}},
              .transforms = {{Transform::Kind::Upper},
                             {Transform::Kind::Replace, "a|b", ""},
                             {Transform::Kind::Default, "none"}},
              .rules = {{Rule::Kind::Required}, {Rule::Kind::MaxLength, {"20"}}, {Rule::Kind::OneOf, {"S|", "M"}}},
              .lookup = Lookup{"people", "full name", true},
              .keepIfBlank = true,
              .decimalMark = DecimalMark::Point,
              .dateOrder = DateOrder::YearMonthDay,
              .currency = "€",
              .newType = ColumnType{.kind = ColumnType::Kind::Decimal,
                                    .maxCharacters = 1,
                                    .minimum = -9007199254740993,
                                    .precision = 10,
                                    .scale = 0,
                                    .zoned = true}},
             {.column = "origin", .fixedValue = ""},
             {.column = "note", .leftOut = true}},
        .ignoredSources = {"Remark"},
        .filters = {{"Status", "active"}},
        .mode = Mode::SkipExisting,
        .key = {"name", "origin"},
        .atomic = true,
        .maxRejects = 0,
    };
}

} // namespace rowferry::test
