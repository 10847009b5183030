#pragma once

// The system's store of secrets. Each call waits for it, and gives up on any error or after a time.

#include <QString>

namespace rowferry::keychain {

QString read(const QString& key); // Empty if there is none, or no keychain.
bool write(const QString& key, const QString& secret);
void remove(const QString& key);

} // namespace rowferry::keychain
