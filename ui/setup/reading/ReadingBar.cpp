#include "ui/setup/reading/ReadingBar.h"

#include "core/model/Text.h"
#include "core/source/Files.h"
#include "ui/common/Widgets.h"
#include "ui/setup/controls/Controls.h"
#include "ui/setup/reading/Conventions.h"
#include "ui/setup/reading/SettingBox.h"
#include "ui/setup/state/Setup.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QTimeZone>

namespace rowferry {
namespace {

using OptionalText = std::optional<QString>;

QString asWritten(const OptionalText& text)
{
    return text.value_or(QString());
}

SettingBox::Choices<OptionalText> choicesOf(const QStringList& texts)
{
    SettingBox::Choices<OptionalText> choices;
    for (const QString& text : texts)
        choices.append({text, text});
    return choices;
}

// The convention that the file's columns share, if they do, and if the user has not given one of them its own.
template <typename Convention>
std::optional<Convention> sharedConvention(const Setup& setup, std::optional<Convention> ColumnMapping::*member)
{
    const auto hasOwn = [member](const ColumnMapping& mapping) { return (mapping.*member).has_value(); };
    const std::shared_ptr<const Preview> preview = setup.previewer.preview();
    if (!preview || std::ranges::any_of(setup.draft.profile().columns, hasOwn))
        return std::nullopt;
    std::optional<Convention> shared;
    for (const PlannedColumn& column : preview->plan.columns) {
        const std::optional<Convention>& own = column.mapping.*member;
        if (own && shared && own != shared)
            return std::nullopt;
        if (own)
            shared = own;
    }
    return shared;
}

} // namespace

ReadingBar::ReadingBar(Setup& setup, QWidget* parent)
    : QWidget(parent)
    , m_setup(setup)
    , m_format(newSetting(tr("Format"), u"format"_s))
    , m_encoding(newSetting(tr("Encoding"), u"encoding"_s))
    , m_delimiter(newSetting(tr("Delimiter"), u"delimiter"_s))
    , m_sheet(newSetting(tr("Sheet"), u"sheet"_s))
    , m_records(newSetting(tr("Record list"), u"records"_s))
    , m_header(newSetting(tr("Header"), u"header"_s))
    , m_numbers(newSetting(tr("Numbers"), u"numbers"_s))
    , m_dates(newSetting(tr("Dates"), u"dates"_s))
    , m_quote(newSetting(tr("Quote"), u"quote"_s))
    , m_escape(newSetting(tr("A quote inside quotes"), u"escape"_s))
    , m_shortRows(newSetting(tr("Rows that are too short"), u"shortRows"_s))
    , m_nullTexts(newSetting(tr("Texts that mean empty"), u"nullTexts"_s))
    , m_spaces(newSetting(tr("Spaces around values"), u"spaces"_s))
    , m_types(newSetting(tr("Types in a new table"), u"types"_s))
    , m_timeZone(newSetting(tr("Time zone"), u"timeZone"_s))
    , m_century(newSetting(tr("Two-digit years"), u"century"_s))
    , m_moreDialog(named(new QDialog(this), u"moreReadingDialog"_s))
{
    auto* moreButton = named(new QPushButton(tr("More…")), u"moreReadingButton"_s, tr("More reading settings"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    for (SettingBox* setting : {m_format, m_encoding, m_delimiter, m_sheet, m_records, m_header, m_numbers, m_dates}) {
        const int share = setting == m_encoding || setting == m_sheet || setting == m_records ? 5 : 3;
        setting->setMaximumWidth(fontMetrics().averageCharWidth() * 10 * share);
        layout->addWidget(setting, share);
    }
    layout->addWidget(moreButton, 0, Qt::AlignBottom);
    layout->addStretch();
    buildMoreDialog();

    m_delimiter->setCommand(tr("Other…"), [this] { askForDelimiter(); });
    m_nullTexts->setCommand(tr("Other…"), [this] { askForNullTexts(); });
    m_sheet->setCommand(tr("All sheets"), [this] { m_setup.useAllSheets(); });
    connect(moreButton, &QPushButton::clicked, this, &ReadingBar::showMore);
    connect(&setup, &Setup::changed, this, &ReadingBar::refresh);
}

SettingBox* ReadingBar::newSetting(const QString& title, const QString& objectName)
{
    return new SettingBox(m_setup.draft, title, objectName);
}

void ReadingBar::buildMoreDialog()
{
    m_moreDialog->setWindowTitle(tr("More reading settings"));
    m_moreDialog->setMinimumWidth(fontMetrics().averageCharWidth() * 84);
    auto* grid = new QGridLayout(m_moreDialog);
    grid->setSpacing(12);
    int cell = 0;
    for (SettingBox* setting :
         {m_quote, m_escape, m_shortRows, m_nullTexts, m_spaces, m_types, m_timeZone, m_century}) {
        grid->addWidget(setting, cell / 2, cell % 2);
        ++cell;
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    grid->addWidget(buttons, grid->rowCount(), 0, 1, 2);
    connect(buttons, &QDialogButtonBox::rejected, m_moreDialog, &QDialog::reject);
}

void ReadingBar::showMore()
{
    m_moreDialog->open();
    refresh();
    m_timeZonesTask.run([] { return QTimeZone::availableTimeZoneIds(); },
                        [this](const Result<QList<QByteArray>>& ids) {
                            m_timeZones.clear();
                            for (const QByteArray& id : ids.value.value_or(QList<QByteArray>())) {
                                if (id.contains('/'))
                                    m_timeZones.append(QString::fromLatin1(id));
                            }
                            refresh();
                        });
}

void ReadingBar::askForDelimiter()
{
    askForText(this, {tr("Delimiter"), tr("What stands between two cells"), {}, tr("Use")},
               [this](const QString& text) {
                   m_setup.draft.edit([&](Profile& profile) { profile.reading.delimiter = text; });
               });
}

void ReadingBar::askForNullTexts()
{
    const auto use = [this](const QString& list) {
        QStringList texts;
        for (const QString& text : list.split(u';', Qt::SkipEmptyParts))
            texts.append(text.trimmed());
        m_setup.draft.edit([&](Profile& profile) { profile.reading.nullTexts = texts; });
    };
    askForText(m_moreDialog,
               {tr("Texts that mean empty"), tr("One or more texts, with semicolons between them"),
                m_setup.draft.profile().reading.nullTexts.join("; "_L1), tr("Use")},
               use);
}

void ReadingBar::refresh()
{
    const std::shared_ptr<const FileSample> sample = m_setup.previewer.sample();
    ReadOptions detected = sample ? sample->info.settings : ReadOptions();
    if (const std::optional<Format> given = m_setup.draft.profile().reading.format; given && !sample)
        detected.format = given;
    refreshLayoutSettings(detected);
    refreshParts(detected);
    refreshConventions();
    if (m_moreDialog->isVisible())
        refreshMore(detected);
}

void ReadingBar::refreshLayoutSettings(const ReadOptions& detected)
{
    m_format->offer(&ReadOptions::format,
                    {{Format::Csv, tr("CSV")},
                     {Format::FixedWidth, tr("Fixed width")},
                     {Format::Xlsx, tr("Excel")},
                     {Format::Xls, tr("Excel 97-2003")},
                     {Format::Ods, tr("OpenDocument")},
                     {Format::Json, tr("JSON")},
                     {Format::JsonLines, tr("JSON Lines")},
                     {Format::Xml, tr("XML")}},
                    detected.format);

    SettingBox::Choices<OptionalText> encodings;
    for (const EncodingChoice& encoding : familiarEncodings())
        encodings.append({encodings.isEmpty() ? OptionalText() : encoding.name, encoding.label});
    m_encoding->offer(&ReadOptions::encoding, encodings, OptionalText(), asWritten);

    m_delimiter->offer(&ReadOptions::delimiter,
                       {{u","_s, tr("Comma")},
                        {u";"_s, tr("Semicolon")},
                        {u"\t"_s, tr("Tab")},
                        {u"|"_s, tr("Vertical bar")},
                        {u" "_s, tr("Space")}},
                       detected.delimiter, asWritten);

    const Format format = detected.format.value_or(Format::Csv);
    const bool isWorkbook = format == Format::Xlsx || format == Format::Xls || format == Format::Ods;
    const auto headerLabel = [isWorkbook](std::optional<int> line) {
        return (isWorkbook ? tr("Row %1") : tr("Line %1")).arg(line.value_or(0));
    };
    SettingBox::Choices<std::optional<int>> headers{{0, tr("No header")}};
    for (int line = 1; line <= 15; ++line)
        headers.append({line, headerLabel(line)});
    m_header->offer(&ReadOptions::headerRow, headers, detected.headerRow, headerLabel);

    const bool isNested = format == Format::Json || format == Format::JsonLines || format == Format::Xml;
    m_encoding->setVisible(!isWorkbook);
    m_delimiter->setVisible(format == Format::Csv);
    m_sheet->setVisible(isWorkbook);
    m_records->setVisible(isNested && format != Format::JsonLines);
    m_header->setVisible(!isNested);
    m_quote->setEnabled(format == Format::Csv);
    m_escape->setEnabled(format == Format::Csv);
}

void ReadingBar::refreshParts(const ReadOptions& detected)
{
    const std::shared_ptr<const FileSample> sample = m_setup.previewer.sample();
    m_sheet->offer(&ReadOptions::sheet, choicesOf(sample ? sample->info.sheets : QStringList()), detected.sheet,
                   asWritten);

    const auto listLabel = [](const OptionalText& path) { return path == "$"_L1 ? tr("The whole file") : *path; };
    SettingBox::Choices<OptionalText> lists = choicesOf(sample ? sample->info.recordLists : QStringList());
    for (auto& list : lists)
        list.second = listLabel(list.first);
    m_records->offer(&ReadOptions::records, lists, detected.records, listLabel);
}

void ReadingBar::refreshConventions()
{
    m_numbers->offer(&ReadOptions::decimalMark, decimalMarkChoices(),
                     sharedConvention(m_setup, &ColumnMapping::decimalMark));
    m_dates->offer(&ReadOptions::dateOrder, dateOrderChoices(), sharedConvention(m_setup, &ColumnMapping::dateOrder));
}

void ReadingBar::refreshMore(const ReadOptions& detected)
{
    const ReadOptions defaults;
    m_quote->offer(
        &ReadOptions::quote,
        {{u"\""_s, tr("Double quote (\")")}, {u"'"_s, tr("Single quote (')")}, {u""_s, tr("None", "quote character")}},
        detected.quote, asWritten);
    m_escape->offer(&ReadOptions::escape, {{u""_s, tr("Is doubled (\"\")")}, {u"\\"_s, tr("Has a backslash (\\\")")}},
                    detected.escape, asWritten);
    m_shortRows->offer(&ReadOptions::padShortRows, {{false, tr("Reject them")}, {true, tr("Fill up with empty cells")}},
                       defaults.padShortRows);

    SettingBox::Choices<QStringList> nullTexts{{{}, tr("None", "texts that count as empty")}};
    for (const QString& text : {u"NA"_s, u"N/A"_s, u"NULL"_s, u"\\N"_s, u"-"_s})
        nullTexts.append({{text}, text});
    m_nullTexts->offer(&ReadOptions::nullTexts, nullTexts, defaults.nullTexts,
                       [](const QStringList& texts) { return texts.join("; "_L1); });

    m_spaces->offer(&ReadOptions::trim, {{true, tr("Remove them")}, {false, tr("Keep them")}}, defaults.trim);
    m_types->offer(&ReadOptions::asText, {{false, tr("From the file's values")}, {true, tr("All text, as it stands")}},
                   defaults.asText);

    SettingBox::Choices<QString> zones{{QString(), u"UTC"_s}};
    for (const QString& zone : std::as_const(m_timeZones))
        zones.append({zone, zone});
    m_timeZone->offer(&ReadOptions::timeZone, zones, defaults.timeZone, std::identity());

    const auto yearsLabel = [](int first) { return tr("%1 to %2").arg(first).arg(first + 99); };
    SettingBox::Choices<int> centuries;
    for (const int first : {1900, 1930, 1950, defaults.firstTwoDigitYear, 2000})
        centuries.append({first, yearsLabel(first)});
    m_century->offer(&ReadOptions::firstTwoDigitYear, centuries, defaults.firstTwoDigitYear, yearsLabel);
}

} // namespace rowferry
