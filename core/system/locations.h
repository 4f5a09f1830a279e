#pragma once

#include <filesystem>
#include <vector>

namespace jsongauge {

/// runs.db in the user's data folder, by the XDG rules.
std::filesystem::path defaultDatabasePath();

/// Where engine manifests are looked for: beside the executable, then in JSONGAUGE_ENGINE_PATH.
std::vector<std::filesystem::path> engineFolders();

}  // namespace jsongauge
