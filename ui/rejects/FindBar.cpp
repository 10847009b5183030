#include "ui/rejects/FindBar.h"

#include "core/model/Text.h"
#include "ui/common/Icons.h"
#include "ui/common/Widgets.h"
#include "ui/rejects/RejectsGrid.h"
#include "ui/rejects/RejectsModel.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace rowferry {

FindBar::FindBar(RejectsModel* model, RejectsGrid* grid, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_grid(grid)
    , m_findEdit(new QLineEdit)
    , m_replacementEdit(new QLineEdit)
    , m_wholeCellBox(new QCheckBox(tr("Whole cells only")))
    , m_oneColumnBox(new QCheckBox(tr("This column only")))
    , m_outcomeLabel((new Label)->setEliding())
{
    m_findEdit->setObjectName("findEdit");
    m_findEdit->setPlaceholderText(tr("Find"));
    m_findEdit->setAccessibleName(tr("Find"));
    m_replacementEdit->setObjectName("replacementEdit");
    m_replacementEdit->setPlaceholderText(tr("Replace with"));
    m_replacementEdit->setAccessibleName(tr("Replace with"));
    auto* findButton = new QPushButton(tr("Find next"));
    auto* replaceButton = new QPushButton(tr("Replace all"));
    m_replaceButton = replaceButton;
    auto* closeButton = new QToolButton;
    closeButton->setIcon(themedIcon("close"));
    closeButton->setAutoRaise(true);
    closeButton->setAccessibleName(tr("Close find and replace"));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_findEdit, 0, 0);
    layout->addWidget(m_replacementEdit, 1, 0);
    layout->addWidget(findButton, 0, 1);
    layout->addWidget(replaceButton, 1, 1);
    layout->addWidget(m_wholeCellBox, 0, 2);
    layout->addWidget(m_oneColumnBox, 1, 2);
    layout->addWidget(m_outcomeLabel, 1, 3, 1, 2);
    layout->addWidget(closeButton, 0, 4);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(3, 1);

    connect(m_findEdit, &QLineEdit::returnPressed, this, &FindBar::findNext);
    connect(m_findEdit, &QLineEdit::textChanged, m_outcomeLabel, &QLabel::clear);
    connect(m_replacementEdit, &QLineEdit::returnPressed, this, &FindBar::replaceAll);
    connect(findButton, &QPushButton::clicked, this, &FindBar::findNext);
    connect(replaceButton, &QPushButton::clicked, this, &FindBar::replaceAll);
    connect(closeButton, &QToolButton::clicked, this, &FindBar::dismiss);
    connect(grid, &RejectsGrid::placeChanged, this, &FindBar::followGrid);
    connect(model, &RejectsModel::edited, this, [this](int changedCells) {
        m_outcomeLabel->setText(std::exchange(m_replacing, false) ? tr("%Ln cell(s) changed.", nullptr, changedCells)
                                                                  : QString());
    });
    hide();
}

void FindBar::open()
{
    followGrid();
    show();
    m_findEdit->setFocus();
    m_findEdit->selectAll();
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else
        QWidget::keyPressEvent(event);
}

CellSearch FindBar::search() const
{
    return {m_findEdit->text(), m_wholeCellBox->isChecked()};
}

CellArea FindBar::scope() const
{
    CellArea area{m_model->ids(0, m_model->rowCount() - 1), 0,
                  m_model->columnCount() - RejectsModel::firstCellColumn - 1};
    if (m_oneColumnBox->isEnabled() && m_oneColumnBox->isChecked())
        area.firstColumn = area.lastColumn = m_grid->currentPlace().column;
    return area;
}

void FindBar::findNext()
{
    m_outcomeLabel->setText(tr("Searching…"));
    m_model->query([area = scope(), search = search(), place = m_grid->currentPlace()](
                       const RejectEditor& editor) { return editor.find(area, search, place); },
                   [this](const std::optional<CellPlace>& found) {
                       m_outcomeLabel->setText(found ? QString() : tr("Not found."));
                       if (found)
                           m_grid->goTo(*found);
                   });
}

void FindBar::replaceAll()
{
    if (!m_model->isEditable())
        return;
    m_replacing = true;
    m_outcomeLabel->setText(tr("Replacing…"));
    m_model->edit([area = scope(), search = search(), replacement = m_replacementEdit->text()](RejectEditor& editor) {
        return editor.replace({area}, search, replacement);
    });
}

void FindBar::followGrid()
{
    m_oneColumnBox->setEnabled(m_grid->currentPlace().column >= 0);
    m_replacementEdit->setEnabled(m_model->isEditable());
    m_replaceButton->setEnabled(m_model->isEditable());
}

void FindBar::dismiss()
{
    m_grid->setFocus();
    hide();
}

} // namespace rowferry
