#include "ui/window/Notices.h"

#include "core/history/ResultText.h"
#include "ui/common/MessageBar.h"
#include "ui/imports/Imports.h"
#include "ui/rejects/RejectsExporter.h"
#include "ui/result/ImportText.h"

#include <QBoxLayout>
#include <QEvent>

namespace rowferry {

Notices::Notices(Imports* imports, QWidget* parent)
    : QWidget(parent)
    , m_imports(imports)
    , m_importBar(new MessageBar)
    , m_newsBar(new MessageBar)
    , m_exportBar(new MessageBar)
    , m_exporter(new RejectsExporter(imports->history(), m_exportBar))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (MessageBar* bar : {m_importBar, m_newsBar, m_exportBar})
        layout->addWidget(bar);

    connect(imports, &Imports::firstRead, this, &Notices::offerResume);
    connect(imports, &Imports::jobEnded, this, &Notices::announceEnd);
    connect(imports, &Imports::failed, this, &Notices::showFailure);
}

void Notices::showNews(const QString& text)
{
    clearNews();
    m_newsBar->showMessage(Tone::Success, text);
    m_newsBar->addDismissButton();
}

void Notices::showHint(const QString& text)
{
    m_newsBar->showMessage(Tone::Neutral, text);
    m_newsBar->addDismissButton();
}

void Notices::showFailure(const Failure& failure)
{
    m_newsBar->showFailure(failure);
    m_newsBar->addDismissButton();
}

// Each gets a bar of its own: such an import is in no list, so this is the only way back to it.
void Notices::showDecision(const QString& text, const std::function<void()>& returnToSetup)
{
    auto* bar = new MessageBar;
    layout()->addWidget(bar);
    bar->showMessage(Tone::Question, text);
    bar->addButton(tr("Return to its set-up"), [bar, returnToSetup] {
        bar->deleteLater();
        returnToSetup();
    });
    bar->addDismissButton();
}

void Notices::exportRejects(const ImportId& id, RejectStore::List list)
{
    clearNews();
    if (const ImportEntry* entry = m_imports->find(id))
        m_exporter->start(entry->record, list);
}

void Notices::setImportInView(const ImportId& id)
{
    m_inView = id;
    clearNews();
    if (id == m_subject)
        m_importBar->clear();
}

// With nothing to say, it takes no room at all.
bool Notices::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        layout()->setContentsMargins(layout()->isEmpty() ? QMargins() : QMargins(9, 9, 9, 0));
    return QWidget::event(event);
}

void Notices::announceEnd(const ImportId& id)
{
    const ImportEntry entry = *m_imports->find(id);
    if (entry.record.status == Status::Paused || entry.record.status == Status::Cancelled)
        return; // The user's own doing.

    const std::optional<Failure> failure = entry.failure();
    const QString title = tr("%1: %2", "a file and how its import ended")
                              .arg(filesText(entry.record), failure ? statusText(Status::Failed) : headingText(entry));
    if (!isActiveWindow()) {
        const ImportRecord& record = entry.record;
        const QString counts = record.undoCounts ? undoCountsText(*record.undoCounts) : countsText(record.counts());
        emit endedOutOfSight(title, failure ? failure->message : counts);
    }
    if (id == m_inView)
        return;
    m_subject = id;
    m_importBar->showMessage(failure ? Tone::Error : entry.tone(), title);
    m_importBar->addButton(tr("Show result"), [this, id] { emit importRequested(id); });
    m_importBar->addDismissButton();
}

void Notices::offerResume()
{
    for (const ImportId& id : m_imports->ids()) {
        const ImportEntry& entry = *m_imports->find(id);
        if (entry.record.status != Status::Interrupted || entry.obstacleTo(Job::Kind::Resume))
            continue;
        m_subject = id;
        m_importBar->showMessage(Tone::Warning,
                                 tr("The import of %1 into %2 was interrupted. It can go on from where it stopped.")
                                     .arg(filesText(entry.record), tablesText(entry.record)));
        m_importBar->addButton(tr("Resume"), [this, id] {
            m_imports->run({Job::Kind::Resume, id});
            emit importRequested(id);
        });
        m_importBar->addDismissButton();
        return;
    }
}

void Notices::clearNews()
{
    for (MessageBar* bar : {m_newsBar, m_exportBar}) {
        if (bar->tone() == Tone::Success || bar->tone() == Tone::Neutral)
            bar->clear();
    }
}

} // namespace rowferry
