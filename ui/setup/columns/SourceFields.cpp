#include "core/mapping/TypeInWords.h"
#include "core/model/Text.h"
#include "ui/common/Icons.h"
#include "ui/common/Widgets.h"
#include "ui/setup/columns/ColumnForm.h"
#include "ui/setup/controls/Controls.h"
#include "ui/setup/reading/Conventions.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace rowferry {
namespace {

using TypeKind = ColumnType::Kind;

QComboBox* narrowBox(const QString& objectName, const QStringList& items, qsizetype currentIndex)
{
    auto* box = named(new ComboBox, objectName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems(items);
    box->setCurrentIndex(static_cast<int>(currentIndex));
    return box;
}

void addNameField(QFormLayout* fields, const ColumnForm& form)
{
    auto* edit = named(new QLineEdit(form.state.mapping.column), u"columnNameEdit"_s);
    auto* faultLabel = (new Label)->setTone(Tone::Error)->setWrapping();
    fields->addRow(Tr::tr("Name"), edit);
    fields->addRow(faultLabel);
    fields->setRowVisible(faultLabel, false);
    QObject::connect(edit, &QLineEdit::editingFinished, edit, [=] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        const std::optional<QString> fault = form.rename(edit->text().trimmed());
        faultLabel->setText(fault.value_or(QString()));
        fields->setRowVisible(faultLabel, fault.has_value());
        if (fault)
            edit->setText(form.state.mapping.column);
    });
}

void addTypeFields(QFormLayout* fields, const ColumnForm& form)
{
    constexpr int wholeDigits = 13;
    const std::optional<ColumnType>& chosen = form.state.mapping.newType;
    QList<std::optional<ColumnType>> types{std::nullopt};
    QStringList labels{Tr::tr("From the file's values")};
    for (const TypeKind kind : {TypeKind::Text, TypeKind::Integer, TypeKind::Decimal, TypeKind::Float,
                                TypeKind::Boolean, TypeKind::Date, TypeKind::Time, TypeKind::Timestamp}) {
        labels.append(typeInWords({kind}));
        types.append(kind == TypeKind::Decimal ? ColumnType{.kind = kind, .precision = wholeDigits + 2, .scale = 2}
                                               : ColumnType{kind});
    }
    QComboBox* box = narrowBox(u"columnTypeBox"_s, labels, chosen ? labels.indexOf(typeInWords({chosen->kind})) : 0);
    fields->addRow(Tr::tr("Type"), box);
    QObject::connect(box, &QComboBox::activated, box, [=](int index) {
        form.restructure([&](ColumnMapping& mapping) { mapping.newType = types[index]; }, {});
    });
    if (!chosen || chosen->kind != TypeKind::Decimal)
        return;

    auto* decimalsBox = named(new QSpinBox, u"decimalsBox"_s);
    makeWheelProof(decimalsBox);
    decimalsBox->setRange(0, 18);
    decimalsBox->setValue(chosen->scale.value_or(0));
    fields->addRow(Tr::tr("Decimals"), decimalsBox);
    QObject::connect(decimalsBox, &QSpinBox::valueChanged, decimalsBox, [form](int decimals) {
        form.update([&](ColumnMapping& mapping) {
            mapping.newType = {.kind = TypeKind::Decimal, .precision = wholeDigits + decimals, .scale = decimals};
        });
    });
}

void addSuggestion(QFormLayout* fields, const ColumnForm& form)
{
    const QString source = form.state.suggestedSource;
    auto* button = named(new QPushButton(themedIcon("check"), Tr::tr("Accept the suggestion")), u"acceptOneButton"_s);
    fields->addRow((new Label(Tr::tr("The file's \"%1\" may be meant for this column.").arg(source)))->setWrapping());
    fields->addRow(button);
    QObject::connect(button, &QPushButton::clicked, button, [=] { form.setSources({source}); });
}

void addJoinFields(QFormLayout* fields, const ColumnForm& form)
{
    const QStringList sources = form.state.mapping.sources;
    const QStringList fileColumns = form.state.fileColumns;
    for (int index = 0; index < sources.size(); ++index) {
        const QString number = QString::number(index);
        QComboBox* box = narrowBox("joinedBox"_L1 + number, fileColumns, fileColumns.indexOf(sources[index]));
        box->setAccessibleName(Tr::tr("Joined column %1").arg(index + 1));
        QObject::connect(box, &QComboBox::activated, box, [=](int chosen) {
            QStringList changed = sources;
            changed[index] = fileColumns[chosen];
            form.setSources(changed);
        });
        auto* row = new QHBoxLayout;
        row->addWidget(box, 1);
        row->addWidget(iconButton("delete", "unjoinButton"_L1 + number, Tr::tr("Leave this column out"),
                                  [=] { form.setSources(sources.first(index) + sources.sliced(index + 1)); }));
        fields->addRow(index == 0 ? Tr::tr("Join") : Tr::tr("with"), row);
    }
    auto* addButton = named(new QPushButton(themedIcon("add"), Tr::tr("Join another")), u"joinAnotherButton"_s);
    fields->addRow(QString(), addButton);
    QObject::connect(addButton, &QPushButton::clicked, addButton, [=] {
        form.setSources(sources
                        + QStringList{fileColumns.value(fileColumns.indexOf(sources.last()) + 1, fileColumns[0])});
    });

    const QString joiner = form.state.mapping.joiner;
    QLineEdit* joinerEdit = form.textField(
        u"joinerEdit"_s, Tr::tr("Between them"), joiner == " "_L1 ? QString() : joiner,
        [](ColumnMapping& mapping, const QString& text) { mapping.joiner = text.isEmpty() ? u" "_s : text; });
    joinerEdit->setPlaceholderText(joiner.isEmpty() ? QString() : Tr::tr("A space"));
    joinerEdit->setEnabled(!joiner.isEmpty());
    auto* directBox = named(new QCheckBox(Tr::tr("Nothing")), u"noJoinerBox"_s, Tr::tr("Nothing between them"));
    directBox->setChecked(joiner.isEmpty());
    QObject::connect(directBox, &QCheckBox::toggled, directBox, [form](bool isDirect) {
        form.restructure([&](ColumnMapping& mapping) { mapping.joiner = isDirect ? u""_s : u" "_s; }, {});
    });
    auto* row = new QHBoxLayout;
    row->addWidget(joinerEdit);
    row->addWidget(directBox);
    fields->addRow(Tr::tr("Between"), row);
}

void addLookupFields(QFormLayout* fields, const ColumnForm& form)
{
    const std::optional<Lookup> used = form.state.mapping.lookup;
    const Lookup lookup = used ? *used : *form.state.offeredLookup;
    auto* lookupBox = named(new QCheckBox(withoutMnemonic(Tr::tr("Look up in %1").arg(lookup.table))), u"lookupBox"_s);
    lookupBox->setToolTip(plainToolTip(
        Tr::tr("The file has names, and the table needs the id that each name has in %1.").arg(lookup.table)));
    lookupBox->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    lookupBox->setChecked(used.has_value());
    fields->addRow(lookupBox);
    QObject::connect(lookupBox, &QCheckBox::toggled, lookupBox, [=](bool isOn) {
        form.restructure([&](ColumnMapping& mapping) { mapping.lookup = isOn ? std::optional(lookup) : std::nullopt; },
                         {});
    });
    if (!used)
        return;

    QStringList columns = form.state.matchColumns;
    if (!columns.contains(lookup.matchColumn))
        columns.append(lookup.matchColumn);
    QComboBox* matchBox = narrowBox(u"lookupColumnBox"_s, columns, columns.indexOf(lookup.matchColumn));
    fields->addRow(Tr::tr("By its column"), matchBox);
    QObject::connect(matchBox, &QComboBox::activated, matchBox, [=](int index) {
        form.update([&](ColumnMapping& mapping) { mapping.lookup->matchColumn = columns[index]; });
    });

    auto* createBox = named(new QCheckBox(Tr::tr("Add missing ones")), u"createMissingBox"_s);
    createBox->setChecked(lookup.createMissing);
    if (!form.state.canCreateMissing && !lookup.createMissing) {
        createBox->setEnabled(false);
        createBox->setToolTip(plainToolTip(Tr::tr("A new row of %1 needs more than a name.").arg(lookup.table)));
    }
    fields->addRow(createBox);
    QObject::connect(createBox, &QCheckBox::toggled, createBox, [form](bool isOn) {
        form.update([&](ColumnMapping& mapping) { mapping.lookup->createMissing = isOn; });
    });
}

template <typename Convention>
void addConventionField(QFormLayout* fields, const ColumnForm& form, Convention ColumnMapping::*member,
                        QList<std::pair<Convention, QString>> choices)
{
    choices.prepend({Convention(), Tr::tr("Automatic")});
    QComboBox* box = narrowBox(u"conventionBox"_s, {}, -1);
    for (const auto& choice : std::as_const(choices)) {
        box->addItem(choice.second);
        if (choice.first == form.state.mapping.*member)
            box->setCurrentIndex(box->count() - 1);
    }
    fields->addRow(Tr::tr("Written like"), box);
    QObject::connect(box, &QComboBox::activated, box, [=](int index) {
        form.update([&](ColumnMapping& mapping) { mapping.*member = choices[index].first; });
    });
}

void addKeepIfBlankField(QFormLayout* fields, const ColumnForm& form)
{
    auto* box = named(new QCheckBox(Tr::tr("An empty cell keeps the old value")), u"keepIfBlankBox"_s);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setChecked(form.state.mapping.keepIfBlank);
    fields->addRow(box);
    QObject::connect(box, &QCheckBox::toggled, box,
                     [form](bool isOn) { form.update([&](ColumnMapping& mapping) { mapping.keepIfBlank = isOn; }); });
}

} // namespace

