#pragma once

#include <sys/types.h>

#include <filesystem>
#include <set>

namespace jsongauge {

/// A process's program, its loaded libraries and whatever else it maps, with links resolved. Throws Error.
std::set<std::filesystem::path> filesMappedBy(pid_t process);

}  // namespace jsongauge
