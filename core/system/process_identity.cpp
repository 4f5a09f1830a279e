#include "core/system/process_identity.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace jsongauge {
namespace {

/// Empty when there is no such process, or only its zombie.
std::string identityOf(long id) {
    std::string stat;
    std::getline(std::ifstream(fmt::format("/proc/{}/stat", id)), stat, '\0');
    // The second field is the command's name, which may itself hold spaces and brackets.
    std::istringstream fields(stat.substr(stat.rfind(')') + 1));
    std::string state;
    std::string startTime;
    fields >> state;
    for (int field = 4; field <= 22; ++field) {
        fields >> startTime;
    }
    if (!fields || state == "Z") {
        return {};
    }
    std::string boot;
    std::ifstream("/proc/sys/kernel/random/boot_id") >> boot;
    return fmt::format("{} {} {}", id, startTime, boot);
}

}  // namespace

std::string ownIdentity() {
    return identityOf(getpid());
}

bool isAlive(const std::string& identity) {
    return !identity.empty() && identityOf(std::strtol(identity.c_str(), nullptr, 10)) == identity;
}

}  // namespace jsongauge
