#pragma once

#include "core/model/Plan.h"
#include "ui/common/Background.h"
#include "ui/common/MessageBar.h"

namespace rowferry {

class DestinationBar;
class Setup;

// Shows the one thing that most needs the user: a failure, then a decision, then something worth knowing.
class QuestionBar : public MessageBar
{
    Q_OBJECT

public:
    QuestionBar(Setup& setup, DestinationBar& destination, QWidget* parent = nullptr);

    void reportFailure(const Failure& failure); // Stays until the set-up is edited.
    void forgetFailure();
    bool blocksImport() const { return m_shown && m_shown->blocksImport; }
    bool awaitsFocus() const; // It asks something, and the user is elsewhere.
    void focusQuestion(); // Or the next one, if this one has the focus.

signals:
    void columnConcerned(const QString& column);
    void sourceWanted(); // Of that column.
    void earlierImportRequested();
    void focusReleased(); // It has the focus, and nothing more to say.

private:
    struct Message
    {
        struct Button
        {
            QString label;
            std::function<void()> action;
        };

        Tone tone = Tone::Question;
        QString text;
        QList<Button> buttons;
        QString details;
        QString column;
        std::function<void()> addField;
        bool blocksImport = true;
    };

    bool hasFocusedButton() const;
    std::optional<Message> mostUrgent();
    Message aboutFailure(const Failure& failure);
    std::optional<Message> aboutProfile();
    std::optional<Message> aboutDestination();
    std::optional<Message> aboutPlan();
    std::optional<Message> aboutNewRows();
    std::optional<Message> aboutLookup();
    QList<Message> notices();
    Message::Button sourceButton(const QString& column);
    void askForEncoding(qint64 line);
    void addPasswordField();
    void addButtons(const Message& message);
    void refresh();

    Setup& m_setup;
    DestinationBar& m_destination;
    std::optional<Failure> m_reportedFailure;
    std::optional<Message> m_shown;
    qsizetype m_questionIndex = 0;
    bool m_isPasswordUnkept = false;
    QSet<QString> m_dismissedTexts;
    BackgroundTask m_encodingTask;
};

} // namespace rowferry
