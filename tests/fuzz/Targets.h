#pragma once

// Each target stops the program if what a parser makes of the input breaks one of its rules.

#include <QByteArray>

namespace rowferry::test {

void fuzzDelimited(const QByteArray& input);
void fuzzFixedWidth(const QByteArray& input);
void fuzzJson(const QByteArray& input);
void fuzzXml(const QByteArray& input);
void fuzzXlsx(const QByteArray& input);
void fuzzOds(const QByteArray& input);
void fuzzXls(const QByteArray& input);
void fuzzValues(const QByteArray& input);

} // namespace rowferry::test
