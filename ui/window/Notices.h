#pragma once

#include "core/history/RejectStore.h"

#include <QWidget>

#include <functional>

namespace rowferry {

class Imports;
class MessageBar;
class RejectsExporter;

// The bars above the pages, for what concerns no page or one that is out of view.
class Notices : public QWidget
{
    Q_OBJECT

public:
    explicit Notices(Imports* imports, QWidget* parent = nullptr);

    // Good news gives way to the next, and goes when the user moves on. Bad news stays until it is dismissed.
    void showNews(const QString& text);
    void showHint(const QString& text);
    void showFailure(const Failure& failure);
    void showDecision(const QString& text, const std::function<void()>& returnToSetup);
    void exportRejects(const ImportId& id, RejectStore::List list);

    void setImportInView(const ImportId& id); // Empty when another page is shown.

signals:
    void importRequested(const rowferry::ImportId& id);
    void endedOutOfSight(const QString& title, const QString& text);

protected:
    bool event(QEvent* event) override;

private:
    void announceEnd(const ImportId& id);
    void offerResume();
    void clearNews();

    Imports* m_imports;
    MessageBar* m_importBar; // About m_subject.
    MessageBar* m_newsBar;
    MessageBar* m_exportBar;
    RejectsExporter* m_exporter;
    ImportId m_subject;
    ImportId m_inView;
};

} // namespace rowferry
