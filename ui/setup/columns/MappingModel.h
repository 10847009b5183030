#pragma once

#include <QAbstractTableModel>

#include <memory>

namespace rowferry {

struct Preview;

// One row for each column of the table.
class MappingModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Section { NameSection, TypeSection, SourceSection, ExampleSection, StatusSection, SectionCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setPreview(std::shared_ptr<const Preview> preview);
    const std::shared_ptr<const Preview>& preview() const { return m_preview; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Preview> m_preview;
};

} // namespace rowferry
