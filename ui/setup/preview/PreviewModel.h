#pragma once

#include "core/engine/preview/Preview.h"

#include <QAbstractTableModel>

namespace rowferry {

struct ColumnFacts;
struct GridCell;

// The first rows of a file, as it has them or as they will be stored, numbered by its lines.
class PreviewModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    static constexpr int IsChangedRole = Qt::UserRole;

    struct Content
    {
        std::shared_ptr<const FileSample> sample;
        std::shared_ptr<const Preview> preview; // Of that sample, once there is a table.
        bool showsStored = false;
        bool showsProblemsOnly = false;

        bool operator==(const Content&) const = default;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setContent(const Content& content);
    const Content& content() const { return m_content; }

    int titleRowCount() const { return m_titleRowCount; } // They come first, with their text in the first column.
    qint64 lineOf(int row) const;
    bool isProblem(const QModelIndex& index) const;
    std::optional<int> sectionOfTableColumn(int columnIndex) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    RowOutcome outcomeOf(qsizetype recordIndex) const;
    std::vector<ColumnFacts> columnsAt(int section) const;
    GridCell cellAt(qsizetype recordIndex, int section) const;
    void explain(GridCell& cell, qsizetype recordIndex, int section) const;

    Content m_content;
    int m_titleRowCount = 0;
    QList<qsizetype> m_recordIndexes;
    QStringList m_headers;
    QList<QList<int>> m_tableColumns; // Those that each section shows or feeds.
};

} // namespace rowferry
