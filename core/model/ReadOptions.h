#pragma once

#include <QStringList>

#include <optional>

namespace rowferry {

enum class Format { Csv, FixedWidth, Xlsx, Xls, Ods, Json, JsonLines, Xml };
enum class DecimalMark { Point, Comma };
enum class DateOrder { DayMonthYear, MonthDayYear, YearMonthDay };

// How to read a file. What is left empty is detected.
struct ReadOptions
{
    std::optional<Format> format;
    std::optional<QString> encoding; // UTF-8 when empty: never detected.
    std::optional<QString> delimiter;
    std::optional<QString> quote; // An empty string for none.
    std::optional<QString> escape; // An empty string for none, when a quote is escaped by doubling it.
    std::optional<int> headerRow; // The line or sheet row of the names, from 1; 0 for no header.
    std::optional<QString> sheet;
    std::optional<QString> records; // The path of the record list in JSON or XML.
    QList<int> widths;

    std::optional<DecimalMark> decimalMark;
    std::optional<DateOrder> dateOrder;
    QString timeZone; // UTC when empty.
    int firstTwoDigitYear = 1969;
    QStringList nullTexts;
    bool padShortRows = false;
    bool trim = true;
    bool asText = false; // No trimming, and a new table is all text.

    bool operator==(const ReadOptions&) const = default;
};

} // namespace rowferry
