#pragma once

// The fields of the side panel. They are made for one state of one column, and made anew when it has another.

#include "core/engine/plan/LookupOffer.h"

#include <functional>

class QBoxLayout;
class QLineEdit;

namespace rowferry {

// All that decides which fields there are and what they hold.
struct ColumnFormState
{
    ColumnMapping mapping;
    QStringList fileColumns;
    bool isMapped = false;
    bool isInNewTable = false;
    bool isUpdated = false; // The mode changes it in existing rows.
    ColumnType::Kind kind = ColumnType::Kind::Text;
    QString suggestedSource;
    std::optional<Lookup> offeredLookup;
    QStringList matchColumns;
    bool canCreateMissing = false;

    bool operator==(const ColumnFormState&) const = default;
};

struct ColumnForm
{
    using Change = std::function<void(ColumnMapping&)>;

    ColumnFormState state;
    QStringList sampleTexts;

    // For a change that the field already shows, such as typing: the fields stay.
    std::function<void(const Change&)> update;
    // For one that needs other fields. The focus goes to the one named, if any.
    std::function<void(const Change&, const QString& fieldName)> restructure;
    std::function<void(const QStringList&)> setSources;
    std::function<std::optional<QString>(const QString&)> rename; // Returns why not.

    QLineEdit* textField(const QString& objectName, const QString& label, const QString& text,
                         std::function<void(ColumnMapping&, const QString&)> store) const;
};

// Name and type in a new table, fixed value, joined columns, lookup and conventions.
void addSourceFields(QBoxLayout* layout, const ColumnForm& form);

// Value table, clean-up steps and rules.
void addStepFields(QBoxLayout* layout, const ColumnForm& form);

} // namespace rowferry
