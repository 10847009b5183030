#pragma once

#include <QJsonValue>
#include <QStringList>

#include <optional>

namespace rowferry::cli {

// Each ends the line. Control characters become spaces, since text from a file could otherwise steer the terminal.
void print(const QString& text = {});
void printError(const QString& text);

void printJson(const QJsonValue& objectOrArray);
void printTable(const QList<QStringList>& rows); // In aligned columns.

bool isInteractive(); // Someone is watching standard error.
void showStatusLine(const QString& text); // Replaces the one before. Empty text clears it.
std::optional<QString> askSecret(const QString& prompt); // Empty if the user gives up, or cannot be asked.

} // namespace rowferry::cli
