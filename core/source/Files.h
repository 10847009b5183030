#pragma once

// What the window and the command line ask about files before they are opened.

#include "core/model/ReadOptions.h"

namespace rowferry {

// By the name alone, for picking files out of a folder. Leaves out hidden files and a spreadsheet's lock files.
bool looksLikeDataFile(const QString& fileName);

// Such as "*.csv", for a file dialog.
QStringList dataFilePatterns();

// Without its folder and endings: "orders" for /data/orders.csv.gz.
QString dataFileBaseName(const QString& path);

// In lower case, passing over the ending of a compression: "csv" for orders.CSV.gz.
QString contentEnding(const QString& path);

std::optional<Format> formatOfEnding(const QString& ending);
bool isWorkbookFormat(std::optional<Format> format);

struct EncodingChoice
{
    QString name; // For ReadOptions::encoding.
    QString label; // "Western European (Windows-1252)".
};

// UTF-8 first.
QList<EncodingChoice> familiarEncodings();

// A line near the start of the file, counted from 1 and shortened, as it reads in an encoding. Only for showing: what
// does not decode appears as a replacement character. Throws a Failure if the file cannot be read.
QString lineInEncoding(const QString& path, qint64 line, const QString& encoding);

} // namespace rowferry
