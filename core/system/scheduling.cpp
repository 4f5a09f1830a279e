#include "core/system/scheduling.h"

#include <fmt/core.h>
#include <sched.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <fstream>
#include <set>
#include <thread>

#include "core/system/machine.h"
#include "core/system/process_state.h"

namespace jsongauge {
namespace {

void signalGroupOf(pid_t child, int signal) {
    if (child > 0) {
        kill(-child, signal);
    }
}

std::string topologyOf(int cpu, const char* property) {
    std::string value;
    std::ifstream(fmt::format("/sys/devices/system/cpu/cpu{}/topology/{}", cpu, property)) >> value;
    return value;
}

/// The first of `cpus` on each physical core.
std::vector<int> onePerCore(std::vector<int> cpus) {
    std::set<std::string> seen;
    std::erase_if(cpus, [&](int cpu) {
        const std::string siblings = topologyOf(cpu, "thread_siblings_list");
        return !siblings.empty() && !seen.insert(siblings).second;
    });
    return cpus;
}

void pinThread(pid_t thread, int cpu) {
    cpu_set_t cpus{};
    CPU_SET(cpu, &cpus);
    sched_setaffinity(thread, sizeof cpus, &cpus);
}

}  // namespace

std::vector<int> nearbyCores() {
    std::vector<int> cpus = allowedCpus();
    std::ranges::stable_partition(cpus, [current = sched_getcpu()](int cpu) { return cpu == current; });
    const std::string socket = topologyOf(cpus.front(), "physical_package_id");
    std::erase_if(cpus, [&](int cpu) { return topologyOf(cpu, "physical_package_id") != socket; });
    return onePerCore(std::move(cpus));
}

std::vector<int> physicalCores() {
    return onePerCore(allowedCpus());
}

void pinThisThread(int cpu) {
    pinThread(0, cpu);
}

void pinChild(pid_t child, int cpu) {
    for (const pid_t thread : threadsOf(child)) {
        pinThread(thread, cpu);
    }
    for (const pid_t grandchild : childrenOf(child)) {
        pinChild(grandchild, cpu);
    }
}

void suspendChild(pid_t child) {
    signalGroupOf(child, SIGSTOP);
}

void awaitSuspension(pid_t child) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(20);
    siginfo_t change{};
    while (child != 0 && waitid(P_PID, child, &change, WSTOPPED | WEXITED | WNOHANG | WNOWAIT) == 0 &&
           change.si_pid == 0 && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::microseconds(20));
    }
}

void resumeChild(pid_t child) {
    signalGroupOf(child, SIGCONT);
}

}  // namespace jsongauge
