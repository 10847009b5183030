#include "ui/setup/destination/OptionsDialog.h"

#include "core/mapping/profile/ShellCommand.h"
#include "core/model/Text.h"
#include "ui/common/Icons.h"
#include "ui/common/MessageBar.h"
#include "ui/common/Widgets.h"
#include "ui/setup/controls/Controls.h"
#include "ui/setup/state/Setup.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace rowferry {
namespace {

// A whole number of up to so many digits. Left empty, it shows what then applies.
QLineEdit* numberEdit(const QString& objectName, std::optional<qint64> value, int maxDigits, const QString& unsetText)
{
    auto* edit = named(new QLineEdit(value ? QString::number(*value) : QString()), objectName);
    edit->setPlaceholderText(unsetText);
    edit->setValidator(new QRegularExpressionValidator(QRegularExpression(u"[0-9]{0,%1}"_s.arg(maxDigits)), edit));
    return edit;
}

template <typename Number>
std::optional<Number> numberIn(const QLineEdit* edit, qint64 least)
{
    const qint64 number = edit->text().toLongLong();
    return edit->text().isEmpty() || number < least ? std::nullopt : std::optional(Number(number));
}

} // namespace

OptionsDialog::OptionsDialog(Setup& setup, QWidget* parent)
    : QDialog(parent)
    , m_setup(setup)
    , m_messageBar(named(new MessageBar, u"optionsMessage"_s))
{
    setWindowTitle(tr("Options"));
    setMinimumWidth(fontMetrics().averageCharWidth() * 80);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(rejectsGroup());
    layout->addWidget(filterGroup());
    layout->addWidget(loadGroup());
    layout->addWidget(m_messageBar);
    layout->addStretch();
    QDialogButtonBox* buttons = dialogButtons(this, tr("Apply"), [this] { apply(); });
    layout->addWidget(buttons);

    QPushButton* copyButton =
        named(buttons->addButton(tr("&Copy as command"), QDialogButtonBox::ResetRole), u"copyCommandButton"_s);
    copyButton->setIcon(themedIcon("copy"));
    copyButton->setToolTip(tr("A line that runs this import from a scheduler or a script."));
    copyButton->setEnabled(!setup.link.chosen().database.isEmpty() && !setup.draft.profile().table.isEmpty());
    connect(copyButton, &QPushButton::clicked, this, &OptionsDialog::copyCommand);
    for (const RowFilter& filter : setup.draft.profile().filters)
        addFilterRow(filter);
    m_atomicBox->setFocus();
}

QWidget* OptionsDialog::rejectsGroup()
{
    const Profile& profile = m_setup.draft.profile();
    m_atomicBox =
        named(new QCheckBox(tr("&All or nothing: save no row unless the whole import succeeds")), u"atomicBox"_s);
    m_atomicBox->setChecked(profile.atomic);
    m_rejectLimitEdit = numberEdit(u"rejectLimitEdit"_s, profile.maxRejects, 12, {});
    const auto showDefaultLimit = [this, replaces = profile.mode == Mode::Replace] {
        m_rejectLimitEdit->setPlaceholderText(replaces || m_atomicBox->isChecked() ? tr("None", "rejected rows")
                                                                                   : tr("Any number"));
    };
    showDefaultLimit();
    connect(m_atomicBox, &QCheckBox::toggled, this, showDefaultLimit);

    auto* group = new QGroupBox(tr("When rows are rejected"));
    auto* form = new QFormLayout(group);
    form->addRow(m_atomicBox);
    form->addRow(tr("&Rejected rows allowed before the import stops:"), m_rejectLimitEdit);
    return group;
}

QWidget* OptionsDialog::filterGroup()
{
    auto* addButton = named(new QPushButton(themedIcon("add"), tr("Add a con&dition")), u"addFilterButton"_s);
    addButton->setAutoDefault(false);
    addButton->setEnabled(m_setup.previewer.sample() != nullptr);
    connect(addButton, &QPushButton::clicked, this, [this] { addFilterRow({}); });
    auto* hint = new Label(tr("Other rows are skipped. Conditions on the same column are alternatives."));

    auto* group = new QGroupBox(tr("Import only the rows where"));
    auto* layout = new QVBoxLayout(group);
    m_filterRows = new QVBoxLayout;
    layout->addLayout(m_filterRows);
    auto* lastLine = new QHBoxLayout;
    layout->addLayout(lastLine);
    lastLine->addWidget(addButton);
    lastLine->addWidget(hint->setTone(Tone::Neutral)->setWrapping(), 1);
    return group;
}

