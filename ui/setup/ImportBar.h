#pragma once

#include <QWidget>

class QAction;
class QCheckBox;
class QPushButton;

namespace rowferry {

class Label;
class Setup;

// The sentence that says what will happen, and the buttons that make it happen.
class ImportBar : public QWidget
{
    Q_OBJECT

public:
    explicit ImportBar(Setup& setup, QWidget* parent = nullptr);

    QAction* importAction() const { return m_importAction; }
    QAction* trialRunAction() const { return m_trialRunAction; }
    void focusImportButton();

private:
    QString sentence() const;
    void refresh();

    Setup& m_setup;
    QAction* m_importAction;
    QAction* m_trialRunAction;
    Label* m_sentenceLabel;
    QCheckBox* m_undoBox;
    QPushButton* m_importButton;
};

} // namespace rowferry
