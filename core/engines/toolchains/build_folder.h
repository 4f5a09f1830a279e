#pragma once

#include <filesystem>

#include "core/engines/task.h"
#include "core/system/child_process.h"
#include "core/system/descriptor.h"

namespace jsongauge {

/// One engine's build or set-up, in a folder that no other process works in meanwhile.
class BuildFolder {
public:
    /// `job` is such as "building goccy@latest". Creates `folder`, and waits for its turn. Throws Error or Cancelled.
    BuildFolder(std::string job, std::filesystem::path folder, const Task& task);

    const std::filesystem::path& path() const { return path_; }
    void say(const std::string& activity) const;

    /// Runs a tool in `where`, and returns the lines that it printed. Throws ToolFailure or Cancelled.
    std::vector<std::string> run(Launch tool, const std::filesystem::path& where) const;

private:
    std::string job_;
    std::filesystem::path path_;
    const Task& task_;
    Descriptor lock_;
};

}  // namespace jsongauge
