rowferry_sources(rowferry_core
    Keychain.cpp
    SavedConnections.cpp)
