#include "app/cli/Options.h"

#include "core/model/Names.h"
#include "core/model/Text.h"

namespace rowferry::cli {
namespace {

template <typename Enum>
QString listOf()
{
    return allNames<Enum>().join(", "_L1);
}

} // namespace

OptionGroup targetOptions()
{
    return {Tr::tr("Target"),
            {
                {u"db"_s, u"URL"_s,
                 Tr::tr("The database: sqlite:PATH, postgresql://USER@HOST:PORT/DB, mysql://USER@HOST:PORT/DB, "
                        "odbc:CONNECTION-STRING, or a saved connection's name.")},
                {u"table"_s, u"NAME"_s, Tr::tr("The table, or SCHEMA.NAME. By default, the file's base name.")},
                {u"all-sheets"_s, {}, Tr::tr("Import every sheet of a workbook, each into the table of its name.")},
            }};
}

OptionGroup readingOptions()
{
    return {Tr::tr("Reading"),
            {
                {u"format"_s, u"NAME"_s, Tr::tr("The file's format: %1.").arg(listOf<Format>())},
                {u"encoding"_s, u"NAME"_s, Tr::tr("The text's encoding, such as windows-1252. By default, UTF-8.")},
                {u"delimiter"_s, u"CHAR"_s, Tr::tr("The character between fields, or \"tab\".")},
                {u"quote"_s, u"CHAR"_s, Tr::tr("The character around quoted fields, or \"none\".")},
                {u"escape"_s, u"CHAR"_s, Tr::tr("The character that escapes a quote, or \"none\".")},
                {u"header-row"_s, u"N"_s, Tr::tr("The line with the column names, or 0 for none.")},
                {u"sheet"_s, u"NAME"_s, Tr::tr("The workbook's sheet. By default, the first visible one with data.")},
                {u"records"_s, u"PATH"_s, Tr::tr("Where the records are in JSON or XML, such as data.items.")},
                {u"widths"_s, u"N,N"_s, Tr::tr("The widths of the columns in a fixed-width file.")},
                {u"decimal"_s, u"CHAR"_s, Tr::tr("The decimal mark: a point or a comma.")},
                {u"date-order"_s, u"ORDER"_s, Tr::tr("The order of day, month and year: %1.").arg(listOf<DateOrder>())},
                {u"time-zone"_s, u"ZONE"_s,
                 Tr::tr("The zone of times without one, such as Europe/Berlin. By default, UTC.")},
                {u"null"_s, u"TEXT"_s, Tr::tr("Read this text as NULL. May be repeated.")},
                {u"pad-short-rows"_s, {}, Tr::tr("Fill up rows that have too few fields, instead of rejecting them.")},
                {u"no-trim"_s, {}, Tr::tr("Keep the spaces around values.")},
                {u"as-text"_s, {}, Tr::tr("Trim nothing, and make every column of a new table text.")},
            }};
}

OptionGroup mappingOptions()
{
    return {Tr::tr("Mapping (SOURCE is a column of the file, COLUMN one of the table)"),
            {
                {u"map"_s, u"SOURCE=COLUMN"_s, Tr::tr("Fill a column from a file column with another name.")},
                {u"ignore"_s, u"SOURCE"_s, Tr::tr("Leave out a file column.")},
                {u"set"_s, u"COLUMN=VALUE"_s, Tr::tr("Give a column the same value in every row.")},
                {u"lookup"_s, u"COLUMN=TABLE.MATCH"_s, Tr::tr("Turn a name into the id of the matching row of TABLE.")},
                {u"create-missing"_s, u"COLUMN"_s, Tr::tr("Add the names that this column's lookup does not find.")},
                {u"rule"_s, u"COLUMN=RULE"_s,
                 Tr::tr("Reject rows that break a rule: %1.")
                     .arg("required, email, url, unique, min:N, max:N, max-length:N, pattern:REGEX, one-of:A|B"_L1)},
                {u"transform"_s, u"COLUMN=STEP"_s,
                 Tr::tr("Clean up values, in the order given: %1.")
                     .arg("lower, upper, trim, round, truncate, default:TEXT, replace:OLD|NEW, extract:REGEX, "
                          "date:PATTERN"_L1)},
                {u"keep-if-blank"_s, u"COLUMN"_s, Tr::tr("Let an empty cell leave this column as it is.")},
                {u"where"_s, u"SOURCE=TEXT"_s, Tr::tr("Import only the rows with this text, and skip the others.")},
                profileOption(),
                {u"save-profile"_s, u"FILE"_s, Tr::tr("Save this import's settings for the next one.")},
            }};
}

OptionGroup writingOptions()
{
    return {Tr::tr("Writing"),
            {
                {u"create"_s, {}, Tr::tr("Create the table, and the SQLite file, if they are missing.")},
                {u"mode"_s, u"MODE"_s, Tr::tr("What to do with the rows: %1. By default, insert.").arg(listOf<Mode>())},
                {u"key"_s, u"A,B"_s, Tr::tr("The columns to match rows on. By default, the table's key.")},
                {u"atomic"_s, {}, Tr::tr("Save all rows or none.")},
                {u"dry-run"_s, {}, Tr::tr("Make a trial run, which gives the real counts but saves nothing.")},
                {u"undoable"_s, {}, Tr::tr("Keep what is needed to undo the import.")},
                {u"max-rejects"_s, u"N"_s, Tr::tr("Stop when more than N rows are rejected.")},
                rejectsOption(),
            }};
}

OptionGroup loadOptions()
{
    return {
        Tr::tr("Load"),
        {
            {u"workers"_s, u"N"_s, Tr::tr("The most threads that read the file.")},
            {u"connections"_s, u"N"_s, Tr::tr("The most connections that write to the database.")},
            {u"chunk-rows"_s, u"N"_s, Tr::tr("Write and save N rows at a time.")},
            {u"max-rows-per-second"_s, u"N"_s, Tr::tr("Go no faster than this.")},
            {u"retries"_s, u"N"_s, Tr::tr("How often to try again when the database is busy or gone. By default, 3.")},
            {u"timeout"_s, u"SECONDS"_s, Tr::tr("The longest that one statement may take.")},
            {u"portable"_s, {}, Tr::tr("Write with plain SQL, instead of the database's fastest way.")},
        }};
}

OptionGroup generalOptions(QList<Option> commandsOwn)
{
    commandsOwn.append({u"json"_s, {}, Tr::tr("Print the result as one JSON value.")});
    commandsOwn.append({u"help"_s, {}, Tr::tr("Show this help.")});
    return {Tr::tr("Options"), commandsOwn};
}

Option profileOption()
{
    return {u"profile"_s, u"FILE"_s, Tr::tr("Take the settings from a profile. Options override it.")};
}

Option rejectsOption()
{
    return {u"rejects"_s, u"FILE"_s, Tr::tr("Save the rejected rows, with their reasons, as CSV or .xlsx.")};
}

} // namespace rowferry::cli
