#pragma once

#include "core/engine/preview/DatabaseOverview.h"
#include "ui/common/Background.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace rowferry {

class DatabaseLink;
class MessageBar;

// Describes a server, tests it, saves it under a name and chooses it.
class ConnectionDialog : public QDialog
{
    Q_OBJECT

public:
    // `edited` is blank for a new connection.
    ConnectionDialog(DatabaseLink& link, DatabaseChoice edited, QWidget* parent);

private:
    void buildForm();
    QWidget* caFileRow();
    void showConnection(const Connection& connection);
    void showFieldsOfKind();
    std::optional<Connection> enteredConnection(); // Or says what is wrong.
    void test();
    void save();
    void remove();

    DatabaseLink& m_link;
    const DatabaseChoice m_edited;
    QFormLayout* m_form;
    QComboBox* m_kindBox;
    QLineEdit* m_hostsEdit;
    QLineEdit* m_portEdit;
    QLineEdit* m_databaseEdit;
    QLineEdit* m_odbcEdit;
    QLineEdit* m_userEdit;
    QLineEdit* m_passwordEdit;
    QCheckBox* m_keychainBox;
    QComboBox* m_tlsBox;
    QLineEdit* m_caFileEdit;
    QLineEdit* m_nameEdit;
    MessageBar* m_messageBar;
    BackgroundTask m_testTask;
    BackgroundTask m_saveTask{BackgroundTask::Policy::InOrder};
};

} // namespace rowferry
