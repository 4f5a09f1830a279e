#include "core/system/scheduling.h"

#include <fmt/core.h>
#include <sched.h>

#include <csignal>
#include <fstream>
#include <set>

#include "core/system/machine.h"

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

std::vector<int> physicalCores() {
    std::vector<int> cores;
    std::set<std::string> seen;
    for (const int cpu : allowedCpus()) {
        std::string siblings;
        std::ifstream(fmt::format("/sys/devices/system/cpu/cpu{}/topology/thread_siblings_list", cpu)) >> siblings;
        if (siblings.empty() || seen.insert(siblings).second) {
            cores.push_back(cpu);
        }
    }
    return cores;
}

void pinThisThread(int cpu) {
    cpu_set_t cpus{};
    CPU_SET(cpu, &cpus);
    sched_setaffinity(0, sizeof cpus, &cpus);
}

void suspendChild(pid_t child) {
    signalGroupOf(child, SIGSTOP);
}

void resumeChild(pid_t child) {
    signalGroupOf(child, SIGCONT);
}

}  // namespace jsongauge
