#include "ui/setup/columns/ColumnPanel.h"

#include "core/mapping/TypeInWords.h"
#include "core/model/Text.h"
#include "ui/common/Widgets.h"
#include "ui/setup/columns/ColumnFacts.h"
#include "ui/setup/columns/MappingEdits.h"
#include "ui/setup/controls/Controls.h"
#include "ui/setup/state/Setup.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QScrollBar>

namespace rowferry {

ColumnPanel::ColumnPanel(Setup& setup, QWidget* parent)
    : QFrame(parent)
    , m_setup(setup)
    , m_titleLabel(named(new Label, u"columnTitleLabel"_s)->setHeading(1.1)->setEliding())
    , m_typeLabel(named(new Label, u"columnTypeLabel"_s)->setTone(Tone::Neutral)->setWrapping())
    , m_scrollArea(named(new QScrollArea, u"columnFields"_s, tr("Settings of the selected column")))
    , m_examplesPane(new QWidget)
    , m_examplesTitle((new Label(tr("Examples")))->setHeading())
    , m_problemsTitle((new Label)->setHeading()->setTone(Tone::Error)->setWrapping())
    , m_problemLabel(named(new Label, u"columnProblemLabel"_s)->setWrapping())
{
    constexpr int exampleCount = 3;
    setFrameShape(QFrame::StyledPanel);
    setMinimumWidth(fontMetrics().averageCharWidth() * 36);
    m_scrollArea->setFrameShape(QFrame::NoFrame);
    m_scrollArea->setWidgetResizable(true);
    m_scrollArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scrollArea->setFocusPolicy(Qt::ClickFocus);

    auto* heading = new QVBoxLayout;
    heading->setContentsMargins(9, 7, 9, 2);
    heading->setSpacing(1);
    heading->addWidget(m_titleLabel);
    heading->addWidget(m_typeLabel);

    m_examplesPane->setBackgroundRole(QPalette::Base);
    m_examplesPane->setAutoFillBackground(true);
    auto* examples = new QVBoxLayout(m_examplesPane);
    examples->setContentsMargins(9, 6, 9, 6);
    examples->setSpacing(2);
    examples->addWidget(m_examplesTitle);
    for (int index = 0; index < exampleCount; ++index)
        examples->addWidget(m_exampleLabels.emplace_back((new Label)->setEliding()));
    m_problemsTitle->setContentsMargins(0, 3, 0, 0);
    examples->addWidget(m_problemsTitle);
    examples->addWidget(m_problemLabel);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(m_scrollArea, 1);
    layout->addWidget(m_examplesPane);
    connect(&setup, &Setup::changed, this, &ColumnPanel::refresh);
}

void ColumnPanel::showColumn(int columnIndex)
{
    m_columnIndex = columnIndex;
    refresh();
}

void ColumnPanel::followInTabOrder(QWidget* previous)
{
    setTabOrder(previous, m_scrollArea);
}

void ColumnPanel::focusField(const QString& objectName)
{
    QWidget* field =
        m_shown && !objectName.isEmpty() ? m_scrollArea->widget()->findChild<QWidget*>(objectName) : nullptr;
    if (!field)
        return;
    field->setFocus(Qt::TabFocusReason);
    // The new fields have no places until the layout has run.
    QMetaObject::invokeMethod(
        field, [this, field] { m_scrollArea->ensureWidgetVisible(field); }, Qt::QueuedConnection);
}

ColumnFormState ColumnPanel::stateOf(const ColumnFacts& facts) const
{
    const Plan& plan = facts.preview.plan;
    const Mode mode = m_setup.draft.profile().mode;
    ColumnFormState state{.mapping = m_setup.draft.mapping(facts.column.name),
                          .fileColumns = plan.fileColumns,
                          .isInNewTable = plan.createsTable,
                          .isUpdated = (mode == Mode::Upsert || mode == Mode::Update) && !facts.isKey,
                          .kind = facts.planned ? facts.planned->type.kind : facts.column.type.kind,
                          .suggestedSource = facts.suggestedSource};
    // The draft is ahead of the preview.
    const ColumnMapping& mapping = state.mapping;
    state.isMapped = !mapping.leftOut && (facts.isMapped() || mapping.fixedValue || !mapping.sources.isEmpty());
    if (facts.lookupOffer) {
        state.offeredLookup = facts.lookupOffer->lookup;
        state.matchColumns = facts.lookupOffer->matchColumns;
        state.canCreateMissing = facts.lookupOffer->canCreateMissing;
    }
    return state;
}

ColumnForm ColumnPanel::formFor(const ColumnFacts& facts)
{
    const QString column = facts.column.name;
    ColumnForm form{.state = stateOf(facts)};
    if (facts.planned && facts.planned->sourceIndexes.size() == 1)
        form.sampleTexts = distinctTexts(*facts.preview.sample, facts.planned->sourceIndexes.first(), 100);
    form.update = [this, column](const ColumnForm::Change& change) {
        const QScopedValueRollback keepsFields(m_keepsFields, true);
        m_setup.draft.editMapping(column, change);
    };
    form.restructure = [this, column](const ColumnForm::Change& change, const QString& fieldName) {
        m_setup.draft.editMapping(column, change);
        focusField(fieldName);
    };
    form.setSources = [this, column](const QStringList& sources) {
        const std::shared_ptr<const Preview> preview = m_setup.previewer.preview();
        m_setup.draft.edit([&](Profile& profile) { setColumnSource(profile, preview->plan, column, {sources}); });
    };
    form.rename = [this, column](const QString& newName) { return rename(column, newName); };
    return form;
}

std::optional<QString> ColumnPanel::rename(const QString& column, const QString& newName)
{
    const std::shared_ptr<const Preview> preview = m_setup.previewer.preview();
    if (!preview || newName == column)
        return std::nullopt;
    if (newName.isEmpty())
        return tr("A column needs a name.");
    if (newName.compare(column, Qt::CaseInsensitive) != 0 && hasColumnNamed(preview->plan, newName))
        return tr("Another column is named \"%1\".").arg(newName);

    const QScopedValueRollback keepsFields(m_keepsFields, true);
    m_setup.draft.edit([&](Profile& profile) { renameNewColumn(profile, preview->plan, column, newName); });
    return std::nullopt;
}

void ColumnPanel::replaceFields(const ColumnForm* form)
{
    QWidget* former = m_scrollArea->widget();
    const QWidget* focused = window()->focusWidget();
    const bool hadFocus = former && former->isAncestorOf(focused);
    const QString focusedName = hadFocus ? focused->objectName() : QString();
    const int scrolled = m_scrollArea->verticalScrollBar()->value();
    if (hadFocus)
        m_scrollArea->setFocus();
    if (former) {
        // One of its own signals may have led here.
        m_scrollArea->takeWidget()->setParent(this);
        former->deleteLater();
    }

    auto* fields = new QWidget;
    auto* layout = new QVBoxLayout(fields);
    layout->setContentsMargins(9, 6, 9, 6);
    layout->setSpacing(4);
    if (form)
        addSourceFields(layout, *form);
    if (form && form->state.isMapped)
        addStepFields(layout, *form);
    layout->addStretch();
    m_scrollArea->setWidget(fields);
    insertInTabOrder(m_scrollArea, fields);
    m_scrollArea->verticalScrollBar()->setValue(scrolled);
    focusField(focusedName);
}

void ColumnPanel::showExamples(const ColumnFacts* facts)
{
    const bool isMapped = facts && facts->isMapped();
    const QList<qsizetype> examples = isMapped ? facts->exampleRecords(m_exampleLabels.size()) : QList<qsizetype>();
    const QList<qsizetype> failing = isMapped ? facts->failingRecords() : QList<qsizetype>();
    m_examplesPane->setVisible(!examples.isEmpty() || !failing.isEmpty());
    m_examplesTitle->setVisible(!examples.isEmpty());
    for (qsizetype index = 0; index < m_exampleLabels.size(); ++index) {
        m_exampleLabels[index]->setVisible(index < examples.size());
        if (index < examples.size())
            m_exampleLabels[index]->setText(facts->beforeAndAfter(examples[index]));
    }
    m_problemsTitle->setVisible(!failing.isEmpty());
    m_problemLabel->setVisible(!failing.isEmpty());
    if (failing.isEmpty())
        return;
    m_problemsTitle->setText(facts->problemSummary());
    m_problemLabel->setText(describe({.message = facts->cells[failing.first()].text},
                                     facts->preview.sample->records[failing.first()].line, {}));
}

void ColumnPanel::refresh()
{
    const std::shared_ptr<const Preview> preview = m_setup.previewer.preview();
    if (!preview || m_columnIndex < 0 || m_columnIndex >= preview->plan.table.columns.size()) {
        m_titleLabel->hide();
        m_typeLabel->setText(tr("Select a column to clean up its values or give it rules."));
        showExamples(nullptr);
        if (std::exchange(m_shown, std::nullopt))
            replaceFields(nullptr);
        return;
    }

    const ColumnFacts facts(*preview, m_columnIndex);
    const bool hasReason = facts.planned && !facts.planned->typeReason.isEmpty();
    m_titleLabel->setText(facts.column.name);
    m_titleLabel->show();
    m_typeLabel->setText(hasReason ? facts.planned->typeReason : typeInWords(facts.column.type));
    showExamples(&facts);
    const ColumnFormState state = stateOf(facts);
    if (std::exchange(m_shown, state) != state && !m_keepsFields) {
        const ColumnForm form = formFor(facts);
        replaceFields(&form);
    }
}

} // namespace rowferry
