#include "core/system/locations.h"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>
#include <sstream>
#include <string>

namespace jsongauge {
namespace {

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::filesystem::path homeFolder() {
    if (const std::string home = variable("HOME"); !home.empty()) {
        return home;
    }
    const passwd* user = getpwuid(getuid());
    return user == nullptr ? "." : user->pw_dir;
}

std::filesystem::path xdgFolder(const char* name, const char* usual) {
    const std::filesystem::path chosen = variable(name);
    return (chosen.is_absolute() ? chosen : homeFolder() / usual) / "jsongauge";
}

}  // namespace

std::filesystem::path defaultDatabasePath() {
    return xdgFolder("XDG_DATA_HOME", ".local/share") / "runs.db";
}

std::filesystem::path registeredEngineFolder() {
    const std::string home = variable("JSONGAUGE_ENGINE_HOME");
    return (home.empty() ? xdgFolder("XDG_CONFIG_HOME", ".config") : std::filesystem::absolute(home)) / "engines";
}

std::filesystem::path engineCacheFolder() {
    const std::string home = variable("JSONGAUGE_ENGINE_HOME");
    return home.empty() ? xdgFolder("XDG_CACHE_HOME", ".cache") : std::filesystem::absolute(home) / "cache";
}

std::vector<std::filesystem::path> engineFolders() {
    const std::filesystem::path prefix = std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
    std::vector<std::filesystem::path> folders{prefix / "libexec/jsongauge"};
    std::istringstream extra(variable("JSONGAUGE_ENGINE_PATH"));
    for (std::string folder; std::getline(extra, folder, ':');) {
        if (!folder.empty()) {
            folders.push_back(std::filesystem::absolute(folder));
        }
    }
    return folders;
}

std::filesystem::path importedCorporaFolder(const std::filesystem::path& database) {
    return std::filesystem::absolute(database).lexically_normal().concat(".corpora");
}

std::filesystem::path findProgram(const std::string& name, const std::string& fallback) {
    std::istringstream folders(variable("PATH") + ':' + fallback);
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (std::filesystem::path program = std::filesystem::path(folder) / name;
            program.is_absolute() && access(program.c_str(), X_OK) == 0 && !std::filesystem::is_directory(program)) {
            return program;
        }
    }
    return {};
}

}  // namespace jsongauge
