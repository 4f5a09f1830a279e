#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace jsongauge {

/// runs.db in the user's data folder, by the XDG rules.
std::filesystem::path defaultDatabasePath();

/// Where the corpora are kept that came with imported runs.
std::filesystem::path importedCorporaFolder(const std::filesystem::path& database);

/// Where engine manifests are looked for: beside the executable, then in JSONGAUGE_ENGINE_PATH.
std::vector<std::filesystem::path> engineFolders();

/// Where the user's own manifests are kept: in the config folder, or in JSONGAUGE_ENGINE_HOME.
std::filesystem::path registeredEngineFolder();

/// Where engines are built and set up on request: in the cache folder, or in JSONGAUGE_ENGINE_HOME.
std::filesystem::path engineCacheFolder();

/// The program on PATH, or else in `fallback`. Empty when there is none.
std::filesystem::path findProgram(const std::string& name, const std::string& fallback = {});

}  // namespace jsongauge
