#include "tests/ui/TestWindow.h"

#include "core/model/storage/Files.h"

#include <QAbstractItemModelTester>
#include <QFileDialog>
#include <QHeaderView>
#include <QMimeData>

namespace rowferry::test {
namespace {

const bool usesWidgets = registerApplication([](int& argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "");
    return std::make_unique<QApplication>(argc, argv);
});

// Qt's own models do not all stand up to its tester.
bool isOurs(const QAbstractItemModel* model)
{
    return model && QByteArray(typeid(*model).name()).contains("rowferry");
}

QByteArray sampleContent(const QString& name)
{
    return readFile(ROWFERRY_SAMPLES "/" + name).value();
}

} // namespace

bool eventually(const std::function<bool()>& condition)
{
    constexpr int patienceInMilliseconds = 20'000;
    return QTest::qWaitFor(condition, patienceInMilliseconds);
}

QStringList columnTexts(const QAbstractItemModel* model, int column, int role)
{
    QStringList texts;
    for (int row = 0; row < model->rowCount(); ++row)
        texts.append(model->index(row, column).data(role).toString());
    return texts;
}

TestWindow::TestWindow(Models models)
    : m_models(models)
{
    qputenv("XDG_DATA_HOME", scratch.path("data").toUtf8());
    qputenv("XDG_CONFIG_HOME", scratch.path("config").toUtf8());
    database.execute(QString::fromUtf8(sampleContent("shop.sql")));
    restart();
}

TestWindow::~TestWindow() = default;

void TestWindow::restart()
{
    if (m_window)
        m_window->close();
    m_window.reset();
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1366, 740);
    for (const QAbstractItemView* view : m_window->findChildren<QAbstractItemView*>()) {
        if (m_models == Models::Checked && isOurs(view->model()) && !qobject_cast<const QHeaderView*>(view))
            new QAbstractItemModelTester(view->model(), view->model());
    }
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

QString TestWindow::sample(const QString& name) const
{
    return scratch.write(name, sampleContent(name));
}

Profile TestWindow::pricesProfile() const
{
    return {
        .name = "Acme prices",
        .headers = {"SKU", "Product name", "Category", "Net price", "Stock", "Available from"},
        .lastConnection = database.url(),
        .table = "products",
        .columns = {{.column = "name", .sources = {"Product name"}},
                    {.column = "category_id", .sources = {"Category"}, .lookup = Lookup{"product_categories", "name"}},
                    {.column = "price", .sources = {"Net price"}}},
        .mode = Mode::Upsert,
        .key = {"sku"},
    };
}

void TestWindow::drop(const QStringList& paths) const
{
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls.append(QUrl::fromLocalFile(path));
    QMimeData data;
    data.setUrls(urls);
    const QPoint place = m_window->rect().center();
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
    QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(m_window->windowHandle(), &enter);
    QApplication::sendEvent(m_window->windowHandle(), &drop);
}

bool TestWindow::importFile(const QString& path) const
{
    drop({path});
    return click("Import") && shows("Completed");
}

bool TestWindow::openNewestImport() const
{
    const auto* list = find<QAbstractItemView>("historyList");
    if (!eventually([list] { return list->model()->rowCount() > 0; }))
        return false;
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(0, 0)).center());
    return true;
}

QAbstractButton* TestWindow::button(const QString& text) const
{
    for (QAbstractButton* candidate : front()->findChildren<QAbstractButton*>()) {
        if (candidate->isVisible() && candidate->text().remove('&') == text)
            return candidate;
    }
    return nullptr;
}

bool TestWindow::click(const QString& text) const
{
    if (!eventually([&] { return button(text) && button(text)->isEnabled(); })) {
        qWarning() << "Cannot click" << text << "among" << visibleTexts();
        return false;
    }
    QAbstractButton* target = button(text);
    QTest::mouseClick(target, Qt::LeftButton, {}, QPoint(10, target->height() / 2));
    QCoreApplication::processEvents();
    return true;
}

bool TestWindow::shows(const QString& text) const
{
    const bool shown = eventually([&] { return !visibleTexts().filter(text).isEmpty(); });
    if (!shown)
        qWarning() << "Cannot see" << text << "among" << visibleTexts();
    return shown;
}

bool TestWindow::choose(const char* dropDownName, const QString& text) const
{
    auto* dropDown = find<QComboBox>(dropDownName);
    if (!eventually([dropDown] { return dropDown->isVisible() && dropDown->isEnabled(); }))
        return false;
    dropDown->showPopup();
    auto* list = QApplication::activePopupWidget()->findChild<QAbstractItemView*>();
    const int row = columnTexts(list->model(), 0).indexOf(text);
    if (row < 0)
        return false;
    list->setCurrentIndex(list->model()->index(row, 0));
    QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Return);
    return true;
}

bool TestWindow::chooseFile(const QString& path) const
{
    if (!eventually([this] { return qobject_cast<QFileDialog*>(front()) != nullptr; }))
        return false;
    front()->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(front())->accept();
    return true;
}

void TestWindow::press(const QKeySequence& keys) const
{
    front()->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(front()));
    QTest::keySequence(front()->windowHandle(), keys);
}

void TestWindow::type(const QString& text) const
{
    for (const QChar character : text)
        QTest::keyClick(front()->windowHandle(), character.toLatin1());
}

QWidget* TestWindow::front() const
{
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog ? dialog : m_window.get();
}

QStringList TestWindow::visibleTexts() const
{
    QStringList texts;
    for (const QLabel* label : front()->findChildren<QLabel*>()) {
        if (label->isVisible() && !label->text().isEmpty())
            texts.append(label->text());
    }
    return texts;
}

} // namespace rowferry::test
