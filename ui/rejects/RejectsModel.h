#pragma once

#include "core/engine/RejectEditor.h"
#include "ui/common/Background.h"

#include <QAbstractTableModel>
#include <QCache>
#include <QIcon>

namespace rowferry {

// The rejected rows of one file: the reason, then the cells. The row header is the line.
//
// Only the ids are all in memory. Rows are read a page at a time when a view asks for them, and are blank until then.
// After a change, a page keeps showing what it had until it has been read again, so nothing flickers.
class RejectsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    static constexpr int reasonColumn = 0;
    static constexpr int firstCellColumn = 1;

    struct Source
    {
        ImportId id;
        RejectStore::List list = RejectStore::List::Import;
        int fileIndex = 0;
        QStringList columns;

        bool operator==(const Source&) const = default;
    };

    explicit RejectsModel(History history, QObject* parent = nullptr);

    void setSource(const Source& source); // Clears the filter, and what can be undone.
    void setFilter(const RejectStore::Filter& filter);
    void setEditable(bool editable) { m_editable = editable; }
    void reload(); // Since rows have come or gone.

    const Source& source() const { return m_source; }
    bool isEditable() const { return m_editable; }
    bool isEditing() const { return m_openEdits > 0; }
    bool isListing() const { return m_listTask.isRunning(); }

    const RejectedRow* rowAt(int row) const; // Null until it has been read, which this call asks for.
    int rowOf(qint64 id) const; // -1 if it is not listed.
    qint64 idAt(int row) const { return m_ids.at(row); }
    std::vector<qint64> ids(int firstRow, int lastRow) const;

    // Both run in the background, after all that was asked for earlier.
    void edit(std::function<qint64(RejectEditor&)> command);
    template <typename Query, typename Done>
    void query(Query query, Done done)
    {
        m_editTask.run([editor = m_editor, query = std::move(query)] { return query(std::as_const(*editor)); },
                       [this, done = std::move(done)](const auto& result) {
                           if (result)
                               done(*result);
                           else
                               emit failed(*result.failure);
                       });
    }

    bool canUndo() const { return m_canUndo || isEditing(); }
    bool canRedo() const { return m_canRedo; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void pageRead();
    void editStarted();
    void edited(qint64 changedCells);
    void failed(const rowferry::Failure& failure);

private:
    struct Page
    {
        QHash<qint64, RejectedRow> rows;
        int version = 0;
    };

    QVariant cellData(const RejectedRow& row, int column, int role) const;
    void setIds(std::vector<qint64> ids);
    void want(int pageIndex) const;
    void readWantedPage();
    void takePage(int pageIndex, Page page);
    void announce(int firstRow, int lastRow);

    History m_history;
    Source m_source;
    RejectStore::Filter m_filter;
    bool m_editable = false;
    QIcon m_failingIcon;
    QIcon m_editedIcon;

    std::vector<qint64> m_ids;
    int m_cellCount = 0; // More than the file has columns, once a row with too many cells has been seen.
    QCache<int, Page> m_pages;
    mutable QList<int> m_wantedPages; // The latest last.
    int m_version = 0; // A page with another is out of date.

    std::shared_ptr<RejectEditor> m_editor;
    int m_openEdits = 0;
    bool m_canUndo = false;
    bool m_canRedo = false;

    BackgroundTask m_listTask;
    BackgroundTask m_pageTask;
    BackgroundTask m_editTask{BackgroundTask::Policy::InOrder};
};

} // namespace rowferry
