#pragma once

#include "core/engine/JobControl.h"

#include <thread>

namespace rowferry::cli {

// While it lives, Ctrl-C and SIGTERM cancel the work, and a terminal shows its progress.
class JobWatcher
{
public:
    JobWatcher();
    ~JobWatcher();

    JobControl& control() { return m_control; }

private:
    void watch(const std::stop_token& done);

    JobControl m_control;
    std::jthread m_thread;
};

} // namespace rowferry::cli
