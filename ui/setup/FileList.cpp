#include "ui/setup/FileList.h"

#include "core/model/Text.h"
#include "ui/common/Icons.h"
#include "ui/common/Widgets.h"
#include "ui/setup/controls/Controls.h"
#include "ui/setup/controls/GridCell.h"
#include "ui/setup/destination/ModeBar.h"
#include "ui/setup/state/Setup.h"

#include <QHeaderView>
#include <QTreeWidget>

#include <numeric>

namespace rowferry {

FileList::FileList(Setup& setup, QWidget* parent)
    : QWidget(parent)
    , m_setup(setup)
    , m_list(named(new QTreeWidget, u"fileList"_s, tr("Files, in the order in which they are loaded")))
    , m_orderLabel(named(new Label, u"orderLabel"_s)->setEliding())
    , m_createButton(named(new QPushButton(tr("Create missing tables")), u"createTablesButton"_s))
    , m_oneTableButton(named(new QPushButton(tr("All into this table")), u"oneTableButton"_s))
{
    m_list->setHeaderLabels({tr("File"), tr("Table"), tr("What it does"), tr("Status")});
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAlternatingRowColors(true);
    m_list->setFrameShape(QFrame::NoFrame);

    auto* leaveOutButton = named(new QPushButton(tr("Leave out")), u"leaveOutFileButton"_s, tr("Leave this file out"));
    layOutWithFooter(this, m_list, {m_orderLabel, m_createButton, m_oneTableButton, leaveOutButton});

    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item)
            m_setup.draft.setCurrentIndex(m_order[m_list->indexOfTopLevelItem(item)]);
    });
    connect(m_list, &QTreeWidget::itemActivated, this, &FileList::tableWanted);
    connect(leaveOutButton, &QPushButton::clicked, &setup.draft, &ImportDraft::removeCurrentFile);
    connect(m_createButton, &QPushButton::clicked, this, &FileList::createMissingTables);
    connect(m_oneTableButton, &QPushButton::clicked, this, &FileList::useOneTable);
    connect(&setup, &Setup::changed, this, &FileList::refresh);
}

GridCell FileList::statusOf(int fileIndex) const
{
    const auto status = [](const QString& text, Tone tone, const QString& toolTip = {}) {
        return GridCell{.text = text, .toolTip = toolTip, .tone = tone, .icon = toneIcon(tone)};
    };
    if (const std::optional<Failure> failure = m_setup.previewer.failure(fileIndex))
        return status(tr("Cannot be imported"), Tone::Error, failure->message);
    if (m_setup.link.state() != DatabaseLink::State::Open)
        return {};
    if (m_setup.draft.files()[fileIndex].profile.table.isEmpty())
        return status(tr("Needs a table"), Tone::Question);
    if (const qsizetype count = m_setup.questions(fileIndex).size(); count > 0)
        return status(tr("%Ln question(s)", nullptr, static_cast<int>(count)), Tone::Question);
    const Preview* summary = m_setup.previewer.summary(fileIndex);
    if (!summary || !summary->isFinal)
        return {.text = tr("Checking…"), .tone = Tone::Neutral, .icon = themedIcon("waiting", Tone::Neutral)};
    return {.text = tr("Ready"), .icon = themedIcon("check", Tone::Success)};
}

void FileList::createMissingTables()
{
    m_setup.draft.editAllFiles([this](DraftFile& file) {
        if (file.profile.table.isEmpty())
            m_setup.useNewTable(file);
    });
}

void FileList::useOneTable()
{
    const DraftFile model = m_setup.draft.file();
    m_setup.draft.editAllFiles([&](DraftFile& file) {
        const ReadOptions ownReading = std::exchange(file.profile, model.profile).reading;
        file.profile.reading = ownReading;
        file.tableChoice =
            model.tableChoice == DraftFile::TableChoice::New ? model.tableChoice : DraftFile::TableChoice::Named;
        file.candidates.clear();
    });
}

void FileList::findLoadOrder()
{
    const bool isOpen = m_setup.link.state() == DatabaseLink::State::Open;
    QStringList tables{isOpen ? m_setup.link.chosen().database : QString()};
    for (const DraftFile& file : m_setup.draft.files())
        tables.append(file.profile.table);
    if (std::exchange(m_orderedTables, tables) == tables)
        return;

    m_orderTask.cancel();
    m_orderLabel->clear();
    if (m_order.size() != m_setup.draft.files().size()) {
        m_order.resize(m_setup.draft.files().size());
        std::iota(m_order.begin(), m_order.end(), 0);
    }
    if (m_order.size() < 2 || tables.contains(QString()))
        return;
    const auto sort = [files = m_setup.draft.inputFiles(), connection = m_setup.link.chosen().connection](
                          const std::stop_token& stop) { return loadOrderOf(files, connection, stop); };
    m_orderTask.run(sort, [this](const Result<QList<int>>& order) {
        m_orderLabel->setText(order ? tr("In the order in which they are loaded.") : order.failure->message);
        m_orderLabel->setTone(order ? Tone::Neutral : Tone::Error);
        m_order = order.value.value_or(m_order);
        refresh();
    });
}

void FileList::refresh()
{
    findLoadOrder();
    const ImportDraft& draft = m_setup.draft;
    const QSignalBlocker blocker(m_list);
    while (m_list->topLevelItemCount() > m_order.size())
        delete m_list->takeTopLevelItem(0);
    for (int row = 0; row < m_order.size(); ++row) {
        QTreeWidgetItem* item =
            row < m_list->topLevelItemCount() ? m_list->topLevelItem(row) : new QTreeWidgetItem(m_list);
        const DraftFile& file = draft.files()[m_order[row]];
        const QString& table = file.profile.table;
        item->setSizeHint(0, {0, fontMetrics().height() + 4});
        item->setText(0, draft.nameOf(file));
        item->setToolTip(0, plainToolTip(file.path));
        item->setText(1, m_setup.isNewTable(file) ? tr("%1 (new)").arg(table) : table);
        item->setText(2, modeLabel(file.profile.mode));
        const GridCell status = statusOf(m_order[row]);
        for (const int role : {Qt::DisplayRole, Qt::ToolTipRole, Qt::ForegroundRole, Qt::DecorationRole})
            item->setData(3, role, status.data(role));
        if (m_order[row] == draft.currentIndex())
            m_list->setCurrentItem(item);
    }

    const bool isOpen = m_setup.link.state() == DatabaseLink::State::Open;
    m_createButton->setVisible(isOpen && m_orderedTables.contains(QString()));
    m_oneTableButton->setEnabled(isOpen && !draft.profile().table.isEmpty());
}

} // namespace rowferry
