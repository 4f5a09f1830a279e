#pragma once

#include <chrono>
#include <set>

#include "app/cli/command.h"
#include "core/engines/task.h"

namespace jsongauge::cli {

/// A bar on standard error when that is a terminal; otherwise one line for each group.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    void show(const Progress& progress);

private:
    bool onTerminal_ = false;
    std::set<std::string> groups_;
    std::chrono::steady_clock::time_point drawn_;
};

/// Runs `work`, and shows its progress.
void withProgress(const Invocation& invocation, const std::function<void(const Task&)>& work);

}  // namespace jsongauge::cli
