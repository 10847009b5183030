#include "ui/rejects/RejectsDelegate.h"

#include "ui/rejects/RejectsModel.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>

namespace rowferry {

QStringList RejectsDelegate::namesFor(const QModelIndex& index) const
{
    return m_names.value(index.column() - RejectsModel::firstCellColumn);
}

QWidget* RejectsDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const
{
    if (!index.data(Qt::EditRole).isValid()) // Not read yet.
        return nullptr;
    auto* editor = new QLineEdit(parent);
    editor->setMaxLength(std::numeric_limits<int>::max());
    editor->setText(index.data(Qt::EditRole).toString());
    editor->selectAll();
    editor->setAccessibleName(index.model()->headerData(index.column(), Qt::Horizontal).toString());

    const QStringList names = namesFor(index);
    if (names.isEmpty())
        return editor;
    auto* completer = new QCompleter(names, editor);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    completer->setMaxVisibleItems(10);
    completer->popup()->setMinimumWidth(editor->fontMetrics().averageCharWidth() * 28);
    editor->setCompleter(completer);
    auto* self = const_cast<RejectsDelegate*>(this);
    connect(completer, qOverload<const QString&>(&QCompleter::activated), self, [self, editor](const QString& name) {
        editor->setText(name);
        emit self->commitData(editor);
        emit self->closeEditor(editor, SubmitModelCache);
    });
    QTimer::singleShot(0, editor, [editor, completer] {
        if (editor->isVisible() && !editor->isModified())
            completer->complete();
    });
    return editor;
}

// The editor has its text from the start. A page that is read again meanwhile must not wipe out what is being typed.
void RejectsDelegate::setEditorData(QWidget*, const QModelIndex&) const {}

void RejectsDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const
{
    const QString text = static_cast<QLineEdit*>(editor)->text();
    if (text != index.data(Qt::EditRole).toString())
        model->setData(index, text);
}

void RejectsDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                           const QModelIndex&) const
{
    editor->setGeometry(option.rect);
}

bool RejectsDelegate::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            // At once, where Qt would wait for the next turn of the event loop and let a fast typist's key slip in.
            auto* editor = static_cast<QWidget*>(watched);
            emit commitData(editor);
            emit closeEditor(editor, SubmitModelCache);
            return true;
        }
    }
    return QStyledItemDelegate::eventFilter(watched, event);
}

} // namespace rowferry
