#include "core/system/memory.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <fstream>
#include <limits>
#include <tuple>

#include "core/model/error.h"
#include "core/system/control_groups.h"
#include "core/system/process_state.h"

namespace jsongauge {
namespace {

constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();
constexpr std::uint64_t largestReserve = 1'000'000'000;

/// From a file of lines that start with a name and a number.
std::uint64_t amountIn(const std::filesystem::path& file, std::string_view wanted, std::uint64_t otherwise) {
    std::ifstream lines(file);
    std::uint64_t amount = 0;
    for (std::string name, rest; lines >> name >> amount && std::getline(lines, rest);) {
        if (name == wanted) {
            return rest.ends_with("kB") ? amount * 1024 : amount;
        }
    }
    return otherwise;
}

std::uint64_t lessReserve(std::uint64_t free, std::uint64_t total) {
    return free - std::min({free, total / 10, largestReserve});
}

}  // namespace

std::uint64_t spareMemory(const std::filesystem::path& root) {
    const std::filesystem::path machine = root / "proc/meminfo";
    std::uint64_t spare = lessReserve(amountIn(machine, "MemAvailable:", unlimited), amountIn(machine, "MemTotal:", 0));
    for (const std::filesystem::path& group : controlGroupsUnder(root, "memory")) {
        for (const auto& [limitFile, usageFile, prefix] :
             {std::tuple{"memory.max", "memory.current", ""},
              {"memory.limit_in_bytes", "memory.usage_in_bytes", "total_"}}) {
            std::uint64_t limit = 0;
            std::uint64_t used = 0;
            if (std::ifstream(group / limitFile) >> limit && std::ifstream(group / usageFile) >> used) {
                // The kernel drops cached files before it kills.
                for (const char* cache : {"inactive_file", "active_file", "slab_reclaimable"}) {
                    used -= std::min(used, amountIn(group / "memory.stat", std::string(prefix) + cache, 0));
                }
                spare = std::min(spare, lessReserve(limit - std::min(limit, used), limit));
            }
        }
    }
    return spare;
}

std::uint64_t engineMemoryLimit() {
    const char* setting = std::getenv("JSONGAUGE_ENGINE_MEMORY_MB");
    const std::string_view text = setting == nullptr ? "" : setting;
    if (text.empty()) {
        return unlimited;
    }
    std::uint32_t megabytes = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), megabytes);
    if (error != std::errc() || end != text.data() + text.size() || megabytes == 0) {
        throw InputError(fmt::format("JSONGAUGE_ENGINE_MEMORY_MB must be a whole number above 0, not '{}'", text));
    }
    return std::uint64_t{megabytes} * 1'000'000;
}

std::uint64_t residentBytes(pid_t process) {
    std::uint64_t mapped = 0;
    std::uint64_t resident = 0;
    std::ifstream(fmt::format("/proc/{}/statm", process)) >> mapped >> resident;
    std::uint64_t total = resident * sysconf(_SC_PAGESIZE);
    for (const pid_t child : childrenOf(process)) {
        total += residentBytes(child);
    }
    return total;
}

}  // namespace jsongauge
