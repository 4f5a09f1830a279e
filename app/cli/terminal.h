#pragma once

#include <chrono>
#include <set>
#include <stop_token>
#include <string_view>

#include "core/model/progress.h"

namespace jsongauge::cli {

/// One line on standard error, with the user's text shown literally.
void notify(std::string_view message);

void notifyOfNotices(const CorpusInfo& corpus);

/// Turns the first SIGINT or SIGTERM into a stop request. A command that has not wound up soon after is ended.
/// Call it before any other thread starts.
std::stop_token stopOnInterrupt();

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

}  // namespace jsongauge::cli
