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

}  // namespace

std::filesystem::path defaultDatabasePath() {
    const std::filesystem::path data = variable("XDG_DATA_HOME");
    return (data.is_absolute() ? data : homeFolder() / ".local/share") / "jsongauge/runs.db";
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

}  // namespace jsongauge