QWidget* OptionsDialog::loadGroup()
{
    const LoadOptions& load = m_setup.draft.load;
    const std::optional<qint64> timeout =
        load.statementTimeout ? std::optional<qint64>(load.statementTimeout->count()) : std::nullopt;
    m_workersEdit = numberEdit(u"workersEdit"_s, load.workers, 2, tr("Automatic"));
    m_connectionsEdit = numberEdit(u"connectionsEdit"_s, load.connections, 2, tr("Automatic"));
    m_chunkRowsEdit = numberEdit(u"chunkRowsEdit"_s, load.chunkRows, 9, tr("Automatic"));
    m_speedLimitEdit = numberEdit(u"speedLimitEdit"_s, load.maxRowsPerSecond, 9, tr("No limit"));
    m_retriesEdit = numberEdit(u"retriesEdit"_s, load.retries, 3, tr("None", "attempts"));
    m_timeoutEdit = numberEdit(u"timeoutEdit"_s, timeout, 9, tr("No limit"));
    m_portableBox = named(new QCheckBox(tr("Use only standard SQL, which is s&lower")), u"portableBox"_s);
    m_portableBox->setChecked(load.portable);

    auto* group = new QGroupBox(tr("How hard to work (the result is the same)"));
    auto* form = new QFormLayout(group);
    form->addRow(tr("&Processor cores:"), m_workersEdit);
    form->addRow(tr("Co&nnections to the database:"), m_connectionsEdit);
    form->addRow(tr("Rows to &save at a time:"), m_chunkRowsEdit);
    form->addRow(tr("&Most rows a second:"), m_speedLimitEdit);
    form->addRow(tr("&Tries after a lost connection:"), m_retriesEdit);
    form->addRow(tr("Seconds to &wait for the database:"), m_timeoutEdit);
    form->addRow(m_portableBox);
    return group;
}

void OptionsDialog::addFilterRow(const RowFilter& filter)
{
    const std::shared_ptr<const FileSample> sample = m_setup.previewer.sample();
    auto* sourceBox = named(new ComboBox, u"filterSourceBox"_s, tr("Column of the file"));
    sourceBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    sourceBox->addItems(sample ? sample->info.columns : QStringList());
    if (!filter.source.isEmpty() && sourceBox->findText(filter.source) < 0)
        sourceBox->addItem(filter.source);
    sourceBox->setCurrentText(filter.source);

    auto* textBox = named(new ComboBox, u"filterTextBox"_s, tr("Text of the cell"));
    textBox->setEditable(true);
    textBox->setCompleter(nullptr);
    textBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto offerTexts = [sample, textBox](int columnIndex) {
        textBox->clear();
        textBox->addItems(sample ? distinctTexts(*sample, columnIndex, 50) : QStringList());
    };
    offerTexts(sourceBox->currentIndex());
    if (!filter.source.isEmpty())
        textBox->setEditText(filter.text);
    connect(sourceBox, &QComboBox::currentIndexChanged, textBox, offerTexts);

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(sourceBox, 1);
    layout->addWidget(new Label(tr("is", "between a column and a text")));
    layout->addWidget(textBox, 1);
    layout->addWidget(iconButton("delete", u"removeFilterButton"_s, tr("Remove this condition"), [this, row] {
        m_filterRows->removeWidget(row);
        row->deleteLater();
    }));
    const int count = m_filterRows->count();
    QWidget* previous = count > 0
        ? m_filterRows->itemAt(count - 1)->widget()->findChild<QWidget*>("removeFilterButton"_L1)
        : m_rejectLimitEdit;
    m_filterRows->addWidget(row);
    insertInTabOrder(previous, row);
    row->show();
    sourceBox->setFocus();
}

ImportRequest OptionsDialog::enteredRequest() const
{
    ImportRequest request = m_setup.request(false);
    request.load = {.workers = numberIn<int>(m_workersEdit, 1),
                    .connections = numberIn<int>(m_connectionsEdit, 1),
                    .chunkRows = numberIn<qint64>(m_chunkRowsEdit, 1),
                    .maxRowsPerSecond = numberIn<qint64>(m_speedLimitEdit, 1),
                    .retries = m_retriesEdit->text().toInt(),
                    .statementTimeout = numberIn<std::chrono::seconds>(m_timeoutEdit, 1),
                    .portable = m_portableBox->isChecked()};
    for (InputFile& file : request.files) {
        file.profile.atomic = m_atomicBox->isChecked();
        file.profile.maxRejects = numberIn<qint64>(m_rejectLimitEdit, 0);
    }

    QList<RowFilter>& filters = request.files[m_setup.draft.currentIndex()].profile.filters;
    filters.clear();
    for (int index = 0; index < m_filterRows->count(); ++index) {
        const QList<QComboBox*> boxes = m_filterRows->itemAt(index)->widget()->findChildren<QComboBox*>();
        filters.append({boxes.first()->currentText(), boxes.last()->currentText()});
    }
    return request;
}

void OptionsDialog::apply()
{
    const ImportRequest request = enteredRequest();
    m_setup.draft.load = request.load;
    m_setup.draft.editAllFiles(
        [entered = request.files.begin()](DraftFile& file) mutable { file.profile = (entered++)->profile; });
    accept();
}

void OptionsDialog::copyCommand()
{
    m_commandTask.run([request = enteredRequest()] { return shellCommand(request); },
                      [this](const Result<QString>& command) {
                          if (!command) {
                              m_messageBar->showFailure(*command.failure);
                              return;
                          }
                          QApplication::clipboard()->setText(*command);
                          m_messageBar->showMessage(Tone::Success, tr("The command is copied. It holds no password."),
                                                    *command);
                      });
}

} // namespace rowferry
