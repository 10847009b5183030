#pragma once

#include <QStringList>

namespace rowferry::cli {

struct Option
{
    QString name; // Without the dashes.
    QString valueName; // Empty if it takes no value.
    QString description;
};

struct OptionGroup
{
    QString title;
    QList<Option> options;
};

OptionGroup targetOptions();
OptionGroup readingOptions();
OptionGroup mappingOptions();
OptionGroup writingOptions();
OptionGroup loadOptions();
OptionGroup generalOptions(QList<Option> commandsOwn = {});

Option profileOption();
Option rejectsOption();

} // namespace rowferry::cli