QLineEdit* ColumnForm::textField(const QString& objectName, const QString& label, const QString& text,
                                 std::function<void(ColumnMapping&, const QString&)> store) const
{
    auto* edit = named(new QLineEdit(text), objectName, label);
    edit->setPlaceholderText(label);
    QObject::connect(edit, &QLineEdit::textEdited, edit,
                     [update = update, store = std::move(store)](const QString& typed) {
                         update([&](ColumnMapping& mapping) { store(mapping, typed); });
                     });
    return edit;
}

void addSourceFields(QBoxLayout* layout, const ColumnForm& form)
{
    auto* fields = new QFormLayout;
    layout->addLayout(fields);
    const ColumnFormState& state = form.state;
    const ColumnMapping& mapping = state.mapping;
    if (!state.isMapped && !state.suggestedSource.isEmpty())
        addSuggestion(fields, form);
    if (state.isInNewTable) {
        addNameField(fields, form);
        addTypeFields(fields, form);
    }
    if (!state.isMapped)
        return;

    if (mapping.fixedValue) {
        fields->addRow(Tr::tr("Value"),
                       form.textField(u"fixedValueEdit"_s, Tr::tr("The same in every row"), *mapping.fixedValue,
                                      [](ColumnMapping& edited, const QString& text) { edited.fixedValue = text; }));
    }
    if (mapping.sources.size() > 1)
        addJoinFields(fields, form);
    if (mapping.lookup || state.offeredLookup)
        addLookupFields(fields, form);

    const bool isNumber = state.kind == TypeKind::Decimal || state.kind == TypeKind::Float;
    if (isNumber || mapping.decimalMark)
        addConventionField(fields, form, &ColumnMapping::decimalMark, decimalMarkChoices());
    else if (state.kind == TypeKind::Date || state.kind == TypeKind::Timestamp || mapping.dateOrder)
        addConventionField(fields, form, &ColumnMapping::dateOrder, dateOrderChoices());
    if (state.isUpdated || mapping.keepIfBlank)
        addKeepIfBlankField(fields, form);
}

} // namespace rowferry
