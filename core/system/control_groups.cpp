#include "core/system/control_groups.h"

#include <fstream>

namespace jsongauge {

std::vector<std::filesystem::path> controlGroupsUnder(const std::filesystem::path& root,
                                                      const std::string& controller) {
    std::vector<std::filesystem::path> folders;
    std::ifstream membership(root / "proc/self/cgroup");
    for (std::string line; std::getline(membership, line);) {
        const std::size_t first = line.find(':');
        const std::size_t second = line.find(':', first + 1);
        const std::string controllers = line.substr(first + 1, second - first - 1);
        if (second == std::string::npos ||
            !(controllers.empty() || ("," + controllers + ",").find("," + controller + ",") != std::string::npos)) {
            continue;
        }
        std::filesystem::path folder = root / "sys/fs/cgroup" / controllers;
        folders.push_back(folder);
        for (const std::filesystem::path& part : std::filesystem::path(line.substr(second + 1)).relative_path()) {
            folders.push_back(folder /= part);
        }
    }
    return folders;
}

}  // namespace jsongauge
