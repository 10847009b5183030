#pragma once

#include <QException>
#include <QString>

#include <stop_token>

namespace rowferry {

// What ends a job. A bad row is never one of these: see Problem.
class Failure : public QException
{
public:
    enum class Kind {
        NeedsDecision, // The request is wrong or incomplete. Nothing was written.
        Fatal,
        Transient, // A lost link, a deadlock, a busy database: worth trying again.
        Stopped, // The user asked.
    };

    // What would put it right, so that the window can offer a button and the command line an option.
    enum class Remedy { None, ChooseEncoding, EnterPassword, ResumeOrForget };

    // The message is in the user's words; the details are the database's or the system's own.
    Failure(Kind kind, QString message, QString details = {}, Remedy remedy = Remedy::None)
        : kind(kind)
        , remedy(remedy)
        , message(std::move(message))
        , details(std::move(details))
        , m_what(this->message.toUtf8())
    {
    }

    const char* what() const noexcept override { return m_what.constData(); }
    void raise() const override { throw *this; }
    Failure* clone() const override { return new Failure(*this); }

    Kind kind;
    Remedy remedy;
    QString message;
    QString details;
    qint64 line = 0; // With Remedy::ChooseEncoding: the line that does not decode.

private:
    QByteArray m_what;
};

inline void throwIfStopped(const std::stop_token& stop)
{
    if (stop.stop_requested())
        throw Failure(Failure::Kind::Stopped, {});
}

} // namespace rowferry
