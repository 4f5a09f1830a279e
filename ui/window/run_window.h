#pragma once

#include <filesystem>
#include <vector>

namespace jsongauge {
class Workspace;
}

namespace jsongauge::ui {

/// Creates the QApplication, shows the window and opens `files` as if they were dropped. Returns the exit status.
int runWindow(int& argc, char** argv, Workspace& workspace, const std::vector<std::filesystem::path>& files);

}  // namespace jsongauge::ui
