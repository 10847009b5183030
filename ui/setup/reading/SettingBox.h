#pragma once

#include "ui/setup/state/ImportDraft.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace rowferry {

class Label;

// One reading setting: a drop-down, under a caption that says where its value came from.
class SettingBox : public QWidget
{
    Q_OBJECT

public:
    template <typename Value>
    using Choices = QList<std::pair<Value, QString>>;

    SettingBox(ImportDraft& draft, QString title, const QString& objectName, QWidget* parent = nullptr);

    // Shows the draft's value for `setting`, or `detected` where the draft leaves it open. A value that is not among
    // the choices joins them, under the label that `labelOf` gives.
    template <typename Value>
    void offer(Value ReadOptions::*setting, Choices<Value> choices, const Value& detected,
               const std::function<QString(const std::type_identity_t<Value>&)>& labelOf = {})
    {
        const Value unset = ReadOptions().*setting;
        const Value given = m_draft.profile().reading.*setting;
        const Value saved = m_draft.file().baseline.reading.*setting;
        const Value shown = given == unset ? detected : given;
        if (labelOf && std::ranges::count(choices, shown, &Choices<Value>::value_type::first) == 0 && shown != unset)
            choices.append({shown, labelOf(shown)});

        const auto setter = [this, setting](const Value& value) {
            return
                [this, setting, value] { m_draft.edit([&](Profile& profile) { profile.reading.*setting = value; }); };
        };
        QList<Item> items;
        for (const auto& choice : std::as_const(choices))
            items.append({choice.second, setter(choice.first), choice.first == shown});
        if (given == unset && saved == unset)
            showItems(items, detected == unset ? Origin::Default : Origin::Detected, {});
        else
            showItems(items, given == saved ? Origin::Profile : Origin::User, setter(given == saved ? unset : saved));
    }

    // A last entry that is not a value, such as "Other…". Set it before the values.
    void setCommand(const QString& label, std::function<void()> action);

private:
    enum class Origin { Default, Detected, Profile, User };

    struct Item
    {
        QString label;
        std::function<void()> choose;
        bool isCurrent = false;
    };

    void showItems(QList<Item> items, Origin origin, std::function<void()> reset);

    ImportDraft& m_draft;
    const QString m_title;
    Label* m_caption;
    QComboBox* m_comboBox;
    QToolButton* m_resetButton;
    QList<Item> m_items;
    int m_currentIndex = -1;
    std::optional<Item> m_command;
    std::function<void()> m_reset;
};

} // namespace rowferry
