#pragma once

#include "core/model/ReadOptions.h"
#include "ui/common/Background.h"

#include <QWidget>

class QDialog;

namespace rowferry {

class SettingBox;
class Setup;

// How the file is read. The rarer settings are in a dialog behind "More".
class ReadingBar : public QWidget
{
    Q_OBJECT

public:
    explicit ReadingBar(Setup& setup, QWidget* parent = nullptr);

private:
    SettingBox* newSetting(const QString& title, const QString& objectName);
    void buildMoreDialog();
    void showMore();
    void askForDelimiter();
    void askForNullTexts();
    void refresh();
    void refreshLayoutSettings(const ReadOptions& detected);
    void refreshParts(const ReadOptions& detected);
    void refreshConventions();
    void refreshMore(const ReadOptions& detected);

    Setup& m_setup;
    SettingBox* m_format;
    SettingBox* m_encoding;
    SettingBox* m_delimiter;
    SettingBox* m_sheet;
    SettingBox* m_records;
    SettingBox* m_header;
    SettingBox* m_numbers;
    SettingBox* m_dates;
    SettingBox* m_quote;
    SettingBox* m_escape;
    SettingBox* m_shortRows;
    SettingBox* m_nullTexts;
    SettingBox* m_spaces;
    SettingBox* m_types;
    SettingBox* m_timeZone;
    SettingBox* m_century;
    QDialog* m_moreDialog;
    QStringList m_timeZones;
    BackgroundTask m_timeZonesTask;
};

} // namespace rowferry
