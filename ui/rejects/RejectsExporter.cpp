#include "ui/rejects/RejectsExporter.h"

#include "core/model/Text.h"
#include "ui/common/MessageBar.h"
#include "ui/common/Widgets.h"

#include <QDesktopServices>
#include <QFileDialog>

namespace rowferry {

RejectsExporter::RejectsExporter(History history, MessageBar* bar)
    : QObject(bar)
    , m_history(std::move(history))
    , m_bar(bar)
{
}

void RejectsExporter::start(const ImportRecord& record, RejectStore::List list)
{
    if (m_task.isRunning()) {
        showWriting();
        return;
    }
    // Standard input's copy lies in the history, which is no place for an export.
    const QString input = record.files.value(0).path;
    const QString folder = input.startsWith(m_history.folderOf(record.id)) ? QDir::homePath() : QFileInfo(input).path();
    const QString workbookFilter = tr("Excel workbook (*.xlsx)");

    auto* dialog = new QFileDialog(m_bar->window(), tr("Export rejected rows"), folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({workbookFilter, tr("CSV file (*.csv)")});
    dialog->setDefaultSuffix(u"xlsx"_s);
    dialog->selectFile(suggestedExportName(record, dialog->defaultSuffix()));
    connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, workbookFilter](const QString& filter) {
        dialog->setDefaultSuffix(filter == workbookFilter ? u"xlsx"_s : u"csv"_s);
    });
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, record, list](const QString& path) { write(record, {.path = path, .list = list}); });
    dialog->open();
}

void RejectsExporter::write(const ImportRecord& record, const RejectExportOptions& options)
{
    showWriting();
    m_task.run(
        [history = m_history, record, options = options](const std::stop_token& stop) mutable {
            options.stop = stop;
            return std::pair(exportRejects(history, record, options),
                             RejectStore(history, record.id, options.list).hasEdits());
        },
        [this, record, list = options.list](const Result<std::pair<RejectExport, bool>>& result) {
            if (result) {
                report(result->first, result->second);
            } else {
                m_bar->showFailure(*result.failure);
                m_bar->addButton(tr("Export elsewhere…"), [this, record, list] { start(record, list); });
            }
            m_bar->addDismissButton();
        });
}

void RejectsExporter::showWriting()
{
    m_bar->showMessage(Tone::Info, tr("Exporting the rejected rows…"));
    m_bar->addButton(tr("Cancel export"), [this] {
        m_task.cancel();
        m_bar->clear();
    });
}

void RejectsExporter::report(const RejectExport& written, bool hasEdits)
{
    const QFileInfo first(written.paths.value(0));
    const int rowCount = pluralCount(written.rowCount);
    QString text = written.paths.size() == 1
        ? tr("Exported %Ln rejected row(s) to %1.", nullptr, rowCount).arg(first.fileName())
        : tr("Exported %Ln rejected row(s), to one file for each that was imported.", nullptr, rowCount);
    if (hasEdits)
        text += u' ' + tr("Your edits are included.");
    m_bar->showMessage(Tone::Success, text);
    m_bar->addButton(tr("Show in folder"),
                     [url = QUrl::fromLocalFile(first.path())] { QDesktopServices::openUrl(url); });
}

} // namespace rowferry
