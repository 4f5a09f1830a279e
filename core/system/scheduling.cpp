#include "core/system/scheduling.h"

#include <sched.h>

#include <csignal>

namespace jsongauge {
namespace {

void signalGroupOf(pid_t child, int signal) {
    if (child > 0) {
        kill(-child, signal);
    }
}

}  // namespace

std::vector<int> currentCpu() {
    const int cpu = sched_getcpu();
    return cpu < 0 ? std::vector<int>() : std::vector{cpu};
}

void suspendChild(pid_t child) {
    signalGroupOf(child, SIGSTOP);
}

void resumeChild(pid_t child) {
    signalGroupOf(child, SIGCONT);
}

}  // namespace jsongauge
