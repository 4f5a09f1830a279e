#include "core/system/process_state.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace jsongauge {

std::vector<pid_t> threadsOf(pid_t process) {
    std::vector<pid_t> threads;
    std::error_code gone;
    for (std::filesystem::directory_iterator thread(fmt::format("/proc/{}/task", process), gone), end;
         !gone && thread != end; thread.increment(gone)) {
        threads.push_back(std::stoi(thread->path().filename()));
    }
    return threads;
}

std::vector<pid_t> childrenOf(pid_t process) {
    std::vector<pid_t> children;
    for (const pid_t thread : threadsOf(process)) {
        std::ifstream list(fmt::format("/proc/{}/task/{}/children", process, thread));
        for (pid_t child = 0; list >> child;) {
            children.push_back(child);
        }
    }
    return children;
}

bool isRunnable(pid_t process) {
    return std::ranges::any_of(threadsOf(process), [&](pid_t thread) {
        std::string status;
        std::getline(std::ifstream(fmt::format("/proc/{}/task/{}/stat", process, thread)), status, '\0');
        // The state follows the name, which may itself hold a parenthesis.
        const std::size_t name = status.rfind(')');
        return name != std::string::npos && status.compare(name, 3, ") R") == 0;
    });
}

}  // namespace jsongauge
