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
#include <QSpinBox>
#include <QToolButton>

namespace rowferry {
namespace {

constexpr int largestCount = std::numeric_limits<int>::max();

// One step below `least`, it reads `unsetText` and stands for no value.
QSpinBox* optionalBox(const QString& objectName, std::optional<qint64> value, int least, int most,
                      const QString& unsetText)
{
    auto* box = named(new QSpinBox, objectName);
    makeWheelProof(box);
    box->setRange(least - 1, most);
    box->setGroupSeparatorShown(true);
    box->setSpecialValueText(unsetText);
    box->setValue(static_cast<int>(std::min<qint64>(value.value_or(least - 1), most)));
    return box;
}

template <typename Number>
std::optional<Number> optionalValue(const QSpinBox* box)
{
    return box->value() == box->minimum() ? std::nullopt : std::optional(Number(box->value()));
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
    m_rejectLimitBox = optionalBox(u"rejectLimitBox"_s, profile.maxRejects, 0, largestCount, {});
    const auto showDefaultLimit = [this, replaces = profile.mode == Mode::Replace] {
        m_rejectLimitBox->setSpecialValueText(replaces || m_atomicBox->isChecked() ? tr("None") : tr("Any number"));
    };
    showDefaultLimit();
    connect(m_atomicBox, &QCheckBox::toggled, this, showDefaultLimit);

    auto* group = new QGroupBox(tr("When rows are rejected"));
    auto* form = new QFormLayout(group);
    form->addRow(m_atomicBox);
    form->addRow(tr("&Rejected rows allowed before the import stops:"), m_rejectLimitBox);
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
    m_workersBox = optionalBox(u"workersBox"_s, load.workers, 1, 256, tr("Automatic"));
    m_connectionsBox = optionalBox(u"connectionsBox"_s, load.connections, 1, 64, tr("Automatic"));
    m_chunkRowsBox = optionalBox(u"chunkRowsBox"_s, load.chunkRows, 1, largestCount, tr("Automatic"));
    m_speedLimitBox = optionalBox(u"speedLimitBox"_s, load.maxRowsPerSecond, 1, largestCount, tr("No limit"));
    m_retriesBox = optionalBox(u"retriesBox"_s, load.retries, 1, 1000, tr("None"));
    m_timeoutBox = optionalBox(u"timeoutBox"_s, timeout, 1, largestCount, tr("No limit"));
    m_portableBox = named(new QCheckBox(tr("Use only standard SQL, which is s&lower")), u"portableBox"_s);
    m_portableBox->setChecked(load.portable);

    auto* group = new QGroupBox(tr("How hard to work (the result is the same)"));
    auto* form = new QFormLayout(group);
    form->addRow(tr("&Processor cores:"), m_workersBox);
    form->addRow(tr("Co&nnections to the database:"), m_connectionsBox);
    form->addRow(tr("Rows to &save at a time:"), m_chunkRowsBox);
    form->addRow(tr("&Most rows a second:"), m_speedLimitBox);
    form->addRow(tr("&Tries after a lost connection:"), m_retriesBox);
    form->addRow(tr("Seconds to &wait for the database:"), m_timeoutBox);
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
        : m_rejectLimitBox;
    m_filterRows->addWidget(row);
    insertInTabOrder(previous, row);
    row->show();
    sourceBox->setFocus();
}

ImportRequest OptionsDialog::enteredRequest() const
{
    ImportRequest request = m_setup.request(false);
    request.load = {.workers = optionalValue<int>(m_workersBox),
                    .connections = optionalValue<int>(m_connectionsBox),
                    .chunkRows = optionalValue<qint64>(m_chunkRowsBox),
                    .maxRowsPerSecond = optionalValue<qint64>(m_speedLimitBox),
                    .retries = m_retriesBox->value(),
                    .statementTimeout = optionalValue<std::chrono::seconds>(m_timeoutBox),
                    .portable = m_portableBox->isChecked()};
    for (InputFile& file : request.files) {
        file.profile.atomic = m_atomicBox->isChecked();
        file.profile.maxRejects = optionalValue<qint64>(m_rejectLimitBox);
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
