#include "app/cli/Terminal.h"

#include "core/model/Text.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace rowferry::cli {
namespace {

void put(FILE* stream, const QByteArray& bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

QByteArray harmless(QString text)
{
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != u'\n')
            character = u' ';
    }
    return text.toLocal8Bit();
}

int terminalWidth()
{
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

} // namespace

void print(const QString& text)
{
    put(stdout, harmless(text) + '\n');
}

void printError(const QString& text)
{
    put(stderr, harmless(text) + '\n');
}

void printJson(const QJsonValue& objectOrArray)
{
    const QJsonDocument document =
        objectOrArray.isArray() ? QJsonDocument(objectOrArray.toArray()) : QJsonDocument(objectOrArray.toObject());
    put(stdout, document.toJson(QJsonDocument::Compact) + '\n');
}

void printTable(const QList<QStringList>& rows)
{
    QList<qsizetype> widths(rows.value(0).size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += column + 1 < row.size() ? row[column].leftJustified(widths[column] + 2) : row[column];
        print(line.replace(u'\n', u' '));
    }
}

bool isInteractive()
{
    return isatty(STDERR_FILENO) == 1;
}

void showStatusLine(const QString& text)
{
    put(stderr, '\r' + harmless(text.simplified().left(terminalWidth() - 1)) + "\033[K");
}

std::optional<QString> askSecret(const QString& prompt)
{
    QFile terminal(u"/dev/tty"_s); // Standard input may be the file to import.
    termios usual{};
    if (!terminal.open(QIODevice::ReadWrite | QIODevice::Unbuffered) || tcgetattr(terminal.handle(), &usual) != 0)
        return std::nullopt;

    // Ctrl-C ends the line rather than the program, so that the echo is always turned on again.
    termios silent = usual;
    silent.c_lflag &= ~(ECHO | ISIG);
    silent.c_cc[VEOL] = usual.c_cc[VINTR];
    tcsetattr(terminal.handle(), TCSAFLUSH, &silent);
    terminal.write(harmless(prompt) + ' ');
    std::array<char, 4096> line{};
    const ssize_t length = ::read(terminal.handle(), line.data(), line.size());
    tcsetattr(terminal.handle(), TCSAFLUSH, &usual);
    terminal.write("\n");

    if (length <= 0 || line.at(length - 1) != '\n')
        return std::nullopt;
    return QString::fromLocal8Bit(line.data(), length - 1);
}

} // namespace rowferry::cli
