#include "core/system/mapped_files.h"

#include <fmt/core.h>

#include <sstream>

#include "core/system/files.h"

namespace jsongauge {

std::set<std::filesystem::path> filesMappedBy(pid_t process) {
    std::set<std::filesystem::path> files;
    std::istringstream maps(readFile(fmt::format("/proc/{}/maps", process)));
    for (std::string line; std::getline(maps, line);) {
        if (const std::size_t start = line.find('/'); start != std::string::npos) {
            files.insert(line.substr(start));
        }
    }
    return files;
}

}  // namespace jsongauge
