#include "ui/setup/ImportBar.h"

#include "core/model/Text.h"
#include "ui/common/Icons.h"
#include "ui/common/Widgets.h"
#include "ui/setup/controls/Controls.h"
#include "ui/setup/state/Setup.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>

namespace rowferry {
namespace {

// %1 is the table and %2 the database. The lists are in the order of Mode.
QString mainSentence(Mode mode, bool createsTable, std::optional<qint64> rowCount)
{
    const bool isCounted = rowCount.has_value();
    const int count = pluralCount(rowCount.value_or(0));
    if (createsTable && mode != Mode::Update && mode != Mode::Delete) {
        return isCounted ? ImportBar::tr("Creates the table %1 on %2 and adds %Ln row(s).", nullptr, count)
                         : ImportBar::tr("Creates the table %1 on %2 and adds the file's rows.");
    }
    const QStringList counted{
        ImportBar::tr("Adds %Ln row(s) to %1 on %2.", nullptr, count),
        ImportBar::tr("Adds up to %Ln row(s) to %1 on %2, skipping any that exist.", nullptr, count),
        ImportBar::tr("Adds or updates %Ln row(s) in %1 on %2.", nullptr, count),
        ImportBar::tr("Updates up to %Ln row(s) in %1 on %2.", nullptr, count),
        ImportBar::tr("Deletes up to %Ln row(s) from %1 on %2.", nullptr, count),
        ImportBar::tr("Replaces everything in %1 on %2 with %Ln row(s).", nullptr, count)};
    const QStringList uncounted{ImportBar::tr("Adds the file's rows to %1 on %2."),
                                ImportBar::tr("Adds the file's rows to %1 on %2, skipping any that exist."),
                                ImportBar::tr("Adds or updates the file's rows in %1 on %2."),
                                ImportBar::tr("Updates the matching rows in %1 on %2."),
                                ImportBar::tr("Deletes the matching rows from %1 on %2."),
                                ImportBar::tr("Replaces everything in %1 on %2 with the file's rows.")};
    return (isCounted ? counted : uncounted)[static_cast<int>(mode)];
}

QStringList columnsLeftAlone(const Plan& plan)
{
    QStringList names;
    for (int index = 0; index < plan.table.columns.size(); ++index) {
        const Column& column = plan.table.columns[index];
        const bool isPlanned = std::ranges::binary_search(plan.columns, index, {}, &PlannedColumn::columnIndex);
        if (!isPlanned && !column.generatedId && !column.computed && !column.changesOnUpdate)
            names.append(column.name);
    }
    return names;
}

QStringList sentencesAboutRejects(const Profile& profile, const Preview& preview)
{
    const QList<RowOutcome>& rows = preview.outcome.rows;
    const int count = pluralCount(std::ranges::count(rows, Outcome::Rejected, &RowOutcome::outcome));
    if (count == 0)
        return {};
    QStringList sentences{
        preview.sample->isWholeFile
            ? ImportBar::tr("%Ln of them would be rejected.", nullptr, count)
            : ImportBar::tr("%Ln of the first %1 rows would be rejected.", nullptr, count).arg(countText(rows.size()))};
    if (const std::optional<qint64> limit = profile.rejectLimit(); limit && count > *limit)
        sentences.append(ImportBar::tr("That is more than Options allows, so the import would stop."));
    return sentences;
}

QString sentenceForOneFile(const Setup& setup, const Preview& preview)
{
    const Profile& profile = setup.draft.profile();
    const Plan& plan = preview.plan;
    const bool isFiltered = !profile.filters.isEmpty();
    QStringList sentences{
        mainSentence(profile.mode, plan.createsTable, isFiltered ? std::nullopt : setup.previewer.recordCount())
            .arg(plan.table.name.display(), setup.link.chosen().label)};
    sentences += sentencesAboutRejects(profile, preview);
    if (isFiltered)
        sentences.append(ImportBar::tr("Skips the rows that the filter leaves out."));
    const bool updates = profile.mode == Mode::Upsert || profile.mode == Mode::Update;
    if (const QStringList untouched = updates ? columnsLeftAlone(plan) : QStringList(); !untouched.isEmpty())
        sentences.append(ImportBar::tr("Leaves %1 alone.").arg(listInWords(untouched)));
    if (profile.atomic)
        sentences.append(ImportBar::tr("All or nothing."));
    if (!preview.isFinal)
        sentences.append(ImportBar::tr("Checking the rest of the file…"));
    return sentences.join(u' ');
}

} // namespace

ImportBar::ImportBar(Setup& setup, QWidget* parent)
    : QWidget(parent)
    , m_setup(setup)
    , m_importAction(new QAction(tr("&Import"), this))
    , m_trialRunAction(new QAction(themedIcon("trial"), tr("&Trial run"), this))
    , m_sentenceLabel(named(new Label, u"sentenceLabel"_s)->setWrapping())
    , m_undoBox(named(new QCheckBox(tr("Allow &undo")), u"allowUndoBox"_s))
    , m_importButton(named(new MainButton(tr("Import")), u"importButton"_s))
{
    auto* trialButton = named(new QPushButton(tr("Trial run")), u"trialRunButton"_s);
    trialButton->setToolTip(plainToolTip(
        tr("Imports the whole file and then takes it back, so nothing is saved. While it runs it holds locks on the "
           "table, and it may use up ids.")));
    m_importButton->setMinimumSize(m_importButton->sizeHint() + QSize(32, 4));
    trialButton->setMinimumHeight(m_importButton->minimumHeight());
    for (const auto& [button, action] : {std::pair<QPushButton*, QAction*>{trialButton, m_trialRunAction},
                                         std::pair<QPushButton*, QAction*>{m_importButton, m_importAction}}) {
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    }

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(m_sentenceLabel, 1);
    layout->addWidget(m_undoBox);
    layout->addWidget(trialButton);
    layout->addWidget(m_importButton);

    connect(m_undoBox, &QCheckBox::clicked, this, [this](bool isOn) { m_setup.draft.allowsUndo = isOn; });
    connect(&setup, &Setup::changed, this, &ImportBar::refresh);
}

void ImportBar::focusImportButton()
{
    m_importButton->setFocus();
}

QString ImportBar::sentence() const
{
    const QList<DraftFile>& files = m_setup.draft.files();
    if (m_setup.failure() || m_setup.link.state() != DatabaseLink::State::Open)
        return {};

    qsizetype questionCount = 0;
    QStringList tables;
    for (int index = 0; index < files.size(); ++index) {
        questionCount += std::max<qsizetype>(m_setup.questions(index).size(), m_setup.needsUser(index));
        tables.append(files[index].profile.table);
    }
    if (questionCount > 0)
        return tr("%Ln question(s) to answer", nullptr, static_cast<int>(questionCount));
    if (files.size() > 1) {
        tables.removeDuplicates();
        return tr("Imports %Ln file(s) into %1 on %2.", nullptr, static_cast<int>(files.size()))
            .arg(listInWords(tables), m_setup.link.chosen().label);
    }
    const std::shared_ptr<const Preview> preview = m_setup.previewer.preview();
    return preview ? sentenceForOneFile(m_setup, *preview) : QString();
}

void ImportBar::refresh()
{
    m_sentenceLabel->setText(sentence());
    const bool isUsable = !m_setup.draft.files().isEmpty() && !m_setup.isStarting();
    m_importAction->setEnabled(isUsable);
    m_trialRunAction->setEnabled(isUsable);

    const std::optional<QString> obstacle = m_setup.undoObstacle();
    m_undoBox->setEnabled(!obstacle);
    m_undoBox->setChecked(!obstacle && m_setup.draft.allowsUndo);
    m_undoBox->setToolTip(plainToolTip(obstacle.value_or(tr("Keeps what is needed to take this import back later."))));
}

} // namespace rowferry
