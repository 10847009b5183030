#include "app/cli/Commands.h"

#include "app/cli/Terminal.h"

namespace rowferry::cli {
namespace {

constexpr qsizetype helpWidth = 100;

struct Command
{
    enum class Operands { None, One, Several };

    QString name;
    QString synopsis;
    Operands operands;
    Exit (*run)(const Arguments&);
    QString summary;
    QList<OptionGroup> options;

    QString usage() const { return (name + u' ' + synopsis).trimmed(); }
};

QList<Command> allCommands()
{
    using Operands = Command::Operands;
    const Option out{u"out"_s, u"FILE"_s, Tr::tr("Where to save them, as CSV or .xlsx.")};
    const Option original{u"original"_s, {}, Tr::tr("Leave out the corrections made in the window.")};
    const Option ofUndo{u"undo"_s, {}, Tr::tr("Save the rows that an undo left alone instead.")};
    const Option keepDays{u"keep-days"_s, u"N"_s,
                          Tr::tr("From now on, forget finished imports after N days. 0 keeps them.")};
    return {
        {u"import"_s,
         u"FILE... --db URL"_s,
         Operands::Several,
         runImport,
         Tr::tr("Import files, folders, or - for standard input."),
         {targetOptions(), readingOptions(), mappingOptions(), writingOptions(), loadOptions(), generalOptions()}},
        {u"inspect"_s,
         u"FILE"_s,
         Operands::One,
         runInspect,
         Tr::tr("Read a whole file, and show its layout, columns and types."),
         {readingOptions(), generalOptions({profileOption()})}},
        {u"history"_s,
         {},
         Operands::None,
         runHistory,
         Tr::tr("List the imports, newest first."),
         {generalOptions({keepDays})}},
        {u"status"_s,
         u"ID"_s,
         Operands::One,
         runStatus,
         Tr::tr("Show an import's result, or its progress."),
         {generalOptions()}},
        {u"resume"_s,
         u"ID"_s,
         Operands::One,
         runResume,
         Tr::tr("Go on with an import that stopped."),
         {loadOptions(), generalOptions({rejectsOption()})}},
        {u"retry"_s,
         u"ID"_s,
         Operands::One,
         runRetry,
         Tr::tr("Try an import's rejected rows again."),
         {loadOptions(), generalOptions({rejectsOption()})}},
        {u"rejects"_s,
         u"ID --out FILE"_s,
         Operands::One,
         runRejects,
         Tr::tr("Save an import's rejected rows, with their reasons."),
         {generalOptions({out, original, ofUndo})}},
        {u"undo"_s,
         u"ID"_s,
         Operands::One,
         runUndo,
         Tr::tr("Reverse an import that was made with --undoable."),
         {loadOptions(), generalOptions()}},
        {u"forget"_s,
         u"ID"_s,
         Operands::One,
         runForget,
         Tr::tr("Delete all that is kept of an import. The table stays as it is."),
         {generalOptions()}},
    };
}

// The term, and beside it the description, wrapped.
QString helpEntry(const QString& term, const QString& description)
{
    constexpr qsizetype indent = 31;
    QStringList lines{("  "_L1 + term).leftJustified(indent - 1)};
    for (const QString& word : description.split(u' ')) {
        if (lines.last().size() >= indent && lines.last().size() + word.size() >= helpWidth)
            lines.append(QString(indent - 1, u' '));
        lines.last() += u' ' + word;
    }
    return lines.join(u'\n');
}

QString overview(const QList<Command>& commands)
{
    QStringList lines{Tr::tr("Usage: %1").arg("rowferry-cli COMMAND [OPTION...]"_L1),
                      {},
                      Tr::tr("Imports CSV, Excel, JSON and XML files into SQL databases."),
                      {},
                      Tr::tr("Commands:")};
    for (const Command& command : commands)
        lines.append(helpEntry(command.usage(), command.summary));
    lines += {{},
              Tr::tr("Options:"),
              helpEntry(u"COMMAND --help"_s, Tr::tr("Show a command's options.")),
              helpEntry(u"--json"_s, Tr::tr("Print the result as one JSON value.")),
              helpEntry(u"--version"_s, Tr::tr("Show the version.")),
              {},
              Tr::tr("Exit status:"),
              helpEntry(u"0"_s, Tr::tr("Done, and nothing was rejected.")),
              helpEntry(u"3"_s, Tr::tr("Done, but some rows were rejected.")),
              helpEntry(u"2"_s, Tr::tr("Nothing was written: the call is wrong or needs a decision.")),
              helpEntry(u"1"_s, Tr::tr("Failed or stopped on the way.")),
              {},
              Tr::tr("Example:"),
              u"  rowferry-cli import prices.csv --db sqlite:shop.db --create --rejects rejected.csv"_s};
    return lines.join(u'\n');
}

QString helpFor(const Command& command)
{
    QStringList lines{
        Tr::tr("Usage: %1").arg("rowferry-cli "_L1 + command.usage() + " [OPTION...]"_L1), {}, command.summary};
    for (const OptionGroup& group : command.options) {
        lines += {{}, Tr::tr("%1:").arg(group.title)};
        for (const Option& option : group.options)
            lines.append(helpEntry("--"_L1 + option.name + u' ' + option.valueName, option.description));
    }
    return lines.join(u'\n');
}

Command commandNamed(const QString& name, const QList<Command>& commands)
{
    QStringList names;
    for (const Command& command : commands) {
        if (command.name == name)
            return command;
        names.append(command.name);
    }
    // What was typed is not repeated: it may be an address with a password in it.
    throw wrongCall(Tr::tr("Start with one of these commands: %1.").arg(names.join(", "_L1)) + didYouMean(name, names));
}

void checkOperandCount(const Command& command, qsizetype count)
{
    const bool fits = command.operands == Command::Operands::Several
        ? count > 0
        : count == (command.operands == Command::Operands::One ? 1 : 0);
    if (!fits)
        throw wrongCall(Tr::tr("Write this command as: rowferry-cli %1 [OPTION...]").arg(command.usage()));
}

} // namespace

Exit run(QStringList words)
{
    const QList<Command> commands = allCommands();
    if (words.isEmpty())
        throw wrongCall(overview(commands));
    if (words.first() == "--json"_L1 && words.size() > 1)
        words.swapItemsAt(0, 1);

    const QString first = words.takeFirst();
    if (first == "--version"_L1) {
        print("rowferry-cli "_L1 + QCoreApplication::applicationVersion());
        return Exit::Done;
    }
    if (first == "help"_L1 || first == "--help"_L1 || first == "-h"_L1) {
        words.removeAll("--json"_L1);
        print(words.isEmpty() ? overview(commands) : helpFor(commandNamed(words.first(), commands)));
        return Exit::Done;
    }

    const Command command = commandNamed(first, commands);
    const Arguments arguments(words, command.options);
    if (arguments.has("help") || arguments.has("h")) {
        print(helpFor(command));
        return Exit::Done;
    }
    checkOperandCount(command, arguments.operands().size());
    return command.run(arguments);
}

} // namespace rowferry::cli
