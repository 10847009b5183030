#pragma once

#include "core/engine/ExportRejects.h"
#include "ui/common/Background.h"

#include <QObject>

namespace rowferry {

class MessageBar;

// Asks where the rejected rows should go, writes them, and reports in a bar. The user may look elsewhere meanwhile.
class RejectsExporter : public QObject
{
    Q_OBJECT

public:
    RejectsExporter(History history, MessageBar* bar);

    void start(const ImportRecord& record, RejectStore::List list);

private:
    void write(const ImportRecord& record, const RejectExportOptions& options);
    void showWriting();
    void report(const RejectExport& written, bool hasEdits);

    History m_history;
    MessageBar* m_bar;
    BackgroundTask m_task;
};

} // namespace rowferry
