// One program for all the targets: rowferry-fuzz --target=json [libFuzzer's arguments]. Each has a folder in seeds/.

#include "tests/fuzz/Targets.h"

#include <QCoreApplication>

#include <map>

namespace {

using FuzzTarget = void (*)(const QByteArray&);
FuzzTarget chosenTarget = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argumentCount, char*** arguments)
{
    using namespace rowferry::test;
    static const QCoreApplication application(*argumentCount, *arguments);
    const std::map<QString, FuzzTarget> targets{
        {"delimited", fuzzDelimited}, {"fixed", fuzzFixedWidth}, {"json", fuzzJson}, {"xml", fuzzXml},
        {"xlsx", fuzzXlsx},           {"ods", fuzzOds},          {"xls", fuzzXls},   {"values", fuzzValues}};
    for (const auto& [name, target] : targets) {
        if (QCoreApplication::arguments().contains("--target=" + name))
            chosenTarget = target;
    }
    if (!chosenTarget)
        qFatal("Name one of the folders in tests/fuzz/seeds, as in --target=json.");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    chosenTarget(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
