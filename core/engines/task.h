#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/model/error.h"
#include "core/model/progress.h"

namespace jsongauge {

/// Slow work that belongs to no run. Its Progress has the job as `group`, such as "building goccy@latest", and the
/// tool's latest line as `activity`.
struct Task {
    std::function<void(const Progress&)> listener = [](const Progress&) {};
    std::stop_token stop;
};

/// Whether `progress` is that of a Task, and not of a measurement.
inline bool isOfTask(const Progress& progress) {
    return progress.run == 0 && !progress.secondsLeft && !progress.group.empty();
}

/// A compiler or an installer failed. The message is the summary, and then its own lines.
class ToolFailure : public InputError {
public:
    ToolFailure(std::string summary, std::vector<std::string> lines);

    const std::string& summary() const { return summary_; }
    const std::vector<std::string>& lines() const { return lines_; }

private:
    std::string summary_;
    std::vector<std::string> lines_;
};

}  // namespace jsongauge
