#pragma once

#include <QStyledItemDelegate>

namespace rowferry {

// Edits a cell in place. In a lookup's column, it offers the valid names.
class RejectsDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setNames(const QHash<int, QStringList>& namesByFileColumn) { m_names = namesByFileColumn; }
    QStringList namesFor(const QModelIndex& index) const;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QHash<int, QStringList> m_names;
};

} // namespace rowferry
