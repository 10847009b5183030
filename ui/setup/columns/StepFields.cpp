#include "core/mapping/Spelling.h"
#include "core/model/Text.h"
#include "ui/common/Icons.h"
#include "ui/common/Widgets.h"
#include "ui/setup/columns/ColumnForm.h"
#include "ui/setup/controls/Controls.h"
#include "ui/setup/controls/SearchBox.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>

namespace rowferry {
namespace {

struct StepWording
{
    QString title;
    QString argumentHint; // Empty if it takes none.
};

// Both in the order of their enums.
QList<StepWording> transformWordings()
{
    return {{Tr::tr("Make lower case")},
            {Tr::tr("Make upper case")},
            {Tr::tr("Remove outer spaces")},
            {Tr::tr("Round to fit")},
            {Tr::tr("Shorten to fit")},
            {Tr::tr("Fill in empty cells"), Tr::tr("With this value")},
            {Tr::tr("Replace text"), Tr::tr("This")},
            {Tr::tr("Keep a part"), Tr::tr("A pattern, such as [0-9]+")},
            {Tr::tr("Read as a date"), Tr::tr("Written like DD.MM.YYYY")}};
}

QList<StepWording> ruleWordings()
{
    return {{Tr::tr("Is not empty")},
            {Tr::tr("Is an email address")},
            {Tr::tr("Is a web address")},
            {Tr::tr("Is only once in the file")},
            {Tr::tr("Is at least"), Tr::tr("The smallest value")},
            {Tr::tr("Is at most"), Tr::tr("The largest value")},
            {Tr::tr("Is no longer than"), Tr::tr("A number of characters")},
            {Tr::tr("Matches a pattern"), Tr::tr("Such as [A-Z]{2}-[0-9]+")},
            {Tr::tr("Is one of"), Tr::tr("One choice on each line")}};
}

QString numbered(const char* name, qsizetype index)
{
    return QLatin1StringView(name) + QString::number(index);
}

QWidget* arrowLabel()
{
    return new IconLabel(14, themedIcon("arrow", Tone::Neutral));
}

// A heading, with a button that drops down what can be added under it.
void addSection(QBoxLayout* layout, const QString& title, const QString& explanation, const QString& buttonName,
                const QList<SearchEntry>& additions)
{
    auto* button = named(new QToolButton, buttonName, Tr::tr("Add to \"%1\"").arg(title));
    button->setText(Tr::tr("Add"));
    button->setIcon(themedIcon("add"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setToolTip(explanation);
    QObject::connect(button, &QToolButton::clicked, button,
                     [button, additions] { showSearchList(button, button->rect(), additions); });
    auto* heading = (new Label(title))->setHeading();
    heading->setToolTip(explanation);
    auto* row = new QHBoxLayout;
    layout->addSpacing(4);
    layout->addLayout(row);
    row->addWidget(heading, 1);
    row->addWidget(button);
}

// A framed step: its title and buttons, and under them its fields and what is wrong with them.
class StepCard : public QFrame
{
public:
    StepCard(QBoxLayout* parentLayout, const QString& title)
        : m_titleRow(new QHBoxLayout)
        , m_fieldRow(new QHBoxLayout)
        , m_faultLabel(named(new Label, u"stepFaultLabel"_s)->setTone(Tone::Error)->setWrapping())
    {
        setFrameShape(QFrame::StyledPanel);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 2, 2, 2);
        layout->setSpacing(2);
        layout->addLayout(m_titleRow);
        layout->addLayout(m_fieldRow);
        layout->addWidget(m_faultLabel);
        m_titleRow->addWidget((new Label(title))->setEliding(), 1);
        m_fieldRow->setContentsMargins(0, 0, 4, 3);
        parentLayout->addWidget(this);
    }

    void addButton(QToolButton* button) { m_titleRow->addWidget(button); }
    void addField(QWidget* field) { m_fieldRow->addWidget(field); }

    void showFault(const std::optional<QString>& fault)
    {
        m_faultLabel->setText(fault.value_or(QString()));
        m_faultLabel->setVisible(fault.has_value());
    }

private:
    QBoxLayout* m_titleRow;
    QBoxLayout* m_fieldRow;
    Label* m_faultLabel;
};

void addValueTable(QBoxLayout* layout, const ColumnForm& form)
{
    const QList<Substitution>& table = form.state.mapping.valueTable;
    const auto add = [form, index = table.size()](const QString& text) {
        return [=] {
            form.restructure(
                [&](ColumnMapping& mapping) {
                    mapping.valueTable.append({text, text});
                },
                numbered(text.isEmpty() ? "valueFromEdit" : "valueToEdit", index));
        };
    };
    QList<SearchEntry> additions;
    for (const QString& text : form.sampleTexts) {
        if (std::ranges::count(table, text, &Substitution::from) == 0)
            additions.append({.text = text, .choose = add(text)});
    }
    additions.prepend({.text = Tr::tr("Any other value"), .choose = add({}), .isCommand = true});
    addSection(layout, Tr::tr("Value table"),
               Tr::tr("Turns whole cells into other values, such as \"ja\" into \"yes\"."), u"addValueButton"_s,
               additions);

    for (qsizetype index = 0; index < table.size(); ++index) {
        const auto field = [&](const char* name, const QString& label, QString Substitution::*side) {
            return form.textField(
                numbered(name, index), label, table[index].*side,
                [=](ColumnMapping& mapping, const QString& text) { mapping.valueTable[index].*side = text; });
        };
        auto* row = new QHBoxLayout;
        layout->addLayout(row);
        row->setSpacing(3);
        row->addWidget(field("valueFromEdit", Tr::tr("In the file"), &Substitution::from));
        row->addWidget(arrowLabel());
        row->addWidget(field("valueToEdit", Tr::tr("Becomes"), &Substitution::to));
        row->addWidget(iconButton("delete", numbered("removeValueButton", index), Tr::tr("Remove this value"), [=] {
            form.restructure([&](ColumnMapping& mapping) { mapping.valueTable.removeAt(index); }, u"addValueButton"_s);
        }));
    }
}

void addTransformCard(QBoxLayout* layout, const ColumnForm& form, qsizetype index)
{
    const QList<Transform>& transforms = form.state.mapping.transforms;
    const Transform& transform = transforms[index];
    const StepWording wording = transformWordings()[static_cast<int>(transform.kind)];
    auto* card = new StepCard(layout, wording.title);
    const auto addMoveButton = [&](const char* icon, const char* name, const QString& label, qsizetype target) {
        if (target < 0 || target == transforms.size())
            return;
        card->addButton(iconButton(icon, numbered(name, index), label, [=] {
            form.restructure([&](ColumnMapping& mapping) { mapping.transforms.move(index, target); },
                             numbered(name, target));
        }));
    };
    addMoveButton("up", "earlierButton", Tr::tr("Do this step earlier"), index - 1);
    addMoveButton("down", "laterButton", Tr::tr("Do this step later"), index + 1);
    card->addButton(iconButton("delete", numbered("removeStepButton", index), Tr::tr("Remove this step"), [=] {
        form.restructure([&](ColumnMapping& mapping) { mapping.transforms.removeAt(index); }, u"addStepButton"_s);
    }));

    const auto addField = [&](const char* name, const QString& hint, QString Transform::*member) {
        card->addField(form.textField(numbered(name, index), hint, transform.*member,
                                      [=](ColumnMapping& mapping, const QString& text) {
                                          mapping.transforms[index].*member = text;
                                          card->showFault(checkArguments(mapping.transforms[index]));
                                      }));
    };
    if (!wording.argumentHint.isEmpty())
        addField("stepEdit", wording.argumentHint, &Transform::argument);
    if (transform.kind == Transform::Kind::Replace) {
        card->addField(arrowLabel());
        addField("replacementEdit", Tr::tr("With this"), &Transform::replacement);
    }
    card->showFault(transform.argument.isEmpty() ? std::nullopt : checkArguments(transform));
}

void addTransforms(QBoxLayout* layout, const ColumnForm& form)
{
    const qsizetype count = form.state.mapping.transforms.size();
    QList<SearchEntry> additions;
    for (const StepWording& wording : transformWordings()) {
        const auto add = [form, count, kind = static_cast<Transform::Kind>(additions.size())] {
            form.restructure([&](ColumnMapping& mapping) { mapping.transforms.append({kind}); },
                             numbered("stepEdit", count));
        };
        additions.append({.text = wording.title, .choose = add});
    }
    addSection(layout, Tr::tr("Clean up"), Tr::tr("Steps that change each value, from top to bottom."),
               u"addStepButton"_s, additions);
    for (qsizetype index = 0; index < count; ++index)
        addTransformCard(layout, form, index);
}

void addRuleCard(QBoxLayout* layout, const ColumnForm& form, qsizetype index)
{
    const Rule& rule = form.state.mapping.rules[index];
    const StepWording wording = ruleWordings()[static_cast<int>(rule.kind)];
    auto* card = new StepCard(layout, wording.title);
    card->addButton(iconButton("delete", numbered("removeRuleButton", index), Tr::tr("Remove this rule"), [=] {
        form.restructure([&](ColumnMapping& mapping) { mapping.rules.removeAt(index); }, u"addRuleButton"_s);
    }));
    const auto store = [card, index](ColumnMapping& mapping, const QStringList& arguments) {
        mapping.rules[index].arguments = arguments;
        card->showFault(checkArguments(mapping.rules[index]));
    };

    const QString fieldName = numbered("ruleEdit", index);
    if (rule.kind == Rule::Kind::OneOf) {
        auto* edit = named(new QPlainTextEdit, fieldName, wording.argumentHint);
        edit->setPlainText(rule.arguments.join(u'\n'));
        edit->setPlaceholderText(wording.argumentHint);
        edit->setTabChangesFocus(true);
        edit->setFixedHeight(edit->fontMetrics().height() * 5);
        card->addField(edit);
        QObject::connect(edit, &QPlainTextEdit::textChanged, edit, [=] {
            form.update(
                [&](ColumnMapping& mapping) { store(mapping, edit->toPlainText().split(u'\n', Qt::SkipEmptyParts)); });
        });
    } else if (!wording.argumentHint.isEmpty()) {
        card->addField(
            form.textField(fieldName, wording.argumentHint, rule.arguments.value(0),
                           [store](ColumnMapping& mapping, const QString& text) { store(mapping, {text}); }));
    }
    card->showFault(rule.arguments.isEmpty() ? std::nullopt : checkArguments(rule));
}

void addRules(QBoxLayout* layout, const ColumnForm& form)
{
    const qsizetype count = form.state.mapping.rules.size();
    QList<SearchEntry> additions;
    for (const StepWording& wording : ruleWordings()) {
        const auto add = [form, count, kind = static_cast<Rule::Kind>(additions.size())] {
            form.restructure([&](ColumnMapping& mapping) { mapping.rules.append({kind}); },
                             numbered("ruleEdit", count));
        };
        additions.append({.text = wording.title, .choose = add});
    }
    addSection(layout, Tr::tr("Rules"), Tr::tr("A row whose value breaks a rule is rejected."), u"addRuleButton"_s,
               additions);
    for (qsizetype index = 0; index < count; ++index)
        addRuleCard(layout, form, index);
}

} // namespace

void addStepFields(QBoxLayout* layout, const ColumnForm& form)
{
    addValueTable(layout, form);
    addTransforms(layout, form);
    addRules(layout, form);
}

} // namespace rowferry
