#pragma once

#include "core/model/Profile.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestDatabase.h"
#include "tests/support/TestMain.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

namespace rowferry::test {

// The real window on the offscreen platform, with a history, profiles and settings of its own, and the sample shop in a
// SQLite file. Its item models run under QAbstractItemModelTester.
//
// Calls that return a bool wait until they can do what they say, and give false if that time never comes.
class TestWindow
{
public:
    enum class Models { Checked, Unchecked };

    explicit TestWindow(Models models = Models::Checked);
    ~TestWindow();

    Scratch scratch;
    TestDatabase database{Target::Sqlite};

    MainWindow& window() const { return *m_window; }
    void restart();

    QString sample(const QString& name) const; // A copy in the scratch folder.
    Profile pricesProfile() const; // Takes the sample price lists into `products`.

    void drop(const QStringList& paths) const;
    [[nodiscard]] bool importFile(const QString& path) const; // A drop and a click, then waits for the result.
    [[nodiscard]] bool openNewestImport() const; // In the history list.

    // These go to the open dialog, if there is one.
    QAbstractButton* button(const QString& text) const; // Visible, by its text without "&". Null if there is none.
    [[nodiscard]] bool click(const QString& text) const;
    QStringList visibleTexts() const; // Of the labels.
    [[nodiscard]] bool shows(const QString& text) const; // As part of a visible label.
    [[nodiscard]] bool choose(const char* dropDownName, const QString& text) const;
    [[nodiscard]] bool chooseFile(const QString& path) const; // In a file dialog.
    void press(const QKeySequence& keys) const;
    void type(const QString& text) const;

    template <typename Widget>
    Widget* find(const char* name) const
    {
        const QList<Widget*> named = m_window->findChildren<Widget*>(name);
        const auto visible = std::ranges::find_if(named, &QWidget::isVisible);
        return visible == named.end() ? named.value(0) : *visible;
    }

private:
    QWidget* front() const;

    Models m_models;
    std::unique_ptr<MainWindow> m_window;
};

bool eventually(const std::function<bool()>& condition);

// The display text of one column, from top to bottom.
QStringList columnTexts(const QAbstractItemModel* model, int column, int role = Qt::DisplayRole);

} // namespace rowferry::test
