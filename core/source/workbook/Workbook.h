#pragma once

#include "core/source/scan/RecordCutter.h"
#include "core/source/workbook/SheetRow.h"

namespace rowferry {

// LibreOffice's largest sheet. Excel's has a sixteenth of that.
inline constexpr qint64 largestSheetRow = 16'777'216;

// Turns the text of a row, as the workbook's cutter gave it, into cells. Each chunk task has its own.
class RowParser
{
public:
    virtual ~RowParser() = default;

    // The cells may point into `text`, the arena or the workbook.
    virtual void parse(std::string_view text, SheetRow& row) = 0;
};

// What .xlsx, .ods and .xls have in common. Safe to use from several threads.
class Workbook
{
public:
    struct Sheet
    {
        QString name;
        bool isOffered = false; // Visible, and not known to be empty.
    };

    virtual ~Workbook() = default;

    virtual Format format() const = 0;
    virtual const std::vector<Sheet>& sheets() const = 0;

    // The rows that hold something. A position's line is the row's number.
    virtual std::unique_ptr<RecordCutter> cutRows(size_t sheetIndex, const std::stop_token& stop) const = 0;
    virtual std::unique_ptr<RowParser> newParser(Arena& arena, const std::stop_token& stop) const = 0;

    // After the last row: throws a Failure if a part that the rows drew on turns out to be damaged.
    virtual void verify(const std::stop_token& /*stop*/) const {}

protected:
    bool mayHoldRows(size_t sheetIndex) const;
};

Failure damagedWorkbook(const QString& fileName, const QString& details);
Failure encryptedWorkbook(const QString& fileName);
Failure workbookExpandsTooFar(const QString& fileName);
Failure tooManySheetRows(const QString& fileName);

} // namespace rowferry
