#pragma once

// The connections that the user has named, shared by the window and the command line, and their passwords.
//
// These functions work from any thread and throw a Failure. All but savedConnections() and rememberPassword() may wait
// for the user to unlock the keychain, so keep them off the GUI thread.

#include "core/target/Connection.h"

namespace rowferry {

struct SavedConnection
{
    QString name;
    Connection connection; // Without a password.
    bool passwordInKeychain = false;
};

QList<SavedConnection> savedConnections(); // In order of name.

// Replaces any of that name. A password goes to the keychain and is remembered; without one, a password stored for the
// same address stays. Returns false if the keychain did not take it: the user will be asked in the next session.
bool saveConnection(const QString& name, const Connection& connection);
void removeConnection(const QString& name);

// Keeps a password that the user has given in memory, until the program ends, for resolveConnection() to find.
void rememberPassword(const Connection& connection);

// The connection for a URL or a saved connection's name. Its password is the first of: the URL's, a remembered one,
// ROWFERRY_DB_PASSWORD, and for a saved connection the keychain's. If the server then wants another, opening fails with
// Remedy::EnterPassword: ask, call rememberPassword(), and resolve again.
Connection resolveConnection(const QString& nameOrUrl);

// What to store or show for `nameOrUrl`: the name, or the URL without its password, which is remembered.
QString withoutPassword(const QString& nameOrUrl);

} // namespace rowferry
