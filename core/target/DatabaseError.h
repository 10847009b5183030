#pragma once

#include "core/model/Failure.h"
#include "core/target/Connection.h"
#include "core/target/TableSteps.h"

namespace rowferry {

// What a database or its driver complained of, sorted into the classes that Rowferry acts on.
struct DatabaseError
{
    enum class Cause {
        Other,
        RefusedData, // See `refusal`.
        NoAnswer, // While connecting.
        LostLink,
        Deadlock,
        Locked,
        TimedOut,
        WrongPassword,
        NoSuchDatabase,
        NoPrivilege,
        TlsFailed,
        ReadOnly,
        DiskFull,
        Damaged,
    };

    Cause cause = Cause::Other;
    QString message; // The database's own words.
    QString code; // Its SQLSTATE or number.

    Refusal::Kind refusal = Refusal::Kind::BadValue;
    QString constraint;
    QStringList columnNames;
    std::optional<size_t> rowIndex; // Within the statement.
};

// A DatabaseError in the user's words, without the password. The steps catch the ones that blame a row.
class DatabaseFailure : public Failure
{
public:
    DatabaseFailure(const DatabaseError& cause, const Connection& connection);

    void raise() const override { throw *this; }
    DatabaseFailure* clone() const override { return new DatabaseFailure(*this); }

    bool blamesData() const { return error.cause == DatabaseError::Cause::RefusedData; }

    DatabaseError error;
};

} // namespace rowferry
