#pragma once

#include "tests/ui/TestWindow.h"
#include "ui/setup/columns/MappingModel.h"

#include <QApplication>
#include <QLineEdit>
#include <QTableView>

namespace rowferry::test {

// The window, with shorthand for its set-up page.
class TestSetup : public TestWindow
{
public:
    // The file goes to the table of its name, if there is one.
    void open(const QString& name, const QByteArray& content) const
    {
        drop({scratch.write(name, content)});
        window().chooseDatabase(database.url());
    }

    QTableView* columns() const { return find<QTableView>("mappingView"); }
    QAbstractItemModel* preview() const { return find<QTableView>("previewView")->model(); }
    QStringList listed(MappingModel::Section section) const { return columnTexts(columns()->model(), section); }

    QString cell(const QString& column, MappingModel::Section section) const
    {
        return listed(section).value(rowOf(column));
    }

    [[nodiscard]] bool select(const QString& column) const
    {
        if (!eventually([&] { return rowOf(column) >= 0; }))
            return false;
        columns()->selectRow(rowOf(column));
        return true;
    }

    // In the list that has dropped down: types, and takes the best match.
    [[nodiscard]] static bool pick(const QString& text)
    {
        if (!eventually([] { return QApplication::activePopupWidget() != nullptr; }))
            return false;
        QTest::keyClicks(QApplication::activePopupWidget()->focusWidget(), text);
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Return);
        return !QApplication::activePopupWidget();
    }

    [[nodiscard]] bool setSource(const QString& column, const QString& source) const
    {
        if (!select(column))
            return false;
        QTest::keyClick(columns(), Qt::Key_F2);
        return pick(source);
    }

    [[nodiscard]] bool add(const char* buttonName, const QString& what) const
    {
        find<QAbstractButton>(buttonName)->click();
        return pick(what);
    }

    [[nodiscard]] bool fill(const char* fieldName, const QString& text) const
    {
        if (!eventually([&] { return find<QLineEdit>(fieldName) && find<QLineEdit>(fieldName)->isVisible(); }))
            return false;
        find<QLineEdit>(fieldName)->selectAll();
        QTest::keyClicks(find<QLineEdit>(fieldName), text);
        return true;
    }

    [[nodiscard]] bool importNow() const { return click("Import") && shows("Completed"); }

private:
    int rowOf(const QString& column) const
    {
        return static_cast<int>(listed(MappingModel::NameSection).replaceInStrings(" *", "").indexOf(column));
    }
};

} // namespace rowferry::test
