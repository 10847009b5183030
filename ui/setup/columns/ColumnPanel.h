#pragma once

#include "ui/setup/columns/ColumnForm.h"

#include <QFrame>

class QScrollArea;

namespace rowferry {

class Label;
class Setup;
struct ColumnFacts;

// The side panel: everything about the selected column, with examples that follow each edit.
class ColumnPanel : public QFrame
{
    Q_OBJECT

public:
    explicit ColumnPanel(Setup& setup, QWidget* parent = nullptr);

    void showColumn(int columnIndex); // -1 for none.
    void focusField(const QString& objectName);
    void followInTabOrder(QWidget* previous);

private:
    ColumnFormState stateOf(const ColumnFacts& facts) const;
    ColumnForm formFor(const ColumnFacts& facts);
    std::optional<QString> rename(const QString& column, const QString& newName);
    void replaceFields(const ColumnForm* form);
    void showExamples(const ColumnFacts* facts);
    void refresh();

    Setup& m_setup;
    int m_columnIndex = -1;
    std::optional<ColumnFormState> m_shown;
    bool m_keepsFields = false;
    Label* m_titleLabel;
    Label* m_typeLabel;
    QScrollArea* m_scrollArea;
    QWidget* m_examplesPane;
    Label* m_examplesTitle;
    QList<Label*> m_exampleLabels;
    Label* m_problemsTitle;
    Label* m_problemLabel;
};

} // namespace rowferry
